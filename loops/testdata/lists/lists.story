# Shopping and to do come into being when something is added, by any of their names
list.query
  not found
list.query list=todo
  done in todo
list.clear list=todo
  already in todo
list.remove list=todo + milk
  not found in todo - milk not there
list.rename list=todo text=Jobs
  not found
list.add list=grocery + milk
  done in grocery (new) - milk added
list.add list=shopping + eggs
  done in grocery - eggs added
list.order list=to_do
  done in to do (new)
list.order list=todo
  done in to do
list.add list=todo + call mum
  done in to do - call mum added
list.finish list=todo
  done in to do - call mum
list.query all
  done - grocery (2), to do (1)

# Another list is made only on a yes
list.query list=camping
  not found
list.order list=camping
  asked need=yes problem=no such list
list.add list=camping + tent
  asked need=yes problem=no such list
answer yes
  done in camping (new) - tent added

# Creating
list.create
  asked need=list
answer text=_Produce_
  done in Produce (new)
list.create list=dairy + milk
  done in dairy (new) - milk added
list.create list=produce
  already in Produce
list.create list=produce + kale
  done in Produce - kale added
history.undo
  done - was changed
history.undo
  done - was created
show
  Produce (0):

# With no list named it is the conversation's, the only one, or a question
list.create text=Produce
  done in Produce (new)
list.add + kale
  done in Produce - kale added
list.create text=Dairy
  done in Dairy (new)
list.add current=Produce + leeks
  done in Produce - leeks added
list.add + butter
  asked need=list
answer list=dairy
  done in Dairy - butter added
list.delete list=dairy
  done in Dairy count=1
list.add current=Dairy + peas
  done in Produce - peas added
list.add id=Dairy + peas
  not found

# An entry that only one list has needs no list
given list.create text=Produce + kale, salt
given list.create text=Dairy + milk, salt
list.query + milk
  done in Dairy count=2 - milk already there
list.correct current=Dairy name=kale + 2
  done in Produce - 2 kale corrected
list.remove list=dairy + kale
  not found in Dairy - kale not there
list.remove current=Dairy + kale
  done in Produce - 2 kale removed
list.remove + salt
  asked need=list
list.reopen name=salt
  asked need=list
list.remove current=Dairy + salt
  done in Dairy - salt removed

# Some words of a name will do if only one list has them, but not for a standing list
given list.create text=party_food
given list.create text=party_games
given list.create text=xmas_shopping
list.query list=food
  done in party food
list.query list=party
  not found
list.query list=food_shop
  not found
list.query list=the
  not found
list.add list=shopping + milk
  done in shopping (new) - milk added
list.query all list=games
  done in party games

# Renaming
given list.create text=Produce + kale
given list.create text=Dairy
list.rename list=produce text=dairy
  not possible in Dairy
list.rename list=produce
  not understood
list.rename list=meat text=Fish
  not found
list.rename list=produce text=Produce
  already in Produce
list.rename list=produce text=PRODUCE
  done in PRODUCE
list.rename list=produce text=Veg
  done in Veg
list.query list=produce
  not found
history.undo
  done - was changed
show
  PRODUCE (1): kale
  Dairy (0):

# Clearing and deleting ask first if more than one thing would go, and can be undone
list.clear
  not found
list.add + milk, eggs
  done in shopping (new) - milk added, eggs added
list.clear
  asked need=yes in shopping count=2
answer yes
  done in shopping count=2
list.clear
  already in shopping
list.add + milk
  done in shopping - milk added
show
  shopping (1): milk
list.delete
  done in shopping count=1
show
history.undo
  done - was deleted
history.undo
  done - was changed
history.undo
  done - was changed
show
  shopping (2): milk, eggs

# A yes clears the list that was asked about
given list.create text=Produce + kale, leeks
given list.create text=Dairy
list.clear current=Produce
  asked need=yes in Produce count=2
answer yes current=Dairy
  done in Produce count=2
list.delete list=dairy
  done in Dairy

# Clearing all lists
given list.create text=Produce + kale
list.clear all
  done in Produce count=1
list.create text=Dairy + milk
  done in Dairy (new) - milk added
list.create text=Meat + ham
  done in Meat (new) - ham added
list.clear all list=meat
  done in Meat count=1
list.send list=dairy
  asked need=yes [list Dairy to Priya - milk]
list.clear all
  asked need=yes - Produce (0), Dairy (1), Meat (0)
answer yes
  done (draft void) - Produce (0), Dairy (1), Meat (0)
show
  Produce (0):
  Dairy (0):
  Meat (0):
list.delete all yes
  done - Produce (0), Dairy (0), Meat (0)
list.delete all
  not found
history.undo
  done - was deleted
history.undo
  done - was changed
show
  Produce (0):
  Dairy (1): milk
  Meat (0):

# Clearing what is ticked off leaves the rest, even if all lists are named
given list.create text=Dairy
given list.create text=Produce + kale, leeks, peas
list.remove tick + kale, peas
  done in Produce - ✓kale ticked off, ✓peas ticked off
list.clear tick all yes
  asked need=list
answer list=produce
  done in Produce - ✓kale removed, ✓peas removed
list.clear tick list=produce
  already in Produce
list.remove tick + leeks
  done in Produce - ✓leeks ticked off
list.clear list=produce
  done in Produce
history.undo
  done - was changed
list.delete tick list=produce
  done in Produce

# A clear that has been purged cannot be undone, even by a clock that comes back
given list.add + milk
list.clear
  done in shopping count=1
clock 25h
clock -25h
history.undo
  too late - was changed
show
  shopping (0):

# Nor can a deletion
given list.add + milk
list.delete
  done in shopping count=1
clock 25h
clock -25h
history.undo
  too late - was deleted
show

# The purge that was planned for an undone clear does not take a later one
given list.add + milk
list.clear
  done in shopping count=1
history.undo
  done - was changed
wait 23h
list.clear
  done in shopping count=1
wait 2h
list.create text=Dairy
  done in Dairy (new)
history.undo
  done - was created
history.undo
  done - was changed
show
  shopping (1): milk

# A clear after a purge can be undone
given list.add + milk
list.clear
  done in shopping count=1
wait 25h
list.add + eggs
  done in shopping - eggs added
list.clear
  done in shopping count=1
history.undo
  done - was changed
show
  shopping (1): eggs

# A list whose making is undone leaves nothing to purge
given list.create text=Dairy
list.delete
  done in Dairy
history.undo
  done - was deleted
history.undo
  done - was created
show
