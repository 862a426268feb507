# A list goes on a yes, once, without what is ticked off
news
list.send
  not found
list.send list=shopping
  not possible in shopping
list.add + 2/case tomatoes, basil
  done in shopping (new) - 2/case tomatoes added, basil added
list.remove tick + basil
  done in shopping - ✓basil ticked off
outbox.query
  not found
list.send
  asked need=yes [list shopping to Priya - 2/case tomatoes]
off 1m
show
  shopping (1): 2/case tomatoes, ✓basil
  draft: [list shopping to Priya - 2/case tomatoes]
answer yes
  done [list shopping to Priya - 2/case tomatoes of 10:01 queued]
draft.approve id=draft
  not found
outbox.query
  done [list shopping to Priya - 2/case tomatoes of 10:01 queued]
show
  shopping (1): 2/case tomatoes, ✓basil
  outbox: [list shopping to Priya - 2/case tomatoes of 10:01 queued]
wait 1m
settle queued
settle sent
  10:02 tells of [list shopping to Priya - 2/case tomatoes of 10:01 sent 10:02]
wait 1m
settle sent
settle refused
outbox.query list=grocery
  done [list shopping to Priya - 2/case tomatoes of 10:01 sent 10:02]
outbox.query list=dairy
  not found
wait 2d
show
  shopping (1): 2/case tomatoes, ✓basil

# A change to its list voids a draft, and so do an undo and another draft of it
given list.create text=Dairy + milk
given list.create text=Produce + kale
list.send list=dairy
  asked need=yes [list Dairy to Priya - milk]
list.add list=produce + peas
  done in Produce - peas added
list.add list=dairy + milk
  already in Dairy - milk already there
show
  Dairy (1): milk
  Produce (2): kale, peas
  draft: [list Dairy to Priya - milk]
list.add list=dairy + cream
  done in Dairy (draft void) - cream added
draft.approve id=draft
  not found
list.send list=dairy
  asked need=yes [list Dairy to Priya - milk, cream]
history.undo
  done - was changed
draft.approve id=draft
  not found
list.send list=produce
  asked need=yes [list Produce to Priya - kale, peas]
list.send list=produce
  asked need=yes [list Produce to Priya - kale, peas]
show
  Dairy (1): milk
  Produce (2): kale, peas
  draft: [list Produce to Priya - kale, peas]
propose volume.set to=20
  asked need=yes [volume.set]
list.rename list=produce text=Veg
  done in Veg (draft void)
show
  Dairy (1): milk
  Veg (2): kale, peas
  draft: [volume.set]

# No drops a draft
given list.add + milk
list.send
  asked need=yes [list shopping to Priya - milk]
question.leave
  done need=yes
draft.approve id=draft
  not found
list.send
  asked need=yes [list shopping to Priya - milk]
draft.discard id=draft
  done [list shopping to Priya - milk]
draft.discard id=draft
  not found

# A draft lasts a day, by a clock that goes either way
given list.add + milk
list.send
  asked need=yes [list shopping to Priya - milk]
wait 24h
show
  shopping (1): milk
  draft: [list shopping to Priya - milk]
wait 1s
show
  shopping (1): milk
draft.approve id=draft
  not found
list.send
  asked need=yes [list shopping to Priya - milk]
clock -25h
list.add + eggs
  done in shopping - eggs added

# Contacts
given list.add + milk
contacts
list.send
  not found problem=no such contact
contacts Ann,Ann Lee,Bob Day,Bob Fox
list.send contact=ann
  asked need=yes [list shopping to Ann - milk]
list.send contact=lee
  asked need=yes [list shopping to Ann Lee - milk]
list.send contact=zoe
  not found problem=no such contact contacts=[Ann Ann Lee Bob Day Bob Fox]
list.send contact=the
  not found problem=no such contact contacts=[Ann Ann Lee Bob Day Bob Fox]
list.send
  asked need=contact contacts=[Ann Ann Lee Bob Day Bob Fox]
list.send contact=bob
  asked need=contact contacts=[Bob Day Bob Fox]
answer contact=fox
  asked need=yes [list shopping to Bob Fox - milk]
answer yes
  done [list shopping to Bob Fox - milk of 10:00 queued]

# A list remembers its contact through an undo
contacts Ann,Bob
given list.add + milk
list.add + eggs
  done in shopping - eggs added
given list.send contact=bob
history.undo
  done - was changed
list.send
  asked need=yes [list shopping to Bob - milk]
list.send contact=ann
  asked need=yes [list shopping to Ann - milk]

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
  done [list shopping to Priya - milk of Wed 01-13 08:00 queued]
wait 1m
  Wed 01-13 18:00 tells of [list shopping to Priya - milk of Wed 01-13 08:00 expired Wed 01-13 18:00]
settle refused
settle sent
  Wed 01-13 18:00 tells of [list shopping to Priya - milk of Wed 01-13 08:00 sent Wed 01-13 18:00]

