# What did I miss gives the latest five, each once, and one line for each item
alarm.set at=10:01 each=day
  done
  - alarm each=day -> 10:01
reminder.set text=a at=9:01
  done
  - reminder a -> Wed 01-13 09:01
reminder.set text=b at=9:02
  done
  - reminder b -> Wed 01-13 09:02
reminder.set text=c at=9:03
  done
  - reminder c -> Wed 01-13 09:03
reminder.set text=d at=10:58 day=01-13
  done
  - reminder d -> Wed 01-13 10:58
reminder.set text=e at=10:59 day=01-13
  done
  - reminder e -> Wed 01-13 10:59
wait 1d1h
  10:01 alarm rings
  (missed alarm at 10:01 times=1)
  Wed 01-13 09:01 reminder a
  Wed 01-13 09:02 reminder b
  Wed 01-13 09:03 reminder c
  (missed reminder a at Wed 01-13 09:01 times=1)
  Wed 01-13 10:01 alarm rings
  (missed reminder b at Wed 01-13 09:02 times=1)
  (missed reminder c at Wed 01-13 09:03 times=1)
  (missed alarm at Wed 01-13 10:01 times=2)
  Wed 01-13 10:58 reminder d
  Wed 01-13 10:59 reminder e
missed.query
  done count=6
  - missed reminder b at Wed 01-13 09:02 times=1
  - missed reminder c at Wed 01-13 09:03 times=1
  - missed alarm at Wed 01-13 10:01 times=2
  - missed reminder d at Wed 01-13 10:58
  - missed reminder e at Wed 01-13 10:59
missed.query
  done
  - missed reminder a at Wed 01-13 09:01 times=1
wait 1h
missed.query
  not found failed

# Did I take my tablets
history.query text=take_tablets
  not found failed
history.report name=take_tablets text=I_took_tablets
  noted
wait 1d
history.query text=take_my_tablets
  not found failed
  - completed take tablets at 10:00 said=I took tablets
history.report name=tablets text=one
  noted
wait 1m
history.report name=take_red_tablets text=two
  noted
history.report name=take_bins text=take_bins
  noted
history.query text=take_tablets
  done
  - completed tablets at Wed 01-13 10:00 said=one
  - completed take red tablets at Wed 01-13 10:01 said=two
history.query text=take_tablets day=01-12
  done
  - completed take tablets at 10:00 said=I took tablets
history.query text=take_tablets day=01-11
  not found failed
history.query text=take_drops
  not found failed
wait 1d
history.query text=tablets
  not found failed
  - completed take red tablets at Wed 01-13 10:01 said=two

# At most five times are told
history.report name=drink text=1
  noted
history.report name=drink text=2
  noted
history.report name=drink text=3
  noted
history.report name=drink text=4
  noted
history.report name=drink text=5
  noted
history.report name=drink text=6
  noted
history.query text=drink
  done
  - completed drink at 10:00 said=2
  - completed drink at 10:00 said=3
  - completed drink at 10:00 said=4
  - completed drink at 10:00 said=5
  - completed drink at 10:00 said=6
history.undo
  done
  - completed drink at 10:00 said=6
history.query text=drink
  done
  - completed drink at 10:00 said=1
  - completed drink at 10:00 said=2
  - completed drink at 10:00 said=3
  - completed drink at 10:00 said=4
  - completed drink at 10:00 said=5

# History is kept for 35 days
history.report name=tablets text=took_them
  noted
alarm.set in=1m
  done
  - alarm -> 10:01 in 1m
wait 35d
  10:01 alarm rings
  (missed alarm at 10:01 times=1)
history.query text=tablets
  not found failed
  - completed tablets at 10:00 said=took them
alarm.set in=1m
  done
  - alarm -> Tue 02-16 10:01 in 1m
wait 16m
  Tue 02-16 10:01 alarm rings
  (missed alarm at Tue 02-16 10:01 times=1)
history.query text=tablets
  not found failed
missed.query
  done
  - missed alarm at Tue 02-16 10:01 times=1

# What is too old is not told, even before it is removed
alarm.set in=1m
  done
  - alarm -> 10:01 in 1m
history.report name=tablets text=took_them
  noted
wait 36d
  10:01 alarm rings
  (missed alarm at 10:01 times=1)
history.query text=tablets
  not found failed
missed.query
  not found failed

# Undo goes back command by command, for a day
history.undo
  not found failed
reminder.set text=a at=18:00 day=01-20
  done
  - reminder a -> Wed 01-20 18:00
reminder.change text=b
  done
  - reminder b -> Wed 01-20 18:00
reminder.change at=19:00
  done
  - reminder b -> Wed 01-20 19:00
reminder.cancel
  done
  - reminder b -> Wed 01-20 19:00
