# A move keeps the day, takes the nearest reading, and leaves no ghost
reminder.set text=plumber at=18:00 day=01-13
  done
  - reminder plumber -> Wed 01-13 18:00
reminder.change at=7:00?
  done
  - reminder plumber -> Wed 01-13 19:00
reminder.change at=12:30?
  done
  - reminder plumber -> Wed 01-13 12:30
reminder.change at=6:30?
  done
  - reminder plumber -> Wed 01-13 18:30
reminder.change day=01-12
  done
  - reminder plumber -> 18:30
reminder.change at=11:00?
  done
  - reminder plumber -> 23:00
reminder.change at=9:00?
  done
  - reminder plumber -> 21:00
reminder.change at=9:00
  asked need=when problem=in the past awaits
  - reminder plumber -> 21:00
answer day=01-14
  done
  - reminder plumber -> Thu 01-14 21:00
reminder.change by=-90m
  done
  - reminder plumber -> Thu 01-14 19:30
reminder.change for=20m
  done
  - reminder plumber -> 10:20 in 20m
reminder.change by=10m
  done
  - reminder plumber -> 10:30 in 30m
reminder.change by=-30m
  asked need=when problem=in the past awaits
  - reminder plumber -> 10:30 in 30m
reminder.change by=-31m
  asked need=when problem=in the past awaits
  - reminder plumber -> 10:30 in 30m
reminder.change day=01-13
  done
  - reminder plumber -> Wed 01-13 10:30
wait 3d
  Wed 01-13 10:30 reminder plumber
  (missed reminder plumber at Wed 01-13 10:30 times=1)

# Rewording and marking leave the time alone
reminder.change text=x
  not found failed
reminder.set text=plumber lead=about in=1h
  done
  - reminder about plumber -> 11:00 in 1h
reminder.query name=the
  done
  - reminder about plumber -> 11:00 in 1h
reminder.change
  asked need=when awaits
  - reminder about plumber -> 11:00 in 1h
reminder.change text=call_Sam lead=to
  done
  - reminder to call Sam -> 11:00 in 1h
reminder.change important
  done
  - reminder to call Sam important -> 11:00 in 1h
reminder.change important=no
  done
  - reminder to call Sam -> 11:00 in 1h
reminder.change phrase=x
  not possible failed
  - reminder to call Sam -> 11:00 in 1h
item.sound sound=sam
  done
  - reminder to call Sam sound=sam -> 11:00 in 1h
item.sound name=zebra sound=sam
  not found failed
alarm.set at=7:00
  done
  - alarm -> Wed 01-13 07:00
alarm.change persistent
  not possible failed
  - alarm -> Wed 01-13 07:00

# Moving one that has just been said, or that is paused
reminder.set text=a at=10:05
  done
  - reminder a -> 10:05
wait 25m
  10:05 reminder a
reminder.change name=a by=10m
  done
  - reminder a -> 10:35 in 10m
wait 10m
  10:35 reminder a
reminder.change name=a at=11:00
  done
  - reminder a -> 11:00
wait 30m
  11:00 reminder a
reminder.change name=a day=01-13
  done
  - reminder a -> Wed 01-13 11:00
reminder.pause
  done
  - reminder a paused
reminder.change by=1h
  done
  - reminder a -> Wed 01-13 12:00
reminder.change in=1h
  done
  - reminder a -> 12:05 in 1h
reminder.pause
  done
  - reminder a paused in 1h
reminder.change day=01-14
  done
  - reminder a -> Thu 01-14 12:05

# A series at another hour does not repeat a day that has had its turn
reminder.set text=tablets at=11:00 each=day
  done
  - reminder tablets each=day -> 11:00
wait 1h
  11:00 reminder tablets
alert.done
  done
  - reminder tablets each=day -> Wed 01-13 11:00
reminder.change at=12:00
  done
  - reminder tablets each=day -> Wed 01-13 12:00
reminder.change at=13:00 each=week days=tue,wed
  done
  - reminder tablets each=week days=tue,wed -> Wed 01-13 13:00
reminder.change at=10:00
  done
  - reminder tablets each=week days=tue,wed -> Wed 01-13 10:00

# An unanswered occurrence moves with its series if it can, and otherwise goes on asking
reminder.set text=tablets at=11:00 each=day persistent interval=1h
  done
  - reminder tablets interval=1h each=day -> 11:00
wait 1h
  11:00 reminder tablets
reminder.change at=11:30
  done
  - reminder tablets interval=1h each=day -> 11:30
wait 30m
  11:30 reminder tablets
reminder.change at=9:00
  done
  - reminder tablets interval=1h each=day -> 12:30
wait 1h
  12:30 reminder tablets

# Moving one occurrence makes it an item of its own
alarm.set at=7:00 each=day
  done
  - alarm each=day -> Wed 01-13 07:00
alarm.change on=01-14 at=8:00?
  done at Thu 01-14 07:00
  - alarm -> Thu 01-14 08:00
alarm.change order=1 day=01-15 at=9:00
  done at Fri 01-15 07:00
  - alarm -> Fri 01-15 09:00
alarm.change order=1 in=1h
  done at Wed 01-13 07:00
  - alarm -> 11:00 in 1h
alarm.change next by=5m
  done
  - alarm -> 11:05 in 1h5m
