# A new loop is active at once, asks on its grid, and ends mid-interval on its phrase
loop.create interval=5m text=dishes phrase=doing_them
  done
  - loop #1 dishes phrase=doing them interval=5m running -> 10:05 in 5m
wait 16m
  10:05 loop #1 dishes
  10:10 loop #1 dishes
  10:15 loop #1 dishes
loop.stop number=1 phrase=doing_them
  done
  - loop #1 dishes phrase=doing them interval=5m
wait 1h
loop.stop number=1
  already
  - loop #1 dishes phrase=doing them interval=5m
history.query text=dishes
  done
  - completed loop #1 dishes at 10:16 said=doing them
history.query text=doing_them
  done
  - completed loop #1 dishes at 10:16 said=doing them

# Running an idle loop, an active one and one that does not exist
loop.create interval=5m text=dishes phrase=clean
  done
  - loop #1 dishes phrase=clean interval=5m running -> 10:05 in 5m
wait 1m
loop.run number=1
  already
  - loop #1 dishes phrase=clean interval=5m running -> 10:05 in 4m
loop.run number=99
  not found failed
wait 5m
  10:05 loop #1 dishes
loop.stop
  done
  - loop #1 dishes phrase=clean interval=5m
history.query text=dishes
  not found failed
loop.run number=1
  done
  - loop #1 dishes phrase=clean interval=5m running -> 10:11 in 5m
wait 6m
  10:11 loop #1 dishes

# Loops are listed by number, idle or not, and numbers are never reused
loop.query
  not found failed
loop.create interval=1h text=water phrase=a
  done
  - loop #1 water phrase=a interval=1h running -> 11:00 in 1h
loop.create interval=5m text=dishes phrase=b
  done
  - loop #2 dishes phrase=b interval=5m running -> 10:05 in 5m
loop.create interval=9m text=piano phrase=c
  done
  - loop #3 piano phrase=c interval=9m running -> 10:09 in 9m
loop.delete number=3
  done
  - loop #3 piano phrase=c interval=9m running -> 10:09 in 9m
loop.create interval=2m text=bins phrase=c
  done
  - loop #4 bins phrase=c interval=2m running -> 10:02 in 2m
loop.stop number=2
  done
  - loop #2 dishes phrase=b interval=5m
loop.query
  done
  - loop #1 water phrase=a interval=1h running -> 11:00 in 1h
  - loop #2 dishes phrase=b interval=5m
  - loop #4 bins phrase=c interval=2m running -> 10:02 in 2m
loop.query paused
  done
  - loop #2 dishes phrase=b interval=5m
loop.query long=1h
  done
  - loop #1 water phrase=a interval=1h running -> 11:00 in 1h
loop.query next
  done
  - loop #4 bins phrase=c interval=2m running -> 10:02 in 2m
loop.query of=0:00
  not found failed
loop.run
  done
  - loop #2 dishes phrase=b interval=5m running -> 10:05 in 5m
loop.run all
  already
  - loop #4 bins phrase=c interval=2m running -> 10:02 in 2m

# A missing detail is asked for, and an interval under a minute is refused
loop.create
  asked need=interval awaits
answer interval=1m
  asked need=text awaits
answer text=water
  asked need=phrase awaits
answer phrase=GIVE_UP
  asked need=phrase problem=phrase reserved awaits
answer phrase=done
  done
  - loop #1 water phrase=done interval=1m running -> 10:01 in 1m
loop.create interval=59s text=x phrase=y
  too short failed
loop.create interval=7d text=x phrase=y
  done
  - loop #2 x phrase=y interval=168h running -> Tue 01-19 10:00 in 168h
loop.create interval=7d1s text=x phrase=z
  too long failed

# A stop phrase that is taken is asked for again, and each try gives five more minutes
loop.create interval=1h text=dishes phrase=all_clean
  done
  - loop #1 dishes phrase=all clean interval=1h running -> 11:00 in 1h
loop.create interval=1h text=laundry phrase=All_Clean
  asked need=phrase problem=phrase taken awaits
wait 4m
answer phrase=all_clean
  asked need=phrase problem=phrase also taken awaits
wait 4m
answer phrase=all_clean
  asked need=phrase problem=phrase also taken awaits
off 4m
answer phrase=all_clean_and_folded
  done
  - loop #2 laundry phrase=all clean and folded interval=1h running -> 11:12 in 1h

# A question lapses after five minutes, or on giving up
loop.create interval=1h text=dishes phrase=clean
  done
  - loop #1 dishes phrase=clean interval=1h running -> 11:00 in 1h
