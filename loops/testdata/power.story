# What fell due in the dark is said once, and a loop keeps its grid
loop.create interval=10m text=water phrase=done
  done
  - loop #1 water phrase=done interval=10m running -> 10:10 in 10m
timer.start for=12m text=egg
  done
  - timer egg long=12m -> 10:12 in 12m
timer.start for=1h text=bread
  done
  - timer bread long=1h -> 11:00 in 1h
reminder.set text=cat at=10:05
  done
  - reminder cat -> 10:05
off 47m
  10:47 reminder cat late 42m
  10:47 loop #1 water late 37m
  10:47 timer egg long=12m rings late 35m
alert.stop
  done
  - timer egg long=12m ringing
wait 14m
  10:50 loop #1 water
  11:00 loop #1 water
  11:00 timer bread long=1h rings

# A series catches up once, and an alarm over an hour late is reported, not rung
alarm.set at=7:00 each=day
  done
  - alarm each=day -> Wed 01-13 07:00
off 2d22h
  Fri 01-15 08:00 alarm rings late 1h
alert.stop
  done
  - alarm each=day ringing -> Sat 01-16 07:00
off 1d1s
  Sat 01-16 08:00:01 alarm late 1h0m1s
missed.query
  done
  - missed alarm at Sat 01-16 07:00
off 1d22h59m59s
  Mon 01-18 07:00 alarm rings

# A cut between saving and speaking repeats the alert
reminder.set text=cat in=1m
  done
  - reminder cat -> 10:01 in 1m
timer.start for=1m
  done
  - timer long=1m -> 10:01 in 1m
loop.create interval=1h text=water phrase=done cap=2
  done
  - loop #1 water phrase=done interval=1h cap=2 running -> 11:00 in 1h
mute
wait 1h
  10:01 reminder cat
  10:01 timer long=1m rings
  (missed timer long=1m at 10:01 times=1)
  11:00 loop #1 water
off 5m
  11:05 reminder cat late 1h4m
  11:05 loop #1 water late 5m
