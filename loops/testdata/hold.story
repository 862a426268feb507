# Do not disturb holds loops and ordinary reminders, and says them once at its end
quiet.start
  done at 11:00
reminder.set text=cat in=10m
  done held by quiet
  - reminder cat -> 10:10 in 10m
reminder.set text=tablets in=10m important
  done
  - reminder tablets important -> 10:10 in 10m
reminder.set text=later in=1h
  done
  - reminder later -> 11:00 in 1h
loop.create interval=25m text=water phrase=done
  done held by quiet
  - loop #1 water phrase=done interval=25m running -> 10:25 in 25m
timer.start for=50m
  done
  - timer long=50m -> 10:50 in 50m
wait 30m
  10:10 reminder tablets
missed.query
  done
  - missed reminder tablets at 10:10
  - missed reminder cat at 10:10
  - missed loop #1 water at 10:25
wait 45m
  10:50 timer long=50m rings
  11:00 reminder cat late 50m held
  11:00 loop #1 water late 35m held
  11:00 reminder later
  (missed timer long=50m at 10:50 times=1)
  11:15 loop #1 water

# Ending do not disturb, or marking an item important, lets it through
quiet.end
  already
quiet.start day=01-01
  asked need=when problem=in the past awaits
answer at=18:00
  done at 18:00
reminder.set text=cat in=1m
  done held by quiet
  - reminder cat -> 10:01 in 1m
reminder.set text=dog in=1m persistent
  done held by quiet
  - reminder dog interval=5m -> 10:01 in 1m
wait 2m
reminder.change name=cat important
  done
  - reminder cat important -> 10:01
  10:02 reminder cat late 1m
reminder.change name=dog interval=1h
  done held by quiet
  - reminder dog interval=1h -> 10:01
clock -1h
quiet.end
  done
  09:02 reminder dog late 1m held

# Away holds everything but a timer started since; only what will not soon come round is kept
alarm.set at=7:00 each=day
  done
  - alarm each=day -> Wed 01-13 07:00
alarm.set at=12:00
  done
  - alarm -> 12:00
reminder.set text=tablets at=12:00 each=day important
  done
  - reminder tablets important each=day -> 12:00
reminder.set text=plumber at=12:00
  done
  - reminder plumber -> 12:00
reminder.set text=rent each=month date=13
  done
  - reminder rent each=month date=13 -> Wed 01-13 08:00
reminder.set text=birthday each=year day=01-13
  done
  - reminder birthday each=year -> Wed 01-13 08:00
timer.start for=1h text=before
  done
  - timer before long=1h -> 11:00 in 1h
away.start day=01-14
  done at Thu 01-14 00:00
timer.start for=1m text=since
  done
  - timer since long=1m -> 10:01 in 1m
wait 1d22h
  10:01 timer since long=1m rings
  (missed timer since long=1m at 10:01 times=1)
  (missed timer before long=1h at 11:00 times=1)
  (missed alarm at 12:00 times=1)
  (missed reminder tablets at 12:00 times=1)
  (missed alarm at Wed 01-13 07:00 times=1)
  (missed reminder tablets at Wed 01-13 12:00 times=2)
  Thu 01-14 07:00 alarm rings
  (missed alarm at Thu 01-14 07:00 times=2)
  Thu 01-14 08:00 reminder plumber late 44h held
  Thu 01-14 08:00 reminder rent late 24h held
  Thu 01-14 08:00 reminder birthday late 24h held
missed.query
  done count=8
  - missed reminder plumber at 12:00
  - missed reminder birthday at Wed 01-13 08:00
  - missed reminder rent at Wed 01-13 08:00
  - missed reminder tablets at Wed 01-13 12:00 times=2
  - missed alarm at Thu 01-14 07:00 times=2

# How long away lasts
away.end
  already
away.start
  asked need=when awaits
answer day=01-01
  asked need=when problem=in the past awaits
answer for=23h
  done at Wed 01-13 09:00
away.start for=1d
  done at Wed 01-13 00:00
away.start day=01-14 at=18:00
  done at Thu 01-14 18:00
alarm.set at=7:00
  done held by away
  - alarm -> Wed 01-13 07:00
reminder.set text=cat at=7:00
  done held by away
  - reminder cat -> Wed 01-13 07:00
wait 1d
  (missed alarm at Wed 01-13 07:00 times=1)
away.end
  done count=1
  Wed 01-13 10:00 reminder cat late 3h held

# A snooze that falls while away is missed
alarm.set in=1m
  done
  - alarm -> 10:01 in 1m
wait 1m
  10:01 alarm rings
alert.snooze
  done at 10:11
  - alarm -> 10:11 in 10m
away.start for=1h
  done at 11:01
wait 1h
  (missed alarm at 10:01 times=1)
missed.query
  done
  - missed alarm at 10:01 times=1

# Volume stays audible
volume.query
  done volume=70
volume.set
  asked need=volume awaits
answer up=-20
  done volume=50
volume.set to=0
  done volume=10
volume.set up=200
  done volume=100
history.undo
  done
  - changed at 10:00
volume.query
  done volume=10