loop.create interval=1h text=laundry phrase=clean
  asked need=phrase problem=phrase taken awaits
loop.create interval=1h text=laundry phrase=clean
  asked need=phrase problem=phrase taken awaits
wait 5m
answer phrase=folded
  no question
loop.create interval=1h text=laundry phrase=clean
  asked need=phrase problem=phrase taken awaits
question.leave
  done need=phrase
answer phrase=folded
  no question
question.leave
  already

# Aliases and stop phrases share one set of names
loop.create interval=1h text=dishes phrase=clean
  done
  - loop #1 dishes phrase=clean interval=1h running -> 11:00 in 1h
loop.alias number=1 phrase=Sink
  done
  - loop #1 dishes phrase=clean aliases=[Sink] interval=1h running -> 11:00 in 1h
loop.alias number=1 phrase=clean
  asked need=phrase problem=phrase taken awaits
  - loop #1 dishes phrase=clean aliases=[Sink] interval=1h running -> 11:00 in 1h
answer phrase=sink
  asked need=phrase problem=phrase also taken awaits
  - loop #1 dishes phrase=clean aliases=[Sink] interval=1h running -> 11:00 in 1h
answer phrase=plates
  done
  - loop #1 dishes phrase=clean aliases=[Sink plates] interval=1h running -> 11:00 in 1h
loop.create interval=1h text=laundry phrase=plates
  asked need=phrase problem=phrase taken awaits
loop.alias number=2 phrase=x
  not found failed
loop.unalias phrase=clean
  not found failed
loop.unalias
  asked need=phrase awaits
answer phrase=SINK
  done
  - loop #1 dishes phrase=clean aliases=[plates] interval=1h running -> 11:00 in 1h
loop.unalias phrase=sink
  not found failed

# Stop silences a prompt and a bare done ends nothing
loop.create interval=5m text=dishes phrase=clean
  done
  - loop #1 dishes phrase=clean interval=5m running -> 10:05 in 5m
wait 5m
  10:05 loop #1 dishes
alert.stop
  already
missed.query
  not found failed
alert.done
  not possible failed
  - loop #1 dishes phrase=clean interval=5m running -> 10:10 in 5m
history.report text=I_did_the_dishes name=dishes
  noted
  - loop #1 dishes phrase=clean interval=5m running -> 10:10 in 5m
history.report text=I_ran name=ran
  noted
wait 10m
  10:10 loop #1 dishes
  10:15 loop #1 dishes
missed.query
  done
  - missed loop #1 dishes at 10:15

# A cap ends a run, and unanswered prompts get louder
loop.create interval=5m text=tablets phrase=taken cap=4 louder=2
  done
  - loop #1 tablets phrase=taken interval=5m cap=4 louder=2 running -> 10:05 in 5m
