# A timer rings for fifteen minutes and then joins what was missed
timer.start for=10m text=egg
  done
  - timer egg long=10m -> 10:10 in 10m
wait 24m
  10:10 timer egg long=10m rings
timer.query
  done
  - timer egg long=10m ringing
wait 1m
  (missed timer egg long=10m at 10:10 times=1)
timer.query
  not found failed
missed.query
  done
  - missed timer egg long=10m at 10:10 times=1
missed.query
  not found failed

# The limits of a timer
timer.start
  asked need=length awaits
answer for=7d
  done
  - timer long=168h -> Tue 01-19 10:00 in 168h
timer.start for=7d1s
  too long failed
timer.start for=-1s
  too short failed
timer.start at=16:00
  done
  - timer long=6h -> 16:00 in 6h
timer.start day=01-19 at=10:00
  done
  - timer long=168h -> Tue 01-19 10:00 in 168h
timer.start day=01-20
  too long failed
timer.start day=01-01
  asked need=length awaits
timer.adjust order=1 by=1s
  too long failed
  - timer long=168h -> Tue 01-19 10:00 in 168h
timer.adjust order=1 by=-7d
  too short failed
  - timer long=168h -> Tue 01-19 10:00 in 168h
timer.adjust order=1 by=-8d
  too long failed
timer.adjust order=2 by=162h
  done
  - timer long=6h -> Tue 01-19 10:00 in 168h

# Timers are told apart by name, length, order and state
timer.start for=10m text=egg
  done
  - timer egg long=10m -> 10:10 in 10m
timer.start for=5m text=egg_white
  done
  - timer egg white long=5m -> 10:05 in 5m
timer.start for=20m text=rice
  done
  - timer rice long=20m -> 10:20 in 20m
timer.query
  done
  - timer egg white long=5m -> 10:05 in 5m
  - timer egg long=10m -> 10:10 in 10m
  - timer rice long=20m -> 10:20 in 20m
timer.query name=egg
  done
  - timer egg long=10m -> 10:10 in 10m
timer.query name=egg all
  done
  - timer egg white long=5m -> 10:05 in 5m
  - timer egg long=10m -> 10:10 in 10m
timer.query long=20m
  done
  - timer rice long=20m -> 10:20 in 20m
timer.query order=2
  done
  - timer egg white long=5m -> 10:05 in 5m
timer.query order=-1
  done
  - timer rice long=20m -> 10:20 in 20m
timer.query order=-3
  done
  - timer egg long=10m -> 10:10 in 10m
timer.query order=4
  not found failed
timer.query order=-4
  not found failed
timer.query next
  done
  - timer egg white long=5m -> 10:05 in 5m
timer.query name=egg all next
  done
  - timer egg white long=5m -> 10:05 in 5m
timer.pause name=white
  done
  - timer egg white long=5m paused in 5m
timer.query paused
  done
  - timer egg white long=5m paused in 5m
timer.query paused=no
  done
  - timer egg long=10m -> 10:10 in 10m
  - timer rice long=20m -> 10:20 in 20m
timer.query all
  done
  - timer egg long=10m -> 10:10 in 10m
  - timer rice long=20m -> 10:20 in 20m
  - timer egg white long=5m paused in 5m
timer.query of=10:20
  done
  - timer rice long=20m -> 10:20 in 20m
timer.pause
  asked need=target awaits
  - timer egg long=10m -> 10:10 in 10m
  - timer rice long=20m -> 10:20 in 20m
answer order=2
  done
  - timer rice long=20m paused in 20m
timer.pause
  done
  - timer egg long=10m paused in 10m
timer.pause
  asked need=target awaits
  - timer egg long=10m paused in 10m
  - timer egg white long=5m paused in 5m
  - timer rice long=20m paused in 20m
answer name=rice
  already
  - timer rice long=20m paused in 20m
timer.resume order=1
  done
  - timer egg long=10m -> 10:10 in 10m
timer.resume
  asked need=target awaits
  - timer egg white long=5m paused in 5m
  - timer rice long=20m paused in 20m
answer all
  done
  - timer egg white long=5m -> 10:05 in 5m
  - timer rice long=20m -> 10:20 in 20m

# A paused timer keeps what is left through a power cut
timer.start for=10m
  done
  - timer long=10m -> 10:10 in 10m
wait 4m
timer.pause
  done
  - timer long=10m paused in 6m
off 1h
timer.adjust by=1m
  done
  - timer long=10m paused in 7m
timer.pause for=5m
  not possible failed
  - timer long=10m paused in 7m
timer.resume
  done
  - timer long=10m -> 11:11 in 7m
timer.resume
  already
  - timer long=10m -> 11:11 in 7m
