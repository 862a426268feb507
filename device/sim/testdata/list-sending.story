# A yes is for just what was read out, and the outcome is told truthfully.
zone America/New_York
start 2027-01-12T10:00
config carers.yaml
say add two cases of tomatoes and basil to the shopping list
say send the list to Bob
  = I have no contact called 'Bob'. I can reach Priya and the manager.
say send this list
  = To whom? Priya or the manager?
say the manager
  = The shopping list has two items: two cases of tomatoes and basil. Send it to the manager?
say add lemons
  ~ cancels the draft
say yes
  ! queued
say send the manager the list
say no
  = OK, I've changed nothing.
say yes
  ! queued
say send the shopping list to the manager
off 1m
say yes
  = I've queued the list for the manager, and I'll tell you once it has gone.
say undo
  ~ can't call a message back
say was the list sent
  ~ still queued
# It expires at 22:01, in the quiet hours.
wait 1d
  @ 01-13T06:00 ~ ^Sending the shopping list to the manager failed
  count 1
say clear the shopping list
say yes
wait 6d
say add one case of tomatoes
say same as last week
  = The shopping list now has the three items from Tuesday, January 12th.
say send this list
  = The shopping list has three items: two cases of tomatoes, basil and lemons. Send it to the manager?
