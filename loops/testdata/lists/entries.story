# What is there merges, whatever its case or number
list.add + lemon, mac and cheese
  done in shopping (new) - lemon added, mac and cheese added
list.add + LEMONS, 🍎, 🍐, 🍎, limes, lime
  done in shopping - lemon already there, 🍎 added, 🍐 added, 🍎 already there, limes added, limes already there
list.add + lemon
  already in shopping - lemon already there
show
  shopping (5): lemon, mac and cheese, 🍎, 🍐, limes

# Like units add up, and others stand apart
list.add + 3/case onions, 1 lemon, basil, 0.1/kg salt, 1 Fig
  done in shopping (new) - 3/case onions added, 1 lemon added, basil added, 0.1/kg salt added, 1 Fig added
list.add + 2/Cases onions, 1/pound onions, 2 lemons, 2/bunch basil, 0.2/kg salt, 1 fig
  done in shopping - 5/case onions added up, 1/pound onions added, 3 lemons added up, 2/bunch basil added up, 0.3/kg salt added up, 2 Fig added up
list.add + 2/pound onion, onions, 1000000000 lemons
  done in shopping - 3/pound onions added up, 5/case onions already there, 1e+09 lemons added up
show
  shopping (6): 5/case onions, 1e+09 lemons, 2/bunch basil, 0.3/kg salt, 2 Fig, 3/pound onions

# What cannot be an entry refuses the whole command
list.add + milk, -1 eggs
  not understood
list.add + 1000000001 eggs
  not understood
list.add + NaN eggs
  not understood
list.add + 2
  not understood
list.add
  asked need=entries
answer + milk
  done in shopping (new) - milk added
list.remove + -1 milk
  not understood
list.correct name=milk + -1
  not understood
list.correct name=milk restart + 2
  not understood
list.correct name=milk
  not understood
show
  shopping (1): milk

# A ticked entry is reopened with the new amount, unless an open one can take it
given list.add + 3/case onions, 1/pound onions, milk
list.remove tick + 3/case onions, milk
  done in shopping - ✓3/case onions ticked off, ✓milk ticked off
list.add + 1/pound onions
  done in shopping - 2/pound onions added up
list.add + 2/bag onions, milk
  done in shopping - 2/bag onions reopened, milk reopened
show
  shopping (3): 2/bag onions, 2/pound onions, milk

# Removing takes an amount or everything, in the unit that was named
given list.add + 5/case onions, 2/pound onions, 0.3/kg salt, 2 lemons, 3/bag ice, basil
list.remove + 2/case onions, 0.1/kg salt
  done in shopping - 3/case onions reduced, 0.2/kg salt reduced
list.remove + 2/pound onions, 0.2/kg salt, 3 lemons, 1/kg ice, 1 basil
  done in shopping - 2/pound onions removed, 0.2/kg salt removed, 2 lemons removed, 3/bag ice removed, basil removed
list.add + 1/pound onions
  done in shopping - 1/pound onions added
list.remove + onions, caviar
  done in shopping - 3/case onions removed, 1/pound onions removed, caviar not there
list.remove + caviar
  not found in shopping - caviar not there
list.remove + the
  not found in shopping - the not there

# Ticking off
given list.add + 5 lemons, milk
list.remove tick + 2 lemons, milk
  done in shopping - 3 lemons reduced, ✓milk ticked off
list.remove tick + lemons
  done in shopping - ✓3 lemons ticked off
list.remove tick + 1 lemons, caviar
  already in shopping - ✓3 lemons already there, caviar not there
list.query + milk, caviar
  done in shopping - ✓milk already there, caviar not there
list.reopen name=milk
  done in shopping - milk reopened
list.reopen name=milk
  already in shopping - milk already there
list.reopen name=caviar
  not found in shopping - caviar not there
list.reopen
  not found
list.query
  done in shopping - milk
list.remove + lemons
  done in shopping - ✓3 lemons removed
show
  shopping (1): milk

# Of a thing in two units, the open one is removed and the ticked one reopened
given list.add + 3/case onions, 1/pound onions
list.remove tick + 3/case onions
  done in shopping - ✓3/case onions ticked off
list.query + onions
  done in shopping - 1/pound onions already there
list.reopen name=onions
  done in shopping - 3/case onions reopened
list.remove tick + 1/pound onions
  done in shopping - ✓1/pound onions ticked off
list.remove + onions
  done in shopping - 3/case onions removed
show
  shopping (0): ✓1/pound onions

# A name is taken exactly before it is taken by its words, and is worked out before anything goes
given list.add + milk, milk chocolate, light olive oil, olive paste
list.remove + milk, milk
  done in shopping - milk removed, milk not there
list.remove + olive oil
  done in shopping - light olive oil removed
show
  shopping (2): milk chocolate, olive paste