wait 7m
  11:11 timer long=10m rings
timer.pause
  not possible failed
  - timer long=10m ringing

# Adding time, starting again and renaming
timer.start for=10m
  done
  - timer long=10m -> 10:10 in 10m
wait 2m
timer.adjust
  asked need=shift awaits
  - timer long=10m -> 10:10 in 8m
answer by=-3m
  done
  - timer long=10m -> 10:07 in 5m
timer.adjust text=tea
  done
  - timer tea long=10m -> 10:07 in 5m
timer.pause
  done
  - timer tea long=10m paused in 5m
timer.adjust restart
  done
  - timer tea long=10m -> 10:12 in 10m
timer.adjust for=3m text=green_tea
  done
  - timer green tea long=3m -> 10:05 in 3m
item.skip
  not possible failed
  - timer green tea long=3m -> 10:05 in 3m
wait 3m
  10:05 timer green tea long=3m rings
timer.start for=1h
  done
  - timer long=1h -> 11:05 in 1h
timer.adjust by=2m
  done
  - timer green tea long=3m -> 10:07 in 2m
wait 2m
  10:07 timer green tea long=3m rings

# Stop ends the rings that fit, and not one that has yet to sound
timer.start for=1m text=egg
  done
  - timer egg long=1m -> 10:01 in 1m
timer.start for=1m text=rice
  done
  - timer rice long=1m -> 10:01 in 1m
timer.start for=2m text=tea
  done
  - timer tea long=2m -> 10:02 in 2m
timer.start for=2m text=bread
  done
  - timer bread long=2m -> 10:02 in 2m
wait 1m
  10:01 timer egg long=1m rings
  10:01 timer rice long=1m rings
alert.stop name=egg
  done
  - timer egg long=1m ringing
mute
wait 1m
  10:02 timer tea long=2m rings
  10:02 timer bread long=2m rings
alert.stop
  done
  - timer rice long=1m ringing
alert.stop name=tea
  done
  - timer tea long=2m ringing
alert.stop all
  done
  - timer bread long=2m ringing
alert.stop
  already
missed.query
  not found failed

# Snoozing and finishing what rings
timer.start for=1m text=egg
  done
  - timer egg long=1m -> 10:01 in 1m
timer.start for=1m text=rice
  done
  - timer rice long=1m -> 10:01 in 1m
alert.snooze
  not found failed
alert.done
  not found failed
wait 1m
  10:01 timer egg long=1m rings
  10:01 timer rice long=1m rings
alert.snooze for=2m
  done at 10:03
  - timer egg long=1m -> 10:03 in 2m
  - timer rice long=1m -> 10:03 in 2m
timer.pause name=egg
  done
  - timer egg long=1m paused in 2m
wait 2m
  10:03 timer rice long=1m rings
alert.done
  done
  - timer rice long=1m
item.done name=egg
  done
  - timer egg long=1m
items

# Cancelling several asks first, and a yes counts only straight after its question
timer.start for=1m
  done
  - timer long=1m -> 10:01 in 1m
timer.start for=2m
  done
  - timer long=2m -> 10:02 in 2m
timer.cancel all
  asked need=yes awaits
  - timer long=1m -> 10:01 in 1m
  - timer long=2m -> 10:02 in 2m
clock.time
  done volume=70
answer yes
  no question
timer.cancel all
  asked need=yes awaits
  - timer long=1m -> 10:01 in 1m
  - timer long=2m -> 10:02 in 2m
answer yes
  done
  - timer long=1m -> 10:01 in 1m
  - timer long=2m -> 10:02 in 2m
timer.cancel
  not found failed

# A timer with no name is no better a match than one with a name
timer.start for=5m
  done
  - timer long=5m -> 10:05 in 5m
timer.start for=5m text=egg
  done
  - timer egg long=5m -> 10:05 in 5m
timer.query long=5m
  done
  - timer long=5m -> 10:05 in 5m
  - timer egg long=5m -> 10:05 in 5m
timer.query name=egg_cup
  done problem=near match
  - timer egg long=5m -> 10:05 in 5m

# An answer to "which one" is not taken by what has begun to ring
reminder.set text=call_a in=1h
  done
  - reminder call a -> 11:00 in 1h
reminder.set text=call_b in=1h
  done
  - reminder call b -> 11:00 in 1h
timer.start for=1m
  done
  - timer long=1m -> 10:01 in 1m
alert.snooze name=call
  asked need=target awaits
  - reminder call a -> 11:00 in 1h
  - reminder call b -> 11:00 in 1h
wait 1m
  10:01 timer long=1m rings
answer order=2
  done at 11:10
  - reminder call b -> 11:10 in 1h9m
