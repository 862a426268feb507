# A sentence may open with the speaker's name.
zone America/New_York
start 2027-01-12T10:00
config contacts.yaml
say Hey Shoppy, create list Produce
  = Created list 'Produce' with zero items
say Hey Shoppy, add tomatoes
  = Added tomatoes to the list
say Hey Shoppy, add three cases of onions
  = Added three cases of onions
say Hey Shoppy, put olive oil on the list
  = Added olive oil to the list
say Hey Shoppy, remove tomatoes
  = Removed tomatoes from the list
say remove one case of onions
  = That leaves two cases of onions
say Hey Shoppy, delete the onions
  ~ ^Removed .*onions from the list
say Hey Shoppy, send this list
  ~ Send it to the manager\?
say Hey Shoppy, new list
say Hey Shoppy, what's on the produce list?
  = The Produce list has one item: olive oil.
say dairy
  = Created list 'dairy' with zero items
say Hey Shoppy, show my lists
  ~ Produce.*dairy
say remind me at noon to post the letter
say stop the daily notice
  = I have no such standing notice.
