# Lists come into being, are cleared only on a yes, and come back with undo.
zone America/New_York
start 2027-01-12T10:00
say add tomatoes
  = Added tomatoes to the shopping list
say add milk to the grocery list
say what's on the shopping list
  = The shopping list has two items: tomatoes and milk.
say what's on my to do list
  = The to do list is empty.
say add call the plumber to my to-do list
say add a tent to the camping list
  = You have no camping list. Shall I start one?
say yes
say show my lists
  = You have 3 lists: shopping with two items, to do with one item and camping with one item.
say remove milk
  = Removed milk from the shopping list
say add bread
say clear the list
  = Clear the shopping list, with its two items? Say yes or no.
say yes
say what's on the list
  ~ empty
say undo
say what's on the list
  ~ tomatoes and bread
say delete the camping list
  = Deleted the camping list.
say what's on the camping list
  = You have no camping list.
say undo
say rename the camping list to Scouts
say new list
  = What should I call the list?
say Scouts
  = List 'Scouts' already exists, with one item