wait 1h
  10:05 loop #1 tablets
  10:10 loop #1 tablets
  (unanswered loop #1 tablets at 10:15 times=2)
  10:15 loop #1 tablets louder
  10:20 loop #1 tablets louder
  (missed loop #1 tablets at 10:20 times=1)
missed.query
  done
  - missed loop #1 tablets at 10:20 times=1
loop.run cap=1 louder=-1
  done
  - loop #1 tablets phrase=taken interval=5m cap=1 running -> 11:05 in 5m
wait 6m
  11:05 loop #1 tablets
alert.snooze for=7m
  done at 11:13
  - loop #1 tablets phrase=taken interval=5m cap=1 running -> 11:13 in 7m
wait 1h
  11:13 loop #1 tablets
  (missed loop #1 tablets at 11:13 times=1)

# A snooze puts off one prompt and keeps the grid
loop.create interval=10m text=water phrase=done
  done
  - loop #1 water phrase=done interval=10m running -> 10:10 in 10m
wait 11m
  10:10 loop #1 water
alert.snooze for=3m
  done at 10:14
  - loop #1 water phrase=done interval=10m running -> 10:14 in 3m
alert.snooze for=23m
  done at 10:34
  - loop #1 water phrase=done interval=10m running -> 10:34 in 23m
wait 40m
  10:34 loop #1 water
  10:40 loop #1 water
  10:50 loop #1 water
item.skip name=water
  skipped at 11:00
  - loop #1 water phrase=done interval=10m running -> 11:10 in 19m
wait 20m
  11:10 loop #1 water

# A loop with a daily start
loop.create interval=1h text=tablets phrase=taken at=12:00 each=day
  done
  - loop #1 tablets phrase=taken interval=1h each=day -> 12:00
wait 3h
  12:00 loop #1 tablets
  13:00 loop #1 tablets
loop.stop
  done
  - loop #1 tablets phrase=taken interval=1h each=day -> Wed 01-13 12:00
wait 23h30m
  Wed 01-13 12:00 loop #1 tablets
loop.change by=30m
  done
  - loop #1 tablets phrase=taken interval=1h each=day running -> Wed 01-13 13:00
loop.change each=once
  done
  - loop #1 tablets phrase=taken interval=1h running -> Wed 01-13 13:00 in 30m
loop.run at=9:00 each=week days=sat
  done
  - loop #1 tablets phrase=taken interval=1h each=week days=sat running -> Wed 01-13 13:00
loop.run at=9:00 day=01-01
  asked need=when problem=in the past awaits
  - loop #1 tablets phrase=taken interval=1h each=week days=sat running -> Wed 01-13 13:00
loop.change at=8:00 day=01-23
  done
  - loop #1 tablets phrase=taken interval=1h each=week running -> Wed 01-13 13:00
loop.change in=1h
  done
  - loop #1 tablets phrase=taken interval=1h each=week running -> Wed 01-13 13:00
wait 2h
  Wed 01-13 13:00 loop #1 tablets
  Wed 01-13 14:00 loop #1 tablets

# A loop with one later start
loop.create interval=1h text=a phrase=a at=9:00 day=01-12
  asked need=when problem=in the past awaits
answer in=30m
  done
  - loop #1 a phrase=a interval=1h -> 10:30 in 30m
wait 31m
  10:30 loop #1 a
loop.stop
  done
  - loop #1 a phrase=a interval=1h
loop.change at=12:00?
  done
  - loop #1 a phrase=a interval=1h -> 12:00
item.pause
  done
  - loop #1 a phrase=a interval=1h paused
item.resume
  done
  - loop #1 a phrase=a interval=1h -> 12:00
wait 90m
  12:00 loop #1 a
loop.change by=5m
  not possible failed
  - loop #1 a phrase=a interval=1h running -> 13:00 in 59m

# Changing a loop
loop.create interval=10m text=water phrase=done
  done
  - loop #1 water phrase=done interval=10m running -> 10:10 in 10m
loop.create interval=1h text=piano phrase=played
  done
  - loop #2 piano phrase=played interval=1h running -> 11:00 in 1h
wait 12m
  10:10 loop #1 water
loop.change number=1
  asked need=interval awaits
  - loop #1 water phrase=done interval=10m running -> 10:20 in 8m
answer interval=20m
  done
  - loop #1 water phrase=done interval=20m running -> 10:32 in 20m
loop.change number=1 text=drink phrase=DONE
  done
  - loop #1 drink phrase=DONE interval=20m running -> 10:32 in 20m
loop.change number=1 phrase=played
  asked need=phrase problem=phrase taken awaits
  - loop #1 drink phrase=DONE interval=20m running -> 10:32 in 20m
answer phrase=drunk
  done
  - loop #1 drink phrase=drunk interval=20m running -> 10:32 in 20m
loop.change all phrase=x
  not possible failed
  - loop #1 drink phrase=drunk interval=20m running -> 10:32 in 20m
  - loop #2 piano phrase=played interval=1h running -> 11:00 in 48m
loop.change all cap=3
  done
  - loop #1 drink phrase=drunk interval=20m cap=3 running -> 10:32 in 20m
  - loop #2 piano phrase=played interval=1h cap=3 running -> 11:00 in 48m
loop.change number=1 for=30s
  too short failed
  - loop #1 drink phrase=drunk interval=20m cap=3 running -> 10:32 in 20m
loop.change number=1 for=8d
  too long failed
  - loop #1 drink phrase=drunk interval=20m cap=3 running -> 10:32 in 20m
loop.change number=1 persistent=no
  not possible failed
  - loop #1 drink phrase=drunk interval=20m cap=3 running -> 10:32 in 20m
loop.change number=2 louder=1 cap=-1 important
  done
  - loop #2 piano phrase=played interval=1h louder=1 important running -> 11:00 in 48m
wait 21m
  10:32 loop #1 drink

# Pausing a loop
loop.create interval=10m text=water phrase=done
  done
  - loop #1 water phrase=done interval=10m running -> 10:10 in 10m
item.pause
  done
  - loop #1 water phrase=done interval=10m paused in 10m
wait 1h
item.resume
  done
  - loop #1 water phrase=done interval=10m running -> 11:10 in 10m
item.pause at=13:00
  done at 13:00
  - loop #1 water phrase=done interval=10m paused until 13:00 -> 13:00 in 2h
wait 2h5m
  13:00 loop #1 water
item.pause day=01-14
  done at Thu 01-14 00:00
  - loop #1 water phrase=done interval=10m paused until Thu 01-14 00:00 -> Thu 01-14 13:10 in 48h5m
loop.stop
  done
  - loop #1 water phrase=done interval=10m
item.pause
  already
  - loop #1 water phrase=done interval=10m
item.pause for=1h
  already
  - loop #1 water phrase=done interval=10m
item.resume
  done
  - loop #1 water phrase=done interval=10m running -> 13:15 in 10m
item.pause for=1h
  done at 14:05
  - loop #1 water phrase=done interval=10m paused until 14:05 -> 14:05 in 1h
loop.run
  done
  - loop #1 water phrase=done interval=10m running -> 13:15 in 10m
loop.stop
  done
  - loop #1 water phrase=done interval=10m
wait 3d

# Pausing a loop with a daily start
loop.create interval=1h text=tablets phrase=taken at=12:00 each=day
  done
  - loop #1 tablets phrase=taken interval=1h each=day -> 12:00
item.pause
  done
  - loop #1 tablets phrase=taken interval=1h each=day paused
item.resume
  done
  - loop #1 tablets phrase=taken interval=1h each=day -> 12:00
item.resume
  done
  - loop #1 tablets phrase=taken interval=1h each=day running -> 11:00
item.pause
  done
  - loop #1 tablets phrase=taken interval=1h each=day paused
item.resume
  done
  - loop #1 tablets phrase=taken interval=1h each=day running -> 11:00
loop.stop
  done
  - loop #1 tablets phrase=taken interval=1h each=day -> 12:00
wait 2h
  12:00 loop #1 tablets

# An everyday reminder with an interval is a loop
reminder.set text=stretch interval=1h
  done
  - loop #1 stretch phrase=done interval=1h running -> 11:00 in 1h
reminder.set text=drink interval=1h
  asked need=phrase awaits
answer phrase=drunk
  done
  - loop #2 drink phrase=drunk interval=1h running -> 11:00 in 1h

# After one snooze a loop is back on its grid
loop.create interval=10m text=water phrase=done
  done
  - loop #1 water phrase=done interval=10m running -> 10:10 in 10m
wait 11m
  10:10 loop #1 water
alert.snooze for=3m
  done at 10:14
  - loop #1 water phrase=done interval=10m running -> 10:14 in 3m
wait 10m
  10:14 loop #1 water
  10:20 loop #1 water

# A loop's new start is read afresh, and a later edit keeps what it does not name
loop.create interval=1h text=the phrase=done
  done
  - loop #1 the phrase=done interval=1h running -> 11:00 in 1h
history.report name=dishes
  noted
loop.stop
  done
  - loop #1 the phrase=done interval=1h
loop.change until=01-20
  not possible failed
  - loop #1 the phrase=done interval=1h
loop.change at=9:00
  done
  - loop #1 the phrase=done interval=1h -> Wed 01-13 09:00
loop.change day=01-15
  done
  - loop #1 the phrase=done interval=1h -> Fri 01-15 09:00

# Moving the start of a paused loop ends the pause
loop.create interval=1h text=water phrase=done at=12:00 each=day
  done
  - loop #1 water phrase=done interval=1h each=day -> 12:00
loop.run
  done
  - loop #1 water phrase=done interval=1h each=day running -> 11:00
item.pause
  done
  - loop #1 water phrase=done interval=1h each=day paused
loop.change at=13:00
  done
  - loop #1 water phrase=done interval=1h each=day -> 13:00

# So is a reminder with a phrase of its own, and an alarm with an interval
reminder.set text=a at=20:00 phrase=Done persistent
  done
  - reminder a interval=5m -> 20:00
reminder.set text=tablets at=20:00 phrase=taken persistent
  done
  - loop #1 tablets phrase=taken interval=5m -> 20:00
reminder.set text=bins at=20:00 phrase=done
  done
  - loop #2 bins phrase=done interval=5m -> 20:00
alarm.set interval=2h
  asked need=phrase awaits
answer phrase=up
  done
  - loop #3 alarm phrase=up interval=2h important running -> 12:00 in 2h