# A vague name is asked about, and the answer narrows it
given list.add + 3/can olive oil, sesame oil, olives, salt, rice, a oil, b oil, c oil, d oil
list.remove + salt, 1/can oil, rice
  asked need=entries problem=near match in shopping count=6 - 3/can olive oil, sesame oil, a oil, b oil, c oil
answer
  asked need=entries problem=near match in shopping count=6 - 3/can olive oil, sesame oil, a oil, b oil, c oil
answer + olive
  done in shopping - salt removed, rice removed, 2/can olive oil reduced
list.remove tick + oil
  asked need=entries problem=near match in shopping count=6 - 2/can olive oil, sesame oil, a oil, b oil, c oil
answer + sesame oil, 1/can olive
  done in shopping - ✓sesame oil ticked off, 1/can olive oil reduced
list.remove + oil
  asked need=entries problem=near match in shopping - 1/can olive oil, a oil, b oil, c oil, d oil
list.remove + a oil, b oil
  done in shopping - a oil removed, b oil removed
list.reopen name=sesame
  done in shopping - sesame oil reopened
list.correct name=oil + 4/can
  asked need=entries problem=near match in shopping - 1/can olive oil, sesame oil, c oil, d oil
answer + sesame
  done in shopping - 4/can sesame oil corrected
list.remove tick + sesame oil, olive oil
  done in shopping - ✓4/can sesame oil ticked off, ✓1/can olive oil ticked off
list.remove + c oil, d oil
  done in shopping - c oil removed, d oil removed
list.reopen name=oil
  asked need=entries problem=near match in shopping - ✓1/can olive oil, ✓4/can sesame oil
answer + olive
  done in shopping - 1/can olive oil reopened
list.remove
  asked need=entries
answer + olives
  done in shopping - olives removed
show
  shopping (1): 1/can olive oil, ✓4/can sesame oil

# A correction keeps what it leaves out, unless it is the whole entry
given list.add + 3/case onions
list.correct id=onions + 5
  done in shopping - 5/case onions corrected
list.correct id=onions + 5
  already in shopping - 5/case onions corrected
list.correct id=onions + 6/bag
  done in shopping - 6/bag onions corrected
list.correct name=onions + leeks
  done in shopping - 6/bag leeks corrected
list.correct id=leeks restart + 2 shallots
  done in shopping - 2 shallots corrected
list.correct name=leeks + 2
  not found in shopping - leeks not there
list.correct + 2
  not found
history.undo
  done - was changed
show
  shopping (1): 6/bag leeks

# A correction takes the entry in its unit, or else the latest
given list.add + 3/case onions, 1/pound onions
list.correct name=onions + 4/case
  done in shopping - 4/case onions corrected
list.correct name=onions + 2
  done in shopping - 2/pound onions corrected
show
  shopping (2): 4/case onions, 2/pound onions

# An entry that comes to be like another merges with it
given list.add + 2 lemons, 3 limes, milk, cream, 1 kiwi
list.correct name=limes + lemons
  done in shopping - 5 lemons added up
list.correct name=cream + milk
  done in shopping - milk already there
list.remove tick + kiwi
  done in shopping - ✓1 kiwi ticked off
list.correct name=kiwi + lemons
  done in shopping - ✓1 lemons corrected
show
  shopping (2): 5 lemons, milk, ✓1 lemons
list.reopen name=lemons
  done in shopping - 6 lemons added up
show
  shopping (2): 6 lemons, milk
history.undo
  done - was changed
history.undo
  done - was changed
history.undo
  done - was changed
history.undo
  done - was changed
history.undo
  done - was changed
show
  shopping (5): 2 lemons, 3 limes, milk, cream, 1 kiwi

# The page points at entries, which may have gone
given list.add + milk, eggs, jam
list.remove id=milk tick
  done in shopping - ✓milk ticked off
list.reopen id=milk
  done in shopping - milk reopened
list.remove id=milk
  done in shopping - milk removed
list.remove id=milk
  not found
list.clear yes
  done in shopping count=2
list.remove id=jam
  not found
list.add + tea
  done in shopping - tea added
list.remove id=tea
  done in shopping - tea removed

# Undo takes back a whole command, however often it touched an entry
list.add + 1 egg, 2 eggs
  done in shopping (new) - 1 egg added, 3 eggs added up
list.add + 1 egg, 1 egg, milk
  done in shopping - 4 eggs added up, 5 eggs added up, milk added
list.add + milk
  already in shopping - milk already there
history.undo
  done - was changed
show
  shopping (1): 3 eggs
history.undo
  done - was changed
show
list.query
  not found

# An answer that is still vague is asked about again
given list.add + light olive oil, dark olive oil, sesame oil
list.correct name=oil + 2
  asked need=entries problem=near match in shopping - light olive oil, dark olive oil, sesame oil
answer + olive
  asked need=entries problem=near match in shopping - light olive oil, dark olive oil
answer + dark
  done in shopping - 2 dark olive oil corrected
