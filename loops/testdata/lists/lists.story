# Shopping and to do come into being when something is added, by any of their names
list.query
list.query list=todo
list.clear list=todo
list.remove list=todo + milk
list.rename list=todo text=Jobs
list.add list=grocery + milk
list.add list=shopping + eggs
list.order list=to_do
list.order list=todo
list.add list=todo + call mum
list.finish list=todo
list.query all

# Another list is made only on a yes
list.query list=camping
list.order list=camping
list.add list=camping + tent
answer yes

# Creating
list.create
answer text=_Produce_
list.create list=dairy + milk
list.create list=produce
list.create list=produce + kale
history.undo
history.undo
show

# With no list named it is the conversation's, the only one, or a question
list.create text=Produce
list.add + kale
list.create text=Dairy
list.add current=Produce + leeks
list.add + butter
answer list=dairy
list.delete list=dairy
list.add current=Dairy + peas
list.add id=Dairy + peas

# An entry that only one list has needs no list
given list.create text=Produce + kale, salt
given list.create text=Dairy + milk, salt
list.query + milk
list.correct current=Dairy name=kale + 2
list.remove list=dairy + kale
list.remove current=Dairy + kale
list.remove + salt
list.reopen name=salt
list.remove current=Dairy + salt

# Some words of a name will do if only one list has them, but not for a standing list
given list.create text=party_food
given list.create text=party_games
given list.create text=xmas_shopping
list.query list=food
list.query list=party
list.query list=food_shop
list.query list=the
list.add list=shopping + milk
list.query all list=games

# Renaming
given list.create text=Produce + kale
given list.create text=Dairy
list.rename list=produce text=dairy
list.rename list=produce
list.rename list=meat text=Fish
list.rename list=produce text=Produce
list.rename list=produce text=PRODUCE
list.rename list=produce text=Veg
list.query list=produce
history.undo
show

# Clearing and deleting ask first if more than one thing would go, and can be undone
list.clear
list.add + milk, eggs
list.clear
answer yes
list.clear
list.add + milk
show
list.delete
show
history.undo
history.undo
history.undo
show

# A yes clears the list that was asked about
given list.create text=Produce + kale, leeks
given list.create text=Dairy
list.clear current=Produce
answer yes current=Dairy
list.delete list=dairy

# Clearing all lists
given list.create text=Produce + kale
list.clear all
list.create text=Dairy + milk
list.create text=Meat + ham
list.clear all list=meat
list.send list=dairy
list.clear all
answer yes
show
list.delete all yes
list.delete all
history.undo
history.undo
show

# Clearing what is ticked off leaves the rest, even if all lists are named
given list.create text=Dairy
given list.create text=Produce + kale, leeks, peas
list.remove tick + kale, peas
list.clear tick all yes
answer list=produce
list.clear tick list=produce
list.remove tick + leeks
list.clear list=produce
history.undo
list.delete tick list=produce

# A clear that has been purged cannot be undone, even by a clock that comes back
given list.add + milk
list.clear
clock 25h
clock -25h
history.undo
show

# Nor can a deletion
given list.add + milk
list.delete
clock 25h
clock -25h
history.undo
show

# The purge that was planned for an undone clear does not take a later one
given list.add + milk
list.clear
history.undo
wait 23h
list.clear
wait 2h
list.create text=Dairy
history.undo
history.undo
show

# A clear after a purge can be undone
given list.add + milk
list.clear
wait 25h
list.add + eggs
list.clear
history.undo
show