history.undo
  done count=1
  - reminder b -> Wed 01-20 19:00
  - deleted reminder b at 10:00
history.undo
  done count=1
  - reminder b -> Wed 01-20 18:00
  - changed reminder b at 10:00
wait 1d
history.undo
  done count=1
  - reminder a -> Wed 01-20 18:00
  - changed reminder b at 10:00
wait 1s
history.undo
  not found failed

# Undo takes back all of one command
timer.start for=10m
  done
  - timer long=10m -> 10:10 in 10m
timer.start for=20m
  done
  - timer long=20m -> 10:20 in 20m
timer.cancel all yes
  done
  - timer long=10m -> 10:10 in 10m
  - timer long=20m -> 10:20 in 20m
off 1m
history.undo
  done
  - timer long=10m -> 10:10 in 9m
  - deleted timer long=10m at 10:00
items
  timer long=10m -> 10:10 in 9m
  timer long=20m -> 10:20 in 19m
alarm.set at=7:00 each=day
  done
  - alarm each=day -> Wed 01-13 07:00
alarm.change next at=8:00
  done at Wed 01-13 07:00
  - alarm -> Wed 01-13 08:00
history.undo
  done
  - alarm each=day -> Wed 01-13 07:00
  - changed alarm at 10:01
alarm.query
  done
  - alarm each=day -> Wed 01-13 07:00

# Undo revives nothing that is past, and goes no further back
volume.set to=50
  done volume=50
timer.start for=1m
  done
  - timer long=1m -> 10:01 in 1m
timer.cancel
  done
  - timer long=1m -> 10:01 in 1m
wait 1m
history.undo
  too late failed
  - deleted timer long=1m at 10:00
history.undo
  too late failed
  - deleted timer long=1m at 10:00
timer.start for=1m
  done
  - timer long=1m -> 10:02 in 1m
wait 1m
  10:02 timer long=1m rings
alert.stop
  done
  - timer long=1m ringing
history.undo
  too late failed
  - created timer long=1m at 10:01
alarm.set in=1m
  done
  - alarm -> 10:03 in 1m
alarm.change text=b
  done
  - alarm b -> 10:03 in 1m
wait 1m
  10:03 alarm b rings
alert.stop
  done
  - alarm b ringing
history.undo
  too late failed
  - changed alarm b at 10:02

# A deleted series comes back from now, and a stopped loop on its grid
reminder.set text=cat at=10:30 each=day
  done
  - reminder cat each=day -> 10:30
loop.create interval=25m text=water phrase=done
  done
  - loop #1 water phrase=done interval=25m running -> 10:25 in 25m
loop.stop phrase=done
  done
  - loop #1 water phrase=done interval=25m
reminder.cancel
  done
  - reminder cat each=day -> 10:30
wait 1h
history.undo
  done count=1
  - reminder cat each=day -> Wed 01-13 10:30
  - deleted reminder cat at 10:00
history.undo
  done count=1
  - loop #1 water phrase=done interval=25m running -> 11:15 in 15m
  - completed loop #1 water at 10:00 said=done
history.query text=water
  not found failed
loop.stop
  done
  - loop #1 water phrase=done interval=25m
loop.run in=5m
  done
  - loop #1 water phrase=done interval=25m -> 11:05 in 5m
loop.delete
  done
  - loop #1 water phrase=done interval=25m -> 11:05 in 5m
wait 5m
history.undo
  done count=1
  - loop #1 water phrase=done interval=25m
  - deleted loop #1 water at 11:00

# Undoing an edit leaves what has fired since
reminder.set text=a in=1m
  done
  - reminder a -> 10:01 in 1m
reminder.change text=b persistent
  done
  - reminder b interval=5m -> 10:01 in 1m
wait 2m
  10:01 reminder b
history.undo
  done count=1
  - reminder a
  - changed reminder b at 10:00
wait 10m
reminder.set text=c at=12:00
  done
  - reminder c -> 12:00
reminder.change name=c in=1m
  done
  - reminder c -> 10:13 in 1m
wait 1m
  10:13 reminder c
history.undo
  done count=1
  - reminder c -> 12:00
  - changed reminder c at 10:12
alarm.set at=10:15 each=day
  done
  - alarm each=day -> 10:15
alarm.skip on=01-14
  skipped at Thu 01-14 10:15
  - alarm each=day -> 10:15
wait 2m
  10:15 alarm rings
history.undo
  done count=1
  - alarm each=day ringing -> Wed 01-13 10:15
  - skipped alarm at 10:13

# Undoing an answer opens the occurrence again
alarm.set at=10:01 each=day
  done
  - alarm each=day -> 10:01
wait 1m
  10:01 alarm rings
alert.done
  done
  - alarm each=day -> Wed 01-13 10:01
history.undo
  done count=1
  - alarm each=day -> 10:01
  - completed alarm at 10:01
  10:01 alarm rings
