# What is there merges, whatever its case or number
list.add + lemon, mac and cheese
list.add + LEMONS, 🍎, 🍐, 🍎, limes, lime
list.add + lemon
show

# Like units add up, and others stand apart
list.add + 3/case onions, 1 lemon, basil, 0.1/kg salt, 1 Fig
list.add + 2/Cases onions, 1/pound onions, 2 lemons, 2/bunch basil, 0.2/kg salt, 1 fig
list.add + 2/pound onion, onions, 1000000000 lemons
show

# What cannot be an entry refuses the whole command
list.add + milk, -1 eggs
list.add + 1000000001 eggs
list.add + NaN eggs
list.add + 2
list.add
answer + milk
list.remove + -1 milk
list.correct name=milk + -1
list.correct name=milk restart + 2
list.correct name=milk
show

# A ticked entry is reopened with the new amount, unless an open one can take it
given list.add + 3/case onions, 1/pound onions, milk
list.remove tick + 3/case onions, milk
list.add + 1/pound onions
list.add + 2/bag onions, milk
show

# Removing takes an amount or everything, in the unit that was named
given list.add + 5/case onions, 2/pound onions, 0.3/kg salt, 2 lemons, 3/bag ice, basil
list.remove + 2/case onions, 0.1/kg salt
list.remove + 2/pound onions, 0.2/kg salt, 3 lemons, 1/kg ice, 1 basil
list.add + 1/pound onions
list.remove + onions, caviar
list.remove + caviar
list.remove + the

# Ticking off
given list.add + 5 lemons, milk
list.remove tick + 2 lemons, milk
list.remove tick + lemons
list.remove tick + 1 lemons, caviar
list.query + milk, caviar
list.reopen name=milk
list.reopen name=milk
list.reopen name=caviar
list.reopen
list.query
list.remove + lemons
show

# Of a thing in two units, the open one is removed and the ticked one reopened
given list.add + 3/case onions, 1/pound onions
list.remove tick + 3/case onions
list.query + onions
list.reopen name=onions
list.remove tick + 1/pound onions
list.remove + onions
show

# A name is taken exactly before it is taken by its words, and is worked out before anything goes
given list.add + milk, milk chocolate, light olive oil, olive paste
list.remove + milk, milk
list.remove + olive oil
show

# A vague name is asked about, and the answer narrows it
given list.add + 3/can olive oil, sesame oil, olives, salt, rice, a oil, b oil, c oil, d oil
list.remove + salt, 1/can oil, rice
answer + olive
list.remove tick + oil
answer + sesame oil, 1/can olive
list.remove + oil
list.remove + a oil, b oil
list.reopen name=sesame
list.correct name=oil + 4/can
answer + sesame
list.remove tick + sesame oil, olive oil
list.remove + c oil, d oil
list.reopen name=oil
answer + olive
list.remove
answer + olives
show

# A correction keeps what it leaves out, unless it is the whole entry
given list.add + 3/case onions
list.correct id=onions + 5
list.correct id=onions + 5
list.correct id=onions + 6/bag
list.correct name=onions + leeks
list.correct id=leeks restart + 2 shallots
list.correct name=leeks + 2
list.correct + 2
history.undo
show

# A correction takes the entry in its unit, or else the latest
given list.add + 3/case onions, 1/pound onions
list.correct name=onions + 4/case
list.correct name=onions + 2
show

# An entry that comes to be like another merges with it
given list.add + 2 lemons, 3 limes, milk, cream, 1 kiwi
list.correct name=limes + lemons
list.correct name=cream + milk
list.remove tick + kiwi
list.correct name=kiwi + lemons
show
list.reopen name=lemons
show
history.undo
history.undo
history.undo
history.undo
history.undo
show

# The page points at entries, which may have gone
given list.add + milk, eggs, jam
list.remove id=milk tick
list.reopen id=milk
list.remove id=milk
list.remove id=milk
list.clear yes
list.remove id=jam
list.add + tea
list.remove id=tea

# Undo takes back a whole command, however often it touched an entry
list.add + 1 egg, 2 eggs
list.add + 1 egg, 1 egg, milk
list.add + milk
history.undo
show
history.undo
show
list.query