# Time spent off counts once the time is known
news
given list.add + milk
given list.send
off 0s untrusted
show
  shopping (1): milk
  outbox: [list shopping to Priya - milk of 10:00 queued]
clock 1d
  Wed 01-13 10:00 tells of [list shopping to Priya - milk of 10:00 expired Wed 01-13 10:00]
show
  shopping (1): milk

# Only someone who has just said yes is told in the quiet hours
news
given list.add + milk
wait 12h
given list.send
wait 2m
settle sent
  22:02 tells of [list shopping to Priya - milk of 22:00 sent 22:02]
given list.send
wait 2m1s
settle refused
outbox.query
  done [list shopping to Priya - milk of 22:02 refused 22:04:01]
wait 8h
  Wed 01-13 06:00 tells of [list shopping to Priya - milk of 22:02 refused 22:04:01]

# News waits for a hold, and comes as soon as that ends
news
given list.add + milk
given list.send
given away.start for=5d
wait 1d
given quiet.start for=1h
away.end
  done
quiet.end
  done
  Wed 01-13 10:00 tells of [list shopping to Priya - milk of 10:00 expired 22:00]

# News that waits follows the clock
news
given list.add + milk
given list.send
wait 13h
clock -4h
  19:00 tells of [list shopping to Priya - milk of 10:00 expired 22:00]

# The same as before: the nearest day's order, whose amounts stand in place of those there
list.again
  not found
list.add + 2/case kale, 1 leek, salt
  done in shopping (new) - 2/case kale added, 1 leek added, salt added
given list.send
wait 4d
list.add + peas
  done in shopping - peas added
given list.send
list.clear yes
  done in shopping count=4
wait 3d
list.add + 1/case kale, 1 leek, 2 salt
  done in shopping - 1/case kale added, 1 leek added, 2 salt added
list.again day=01-13
  done in shopping - 2/case kale added up, 1 leek already there, 2 salt already there [list shopping to Priya - 2/case kale, 1 leek, salt of 10:00 expired 22:00]
list.again day=01-14
  done in shopping - 2/case kale already there, 1 leek already there, 2 salt already there, peas added [list shopping to Priya - 2/case kale, 1 leek, salt, peas of Sat 01-16 10:00 expired Sat 01-16 22:00]
list.again day=01-11
  already in shopping - 2/case kale already there, 1 leek already there, 2 salt already there [list shopping to Priya - 2/case kale, 1 leek, salt of 10:00 expired 22:00]
list.again
  already in shopping - 2/case kale already there, 1 leek already there, 2 salt already there, peas already there [list shopping to Priya - 2/case kale, 1 leek, salt, peas of Sat 01-16 10:00 expired Sat 01-16 22:00]

# An order goes back to its own list, renamed or deleted, unless another is meant
given list.create text=Dairy + milk
given list.send
given list.create text=Produce + kale
given list.send list=produce
list.rename list=produce text=Veg
  done in Veg
list.again
  already in Veg - kale already there [list Produce to Priya - kale of 10:00 queued]
list.again list=dairy
  already in Dairy - milk already there [list Dairy to Priya - milk of 10:00 queued]
list.again current=Dairy
  already in Dairy - milk already there [list Dairy to Priya - milk of 10:00 queued]
list.again id=Dairy
  already in Dairy - milk already there [list Dairy to Priya - milk of 10:00 queued]
outbox.query list=produce
  done [list Produce to Priya - kale of 10:00 queued]
outbox.query list=veg
  done [list Produce to Priya - kale of 10:00 queued]
list.create text=Friday
  done in Friday (new)
list.again current=Friday
  done in Friday - kale added [list Produce to Priya - kale of 10:00 queued]
list.delete list=veg
  done in Veg count=1
list.again
  done in Produce (new) - kale added [list Produce to Priya - kale of 10:00 queued]
list.again list=sunday
  asked need=yes problem=no such list [list Produce to Priya - kale of 10:00 queued]

# A proposal is done on a yes, on the list that was being spoken of; a query at once
given list.create text=Dairy
given list.create text=Produce
propose list.add current=Dairy + milk, cream
  asked need=yes [list.add]
show
  Dairy (0):
  Produce (0):
  draft: [list.add]
answer yes
  done in Dairy - milk added, cream added
propose list.query list=dairy
  done in Dairy - milk, cream

# A proposal cannot say yes, or hold what a command could not
given list.add + milk, eggs
propose list.clear yes
  asked need=yes [list.clear]
answer yes
  asked need=yes in shopping count=2
list.send
  asked need=yes [list shopping to Priya - milk, eggs]
propose draft.approve id=draft
  not understood
propose list.burn
  not understood
draft.propose
  not understood
propose alarm.set at=25:00
  not understood
propose timer.start for=8d
  too long
show
  shopping (2): milk, eggs
  draft: [list shopping to Priya - milk, eggs]
