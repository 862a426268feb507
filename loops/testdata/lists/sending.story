# A list goes on a yes, once, without what is ticked off
news
list.send
list.send list=shopping
list.add + 2/case tomatoes, basil
list.remove tick + basil
outbox.query
list.send
off 1m
show
answer yes
draft.approve id=draft
outbox.query
show
wait 1m
settle queued
settle sent
wait 1m
settle sent
settle refused
outbox.query list=grocery
outbox.query list=dairy
wait 2d
show

# A change to its list voids a draft, and so do an undo and another draft of it
given list.create text=Dairy + milk
given list.create text=Produce + kale
list.send list=dairy
list.add list=produce + peas
list.add list=dairy + milk
show
list.add list=dairy + cream
draft.approve id=draft
list.send list=dairy
history.undo
draft.approve id=draft
list.send list=produce
list.send list=produce
propose volume.set to=20
list.rename list=produce text=Veg
show

# No drops a draft
given list.add + milk
list.send
question.leave
draft.approve id=draft
list.send
draft.discard id=draft
draft.discard id=draft

# A draft lasts a day, by a clock that goes either way
given list.add + milk
list.send
wait 24h
show
wait 1s
show
draft.approve id=draft
list.send
clock -25h
list.add + eggs

# Contacts
given list.add + milk
contacts
list.send
contacts Ann,Ann Lee,Bob Day,Bob Fox
list.send contact=ann
list.send contact=lee
list.send contact=zoe
list.send contact=the
list.send
list.send contact=bob
answer contact=fox
answer yes

# A list remembers its contact through an undo
contacts Ann,Bob
given list.add + milk
list.add + eggs
given list.send contact=bob
history.undo
list.send
list.send contact=ann

# A message expires after twelve hours, whatever the clock and the power do
news
given list.add + milk
wait 22h
given list.send
clock 3h
clock -5h
off 1h
wait 10h59m
outbox.query
wait 1m
settle refused
settle sent

# Time spent off counts once the time is known
news
given list.add + milk
given list.send
off 0s untrusted
show
clock 1d
show

# Only someone who has just said yes is told in the quiet hours
news
given list.add + milk
wait 12h
given list.send
wait 2m
settle sent
given list.send
wait 2m1s
settle refused
outbox.query
wait 8h

# News waits for a hold, and comes as soon as that ends
news
given list.add + milk
given list.send
given away.start for=5d
wait 1d
given quiet.start for=1h
away.end
quiet.end

# News that waits follows the clock
news
given list.add + milk
given list.send
wait 13h
clock -4h

# The same as before: the nearest day's order, whose amounts stand in place of those there
list.again
list.add + 2/case kale, 1 leek, salt
given list.send
wait 4d
list.add + peas
given list.send
list.clear yes
wait 3d
list.add + 1/case kale, 1 leek, 2 salt
list.again day=01-13
list.again day=01-14
list.again day=01-11
list.again

# An order goes back to its own list, renamed or deleted, unless another is meant
given list.create text=Dairy + milk
given list.send
given list.create text=Produce + kale
given list.send list=produce
list.rename list=produce text=Veg
list.again
list.again list=dairy
list.again current=Dairy
list.again id=Dairy
outbox.query list=veg
list.create text=Friday
list.again current=Friday
list.delete list=veg
list.again
list.again list=sunday

# A proposal is done on a yes, on the list that was being spoken of; a query at once
given list.create text=Dairy
given list.create text=Produce
propose list.add current=Dairy + milk, cream
show
answer yes
propose list.query list=dairy

# A proposal cannot say yes, or hold what a command could not
given list.add + milk, eggs
propose list.clear yes
answer yes
list.send
propose draft.approve id=draft
propose list.burn
draft.propose
propose alarm.set at=25:00
propose timer.start for=8d
show