alert.snooze for=1h
  done at 11:01
  - alarm each=day -> 11:01
wait 15m
history.undo
  done count=1
  - alarm each=day ringing -> Wed 01-13 10:01
  - snoozed alarm at 10:01
  (missed alarm at 10:01 times=1)
reminder.set text=a in=1m
  done
  - reminder a -> 10:17 in 1m
wait 1m
  10:17 reminder a
alert.done
  done
  - reminder a
history.undo
  done count=1
  - reminder a
  - completed reminder a at 10:17
alert.snooze name=a
  done at 10:27
  - reminder a -> 10:27 in 10m

# Undoing a pause, a hold, and the stop of a loop that was held
timer.start for=10m
  done
  - timer long=10m -> 10:10 in 10m
timer.pause
  done
  - timer long=10m paused in 10m
wait 4m
history.undo
  done count=1
  - timer long=10m -> 10:10 in 6m
  - paused timer long=10m at 10:00
timer.cancel
  done
  - timer long=10m -> 10:10 in 6m
quiet.start for=30m
  done at 10:34
quiet.end
  done
clock 1h
history.undo
  done
  - changed at 10:04
loop.create interval=20m text=water phrase=done
  done held by quiet
  - loop #1 water phrase=done interval=20m running -> 11:24 in 20m
wait 25m
loop.stop
  done
  - loop #1 water phrase=done interval=20m
history.undo
  done count=1
  - loop #1 water phrase=done interval=20m running -> 11:24
  - stopped loop #1 water at 11:29
wait 5m
  11:34 loop #1 water late 10m held

# A snoozed loop that was stopped comes back on its grid
loop.create interval=10m text=water phrase=done
  done
  - loop #1 water phrase=done interval=10m running -> 10:10 in 10m
alert.snooze name=water for=13m
  done at 10:13
  - loop #1 water phrase=done interval=10m running -> 10:13 in 13m
loop.stop
  done
  - loop #1 water phrase=done interval=10m
wait 15m
history.undo
  done count=1
  - loop #1 water phrase=done interval=10m running -> 10:20 in 5m
  - stopped loop #1 water at 10:00

# What is too old is not counted
alarm.set in=1m
  done
  - alarm -> 10:01 in 1m
wait 34d
  10:01 alarm rings
  (missed alarm at 10:01 times=1)
timer.start for=1m
  done
  - timer long=1m -> Mon 02-15 10:01 in 1m
wait 2d
  Mon 02-15 10:01 timer long=1m rings
  (missed timer long=1m at Mon 02-15 10:01 times=1)
missed.query
  done
  - missed timer long=1m at Mon 02-15 10:01 times=1

# Each change of a preference is undone by itself
volume.set to=50
  done volume=50
volume.set to=60
  done volume=60
history.undo
  done
  - changed at 10:00
volume.query
  done volume=50

# A move that is undone after it fired was not missed
reminder.set text=a at=13:00
  done
  - reminder a -> 13:00
reminder.change in=1m
  done
  - reminder a -> 10:01 in 1m
wait 1m
  10:01 reminder a
history.undo
  done count=1
  - reminder a -> 13:00
  - changed reminder a at 10:00
wait 3h
  13:00 reminder a

# Undoing a resume pauses it again, even if it has begun to ask
loop.create interval=1h text=water phrase=done at=11:00 each=day
  done
  - loop #1 water phrase=done interval=1h each=day -> 11:00
item.pause day=01-20
  done at Wed 01-20 00:00
  - loop #1 water phrase=done interval=1h each=day paused until Wed 01-20 00:00 -> Wed 01-20 11:00
item.resume
  done
  - loop #1 water phrase=done interval=1h each=day -> 11:00
wait 1h
  11:00 loop #1 water
history.undo
  done count=1
  - loop #1 water phrase=done interval=1h each=day paused until Wed 01-20 00:00 -> Wed 01-20 11:00
  - resumed loop #1 water at 10:00

# Undoing a snooze rings again, also during a pause
alarm.set at=7:00 each=day text=wake
  done
  - alarm wake each=day -> Wed 01-13 07:00
alarm.pause day=01-20
  done at Wed 01-20 00:00
  - alarm wake each=day paused until Wed 01-20 00:00 -> Wed 01-20 07:00
alert.snooze name=wake at=10:01
  done at 10:01
  - alarm wake each=day paused until Wed 01-20 00:00 -> 10:01
wait 1m
  10:01 alarm wake rings
alert.snooze
  done at 10:11
  - alarm wake each=day paused until Wed 01-20 00:00 -> 10:11
history.undo
  done count=1
  - alarm wake each=day paused until Wed 01-20 00:00 -> 10:01
  - snoozed alarm wake at 10:01
  10:01 alarm wake rings