off 5m
wait 2h
  12:00 loop #1 water
  (missed reminder cat at 10:01 times=1)
  (missed loop #1 water at 12:00 times=1)

# A ring that was cut off goes on, unless it would have ended
timer.start for=1m
  done
  - timer long=1m -> 10:01 in 1m
wait 2m
  10:01 timer long=1m rings
off 13m
  10:15 timer long=1m rings late 14m
off 15m
  (missed timer long=1m at 10:01 times=1)
missed.query
  done
  - missed timer long=1m at 10:01 times=1

# Alerts are owed while the loudspeaker is out of order
reminder.set text=cat in=1m
  done
  - reminder cat -> 10:01 in 1m
mute
wait 20m
  10:01 reminder cat
alert.stop
  already
unmute
  10:20 reminder cat late 19m
unmute
missed.query
  done
  - missed reminder cat at 10:01

# A step moves neither a length nor a time of day
reminder.set text=stretch in=30m
  done
  - reminder stretch -> 10:30 in 30m
reminder.set text=lunch at=13:00
  done
  - reminder lunch -> 13:00
quiet.start for=20m
  done at 10:20
alarm.set
  asked need=when awaits
clock 2h
answer at=7:00
  done
  - alarm -> Wed 01-13 07:00
items
  reminder stretch -> 12:30 in 30m
  reminder lunch -> 13:00
  alarm -> Wed 01-13 07:00
wait 1h
  12:30 reminder stretch
  13:00 reminder lunch
clock -1h
wait 2h
  (missed reminder stretch at 12:30 times=1)
  (missed reminder lunch at 13:00 times=1)

# A step of a second is noticed
timer.start for=10m
  done
  - timer long=10m -> 10:10 in 10m
clock 999ms
items
  timer long=10m -> 10:10 in 10m
clock 1ms
items
  timer long=10m -> 10:10:01 in 10m

# After a step back of up to a day nothing happens twice
reminder.set text=tablets at=11:00 each=day
  done
  - reminder tablets each=day -> 11:00
wait 1h
  11:00 reminder tablets
alert.done
  done
  - reminder tablets each=day -> Wed 01-13 11:00
clock -24h
reminder.skip
  skipped at Wed 01-13 11:00
  - reminder tablets each=day -> Thu 01-14 11:00
wait 3d
  Thu 01-14 11:00 reminder tablets
reminder.change each=once day=01-13 at=12:00
  asked need=when problem=in the past awaits
  - reminder tablets each=day -> Fri 01-15 11:00

# After a longer step back the old time was wrong
reminder.set text=tablets at=11:00 each=day
  done
  - reminder tablets each=day -> 11:00
reminder.set text=dentist at=12:00 day=01-14
  done
  - reminder dentist -> Thu 01-14 12:00
clock 365d
  Wed 2028-01-12 10:00 reminder tablets late 23h
  Wed 2028-01-12 10:00 reminder dentist late 8710h
reminder.set text=said at=10:01
  done
  - reminder said -> Wed 2028-01-12 10:01
reminder.set text=cat at=18:00
  done
  - reminder cat -> Wed 2028-01-12 18:00
reminder.set text=dog at=9:00 each=day
  done
  - reminder dog each=day -> Thu 2028-01-13 09:00
reminder.set text=rent day=2028-02-01
  done
  - reminder rent -> Tue 2028-02-01 08:00
reminder.change name=cat at=19:00
  done
  - reminder cat -> Wed 2028-01-12 19:00
reminder.skip name=tablets
  skipped at Wed 2028-01-12 11:00
  - reminder tablets each=day -> Thu 2028-01-13 11:00
reminder.pause name=dog for=2d
  done at Fri 2028-01-14 10:00
  - reminder dog each=day paused until Fri 2028-01-14 10:00 -> Sat 2028-01-15 09:00
wait 1m
  Wed 2028-01-12 10:01 reminder said
quiet.start at=11:30
  done at Wed 2028-01-12 11:30
clock -365d
items
  reminder tablets each=day -> 11:00
  reminder dentist -> Thu 01-14 12:00
  reminder said
  reminder cat -> 19:00
  reminder dog each=day paused until Thu 01-14 10:00 -> Fri 01-15 09:00
  reminder rent -> Tue 2028-02-01 08:00
wait 2h
  (missed reminder said at Wed 2028-01-12 10:01 times=1)
  11:30 reminder tablets late 30m held

# A wrong clock does not bring back what was rightly said, snoozed or put off
reminder.set text=a at=18:00 day=01-20
  done
  - reminder a -> Wed 01-20 18:00
reminder.set text=d in=3d
  done
  - reminder d -> Fri 01-15 10:00 in 72h
reminder.set text=b at=10:01
  done
  - reminder b -> 10:01
reminder.set text=c at=18:00 day=01-20
  done
  - reminder c -> Wed 01-20 18:00
wait 1m
  10:01 reminder b
clock 2d
alert.snooze name=a at=9:00
  done at Fri 01-15 09:00
  - reminder a -> Fri 01-15 09:00
reminder.pause name=c day=01-22
  done at Fri 01-22 00:00
  - reminder c paused until Fri 01-22 00:00 -> Fri 01-22 18:00
clock -2d
items
  reminder a -> Wed 01-13 09:00
  reminder d -> Fri 01-15 10:00 in 71h59m
  reminder b
  reminder c paused until Wed 01-20 00:00 -> Wed 01-20 18:00

# The prompt after a step back is the latest
reminder.set text=a in=1m
  done
  - reminder a -> 10:01 in 1m
reminder.set text=b in=2m
  done
  - reminder b -> 10:02 in 2m
wait 1m
  10:01 reminder a
clock -1h
wait 1m
  09:02 reminder b
alert.snooze
  done at 09:12
  - reminder b -> 09:12 in 10m

# After a snooze to a time of day, the interval is elapsed time again
reminder.set text=a persistent interval=10m
  done
  - reminder a interval=10m -> 10:10 in 10m
wait 10m
  10:10 reminder a
alert.snooze at=11:00
  done at 11:00
  - reminder a interval=10m -> 11:00 in 50m
wait 50m
  11:00 reminder a
clock -1h
wait 10m
  10:10 reminder a

# With no clock it says so, and the first correction is time spent off
timer.start for=90m
  done
  - timer long=1h30m -> 11:30 in 1h30m
loop.create interval=1h text=water phrase=done
  done
  - loop #1 water phrase=done interval=1h running -> 11:00 in 1h
wait 10m
off 0s untrusted
  10:10 unsure lost power
reminder.set text=new in=30m
  done unsure
  - reminder new -> 10:40 in 30m
wait 2m
clock 1h
  11:12 loop #1 water late 12m
items
  timer long=1h30m -> 11:30 in 18m
  loop #1 water phrase=done interval=1h running -> 12:00 in 48m
  reminder new -> 11:40 in 28m
clock 1h
items
  timer long=1h30m -> 12:30 in 18m
  loop #1 water phrase=done interval=1h running -> 13:00 in 48m
  reminder new -> 12:40 in 28m

# A board that comes back in 1970 carries on from its last write
timer.start for=10m
  done
  - timer long=10m -> 10:10 in 10m
wait 1m
volume.set to=50
  done volume=50
off -20000d untrusted
  10:01 unsure lost power
wait 4m
volume.set to=60
  done volume=60 unsure
off -4m untrusted
  10:05 unsure lost power
wait 5m
  10:10 timer long=10m rings
clock.time
  done volume=60 unsure

# A clock that comes back earlier lengthens no timer
timer.start for=10m
  done
  - timer long=10m -> 10:10 in 10m
off -1h
items
  timer long=10m -> 09:10 in 10m
off 0s untrusted
  09:00 unsure lost power
time.set day=01-11
  done at Mon 01-11 09:00 unsure
wait 10m
  Mon 01-11 09:10 timer long=10m rings

# Setting the time by voice
timer.start for=4h
  done
  - timer long=4h -> 14:00 in 4h
off 0s untrusted
  10:00 unsure lost power
time.set
  asked need=when unsure awaits
answer at=1:00?
  done at 13:00
items
  timer long=4h -> 14:00 in 1h
time.set at=12:50?
  done at 12:50
time.set at=3:00? day=01-13
  done at Wed 01-13 15:00
time.set at=3:00 day=01-13
  done at Wed 01-13 03:00
clock 0s
clock.time
  done volume=70

# A time told to a clock that stood still is a later one, unless it is close
off 0s untrusted
  10:00 unsure lost power
time.set at=9:31
  done at 09:31
off 0s untrusted
  09:31 unsure lost power
time.set at=9:01
  done at Wed 01-13 09:01

# Setting a trusted clock asks first
time.set at=11:00
  asked need=yes at 11:00 awaits
answer yes
  done at 11:00
time.set at=11:05
  done at 11:05
off 0s
time.set day=01-13 yes
  done at Wed 01-13 10:00
time.set day=01-14
  asked need=yes at Thu 01-14 10:00 awaits

# Losing the time server or setting the system's clock leaves it sure
clock 0s untrusted
clock.time
  done volume=70
off 0s untrusted
  10:00 unsure lost power
time.set at=12:00
  done at 12:00
off 0s untrusted
  12:00 unsure lost power
clock 1h untrusted
reminder.set text=a in=1m
  done
  - reminder a -> 11:01 in 1m

# A new zone keeps times of day and lengths
alarm.set at=7:00 each=day
  done
  - alarm each=day -> Wed 01-13 07:00
reminder.set text=a at=23:00
  done
  - reminder a -> 23:00
reminder.set text=b in=1h
  done
  - reminder b -> 11:00 in 1h
reminder.set text=c at=12:00
  done
  - reminder c -> 12:00
reminder.pause name=c at=14:00
  done at 14:00
  - reminder c paused until 14:00 -> 14:00
zone Europe/Berlin
items
  alarm each=day -> Wed 01-13 07:00
  reminder a -> 23:00
  reminder b -> 17:00 in 1h
  reminder c paused until 20:00 -> 20:00
zone Pacific/Honolulu
items
  alarm each=day -> Wed 01-13 07:00
  reminder a -> 23:00
  reminder b -> 06:00 in 1h
  reminder c paused until 09:00 -> 09:00

# A step is measured from the present, however long ago the last write was
reminder.set text=a at=11:00 each=day every=2
  done
  - reminder a each=day every=2 -> 11:00
wait 1d2h
  11:00 reminder a
  (missed reminder a at 11:00 times=1)
clock -26h
items
  reminder a each=day every=2 -> 11:00

# A clock that comes back earlier is measured from the last write
wait 1h
timer.start for=10m
  done
  - timer long=10m -> 11:10 in 10m
off -30m
items
  timer long=10m -> 10:40 in 10m

# A late alert that never sounded is as late as it truly is
reminder.set text=cat at=10:05
  done
  - reminder cat -> 10:05
mute
clock 20m
  10:20 reminder cat late 15m
off 1m
  10:21 reminder cat late 16m

# An occurrence that was snoozed early by a wrong clock comes once
alarm.set at=7:00 each=week days=fri text=wake
  done
  - alarm wake each=week days=fri -> Fri 01-15 07:00
clock 2d
alert.snooze name=wake
  done at Fri 01-15 07:10
  - alarm wake each=week days=fri -> Fri 01-15 07:10
clock -2d
wait 3d
  Fri 01-15 07:00 alarm wake rings
  (missed alarm wake at Fri 01-15 07:00 times=1)