wait 4d
  11:05 alarm rings
  (missed alarm at 11:05 times=1)
  Thu 01-14 08:00 alarm rings
  (missed alarm at Thu 01-14 08:00 times=1)
  Fri 01-15 09:00 alarm rings
  (missed alarm at Fri 01-15 09:00 times=1)
  Sat 01-16 07:00 alarm rings
  (missed alarm at Sat 01-16 07:00 times=1)

# Moving the next occurrence, or the open one
reminder.set text=dog at=11:00 each=week days=tue,thu
  done
  - reminder dog each=week days=tue,thu -> 11:00
reminder.change next by=30m
  done at 11:00
  - reminder dog -> 11:30
reminder.cancel order=2
  done
  - reminder dog -> 11:30
wait 2d1h
  Thu 01-14 11:00 reminder dog
reminder.change name=dog in=20m
  done at Thu 01-14 11:00
  - reminder dog -> Thu 01-14 11:20 in 20m
reminder.change order=1 day=01-18
  done at Tue 01-19 11:00
  - reminder dog -> Mon 01-18 11:00
items
  reminder dog each=week days=tue,thu -> Thu 01-21 11:00
  reminder dog -> Thu 01-14 11:20 in 20m
  reminder dog -> Mon 01-18 11:00

# A new day for a weekly or monthly series moves the rule
reminder.set text=bins at=19:00 each=week days=thu times=3
  done
  - reminder bins each=week days=thu times=3 -> Thu 01-14 19:00
wait 3d
  Thu 01-14 19:00 reminder bins
  (missed reminder bins at Thu 01-14 19:00 times=1)
reminder.change day=01-22
  done
  - reminder bins each=week times=2 -> Fri 01-22 19:00
reminder.set text=rent each=month date=1
  done
  - reminder rent each=month date=1 -> Mon 02-01 08:00
reminder.change name=rent day=02-03
  done
  - reminder rent each=month date=3 -> Wed 02-03 08:00

# A shift past midnight takes the days with it
alarm.set at=23:30 each=week days=wed,sat
  done
  - alarm each=week days=wed,sat -> Wed 01-13 23:30
alarm.change by=1h
  done
  - alarm each=week days=sun,thu -> Thu 01-14 00:30
alarm.change by=-2d
  done
  - alarm each=week days=tue,fri -> Fri 01-15 00:30
alarm.change by=-1h
  done
  - alarm each=week days=mon,thu -> Thu 01-14 23:30
reminder.set text=club each=month days=fri nth=-1
  done
  - reminder club each=month days=fri nth=-1 -> Fri 01-29 08:00
reminder.change by=1d
  done
  - reminder club each=month date=30 -> Sat 01-30 08:00

# Changing the repeat, its end or its count
reminder.set text=a at=9:00
  done
  - reminder a -> Wed 01-13 09:00
reminder.change each=day times=5
  done
  - reminder a each=day times=5 -> Wed 01-13 09:00
reminder.skip on=01-17
  skipped at Sun 01-17 09:00
  - reminder a each=day times=5 -> Wed 01-13 09:00
wait 2d
  Wed 01-13 09:00 reminder a
  (missed reminder a at Wed 01-13 09:00 times=1)
  Thu 01-14 09:00 reminder a
  (missed reminder a at Thu 01-14 09:00 times=2)
reminder.change times=3
  done
  - reminder a each=day times=3 -> Fri 01-15 09:00
reminder.change at=8:00
  done
  - reminder a each=day times=3 -> Fri 01-15 08:00
wait 4d
  Fri 01-15 08:00 reminder a
  (missed reminder a at Fri 01-15 08:00 times=3)
  Sat 01-16 08:00 reminder a
  (missed reminder a at Sat 01-16 08:00 times=4)
reminder.set text=b at=9:00 each=day every=2
  done
  - reminder b each=day every=2 -> Tue 01-19 09:00
reminder.change until=01-20
  done
  - reminder b each=day every=2 until=01-20 -> Tue 01-19 09:00
reminder.change until=01-01
  asked need=when problem=in the past awaits
  - reminder b each=day every=2 until=01-20 -> Tue 01-19 09:00
reminder.pause
  done
  - reminder b each=day every=2 until=01-20 paused
reminder.change at=8:00
  done
  - reminder b each=day every=2 until=01-20 -> Tue 01-19 08:00
reminder.pause day=01-19
  done at Tue 01-19 00:00
  - reminder b each=day every=2 until=01-20 paused until Tue 01-19 00:00 -> Tue 01-19 08:00
reminder.change each=once
  done
  - reminder b -> Tue 01-19 08:00

# Moving several, of which one would be in the past, asks nothing
reminder.set text=a at=10:30
  done
  - reminder a -> 10:30
reminder.set text=b at=12:00
  done
  - reminder b -> 12:00
reminder.change all by=-1h
  done
  - reminder b -> 11:00
answer at=13:00
  no question

# A new rule that names its days starts with the first of them, and another from the item's day
reminder.set text=a day=02-04
  done
  - reminder a -> Thu 02-04 08:00
reminder.change each=week
  done
  - reminder a each=week -> Thu 02-04 08:00
reminder.change each=month date=31
  done
  - reminder a each=month date=31 -> Sun 01-31 08:00

# A series with a count that is moved after its last occurrence has one more
reminder.set text=a at=11:00 each=week times=1 persistent interval=1d
  done
  - reminder a interval=24h each=week times=1 -> 11:00
wait 1d
  11:00 reminder a
reminder.change name=a by=1d
  done
  - reminder a interval=24h each=week times=1 -> Wed 01-13 11:00
