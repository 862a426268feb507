# Every other day, three times
reminder.set text=a at=9:00 each=day every=2 times=3
  done
  - reminder a each=day every=2 times=3 -> Wed 01-13 09:00
wait 9d
  Wed 01-13 09:00 reminder a
  (missed reminder a at Wed 01-13 09:00 times=1)
  Fri 01-15 09:00 reminder a
  (missed reminder a at Fri 01-15 09:00 times=2)
  Sun 01-17 09:00 reminder a
  (missed reminder a at Sun 01-17 09:00 times=3)

# Chosen days of every other week, with an end
alarm.set at=9:00 each=week every=2 days=mon,sun until=02-01
  done
  - alarm each=week every=2 days=sun,mon until=02-01 -> Sun 01-17 09:00
wait 30d
  Sun 01-17 09:00 alarm rings
  (missed alarm at Sun 01-17 09:00 times=1)
  Mon 01-25 09:00 alarm rings
  (missed alarm at Mon 01-25 09:00 times=2)
  Sun 01-31 09:00 alarm rings
  (missed alarm at Sun 01-31 09:00 times=3)

# Every week keeps today's weekday, even if its hour has gone
reminder.set text=a at=9:00 each=week
  done
  - reminder a each=week -> Tue 01-19 09:00
reminder.set text=b at=9:00 each=month
  done
  - reminder b each=month date=12 -> Fri 02-12 09:00
reminder.set text=c at=9:00 each=year
  done
  - reminder c each=year -> Wed 2028-01-12 09:00
reminder.set text=d at=9:00 each=month date=5 every=3
  done
  - reminder d each=month every=3 date=5 -> Fri 02-05 09:00
reminder.set text=e at=9:00 each=day every=3
  done
  - reminder e each=day every=3 -> Wed 01-13 09:00
reminder.set text=f at=9:00 each=week day=01-14
  done
  - reminder f each=week -> Thu 01-14 09:00
reminder.set text=g each=month date=13
  done
  - reminder g each=month date=13 -> Wed 01-13 08:00

# The 31st falls on a shorter month's last day
reminder.set text=rent each=month day=01-31
  done
  - reminder rent each=month date=31 -> Sun 01-31 08:00
reminder.skip
  skipped at Sun 01-31 08:00
  - reminder rent each=month date=31 -> Sun 02-28 08:00
reminder.skip
  skipped at Sun 02-28 08:00
  - reminder rent each=month date=31 -> Wed 03-31 08:00
reminder.skip
  skipped at Wed 03-31 08:00
  - reminder rent each=month date=31 -> Fri 04-30 08:00
reminder.change each=month date=-1
  done
  - reminder rent each=month date=-1 -> Fri 04-30 08:00

# By weekday of the month
reminder.set text=club each=month days=fri nth=-1
  done
  - reminder club each=month days=fri nth=-1 -> Fri 01-29 08:00
reminder.skip
  skipped at Fri 01-29 08:00
  - reminder club each=month days=fri nth=-1 -> Fri 02-26 08:00
reminder.change each=month days=mon nth=2
  done
  - reminder club each=month days=mon nth=2 -> Mon 02-08 08:00

# A leap day falls on the 28th in other years
reminder.set text=birthday each=year day=2024-02-29
  done
  - reminder birthday each=year -> Sun 02-28 08:00
reminder.skip
  skipped at Sun 02-28 08:00
  - reminder birthday each=year -> Tue 2028-02-29 08:00
reminder.skip
  skipped at Tue 2028-02-29 08:00
  - reminder birthday each=year -> Wed 2029-02-28 08:00
reminder.set text=tax each=year every=2 day=2026-03-29
  done
  - reminder tax each=year every=2 -> Wed 2028-03-29 08:00
reminder.set text=mot each=year every=2 day=2025-02-20
  done
  - reminder mot each=year every=2 -> Sat 02-20 08:00
reminder.skip name=mot
  skipped at Sat 02-20 08:00
  - reminder mot each=year every=2 -> Tue 2029-02-20 08:00

# A time that spring skips happens when the gap ends, and a length is elapsed time
clock 60d
reminder.set text=stove at=2:30 each=day
  done
  - reminder stove each=day -> Sun 03-14 03:00
timer.start for=24h
  done
  - timer long=24h -> Sun 03-14 11:00 in 24h
wait 2d
  Sun 03-14 03:00 reminder stove
  (missed reminder stove at Sun 03-14 03:00 times=1)
  Sun 03-14 11:00 timer long=24h rings
  (missed timer long=24h at Sun 03-14 11:00 times=1)
  Mon 03-15 02:30 reminder stove
  (missed reminder stove at Mon 03-15 02:30 times=2)

# A time that autumn repeats happens once, the first time
clock 298d
reminder.set text=stove at=1:30 each=day
  done
  - reminder stove each=day -> Sun 11-07 01:30
wait 14h45m
  Sun 11-07 01:30 reminder stove
timer.start for=1h
  done
  - timer long=1h -> Sun 11-07 01:45 in 1h
wait 1h
  (missed reminder stove at Sun 11-07 01:30 times=1)
  Sun 11-07 01:45 timer long=1h rings

# A gap that ends at midnight moves an occurrence into the next day
zone America/Nuuk
clock 74d
reminder.set text=lock at=23:30 each=day
  done
  - reminder lock each=day -> Sun 03-28 00:00
reminder.skip
  skipped at Sun 03-28 00:00
  - reminder lock each=day -> Sun 03-28 23:30
history.undo
  done count=1
  - reminder lock each=day -> Sun 03-28 00:00
  - skipped reminder lock at Sat 03-27 13:00
wait 11h
  Sun 03-28 00:00 reminder lock
  (missed reminder lock at Sun 03-28 00:00 times=1)

# Skipping the next, a day and a range
alarm.set at=7:00 each=day text=wake
  done
  - alarm wake each=day -> Wed 01-13 07:00
alarm.skip name=wake next
  skipped at Wed 01-13 07:00
  - alarm wake each=day -> Thu 01-14 07:00
alarm.skip on=01-15
  skipped at Fri 01-15 07:00
  - alarm wake each=day -> Thu 01-14 07:00
alarm.cancel on=01-17 through=01-19
  skipped at Sun 01-17 07:00
  - alarm wake each=day -> Thu 01-14 07:00
alarm.cancel next
  skipped at Thu 01-14 07:00
  - alarm wake each=day -> Sat 01-16 07:00
wait 8d
  Sat 01-16 07:00 alarm wake rings
  (missed alarm wake at Sat 01-16 07:00 times=1)
  Wed 01-20 07:00 alarm wake rings
  (missed alarm wake at Wed 01-20 07:00 times=2)
alarm.pause
  done
  - alarm wake each=day paused
alarm.skip
  not possible failed
  - alarm wake each=day paused
alarm.resume
  done
  - alarm wake each=day -> Thu 01-21 07:00
alarm.skip on=01-21 through=2028-03-01
  not possible failed
  - alarm wake each=day -> Thu 01-21 07:00
alarm.skip on=01-21 through=2028-02-18
  skipped at Thu 01-21 07:00
  - alarm wake each=day -> Sat 2028-02-19 07:00
alarm.skip on=2028-02-19
  not possible failed
  - alarm wake each=day -> Sat 2028-02-19 07:00
alarm.skip on=2028-02-20
  not possible failed
  - alarm wake each=day -> Sat 2028-02-19 07:00

# Pausing a series
reminder.set text=dog at=0:00 each=day
  done
  - reminder dog each=day -> Wed 01-13 00:00
reminder.pause day=01-15
  done at Fri 01-15 00:00
  - reminder dog each=day paused until Fri 01-15 00:00 -> Fri 01-15 00:00
wait 3d
  Fri 01-15 00:00 reminder dog
  (missed reminder dog at Fri 01-15 00:00 times=1)
reminder.pause
  done
  - reminder dog each=day paused
reminder.pause
  already
  - reminder dog each=day paused
wait 2d
reminder.pause for=3d
  done at Wed 01-20 10:00
  - reminder dog each=day paused until Wed 01-20 10:00 -> Thu 01-21 00:00
reminder.resume
  done
  - reminder dog each=day -> Mon 01-18 00:00
reminder.pause day=01-01
  asked need=when problem=in the past awaits
reminder.pause for=1h
  done at Sun 01-17 11:00
  - reminder dog each=day paused until Sun 01-17 11:00 -> Mon 01-18 00:00
wait 1h
reminder.resume
  already
  - reminder dog each=day -> Mon 01-18 00:00

# What happens once is put off by a pause, never lost
reminder.set text=a at=18:00
  done
  - reminder a -> 18:00
reminder.pause day=01-14
  done at Thu 01-14 00:00
  - reminder a paused until Thu 01-14 00:00 -> Thu 01-14 18:00
reminder.resume
  done
  - reminder a -> 18:00
reminder.pause at=19:00
  done at 19:00
  - reminder a paused until 19:00 -> 19:00
reminder.pause at=17:00
  done at 17:00
  - reminder a paused until 17:00 -> 18:00
reminder.pause
  done
  - reminder a paused
wait 9h
reminder.resume
  done
  - reminder a -> 18:00
  19:00 reminder a late 1h
reminder.set text=b in=1h
  done
  - reminder b -> 20:00 in 1h
reminder.pause name=b for=3h
  done at 22:00
  - reminder b paused until 22:00 -> 22:00 in 3h
reminder.pause name=b
  done
  - reminder b paused in 1h
reminder.resume name=b
  done
  - reminder b -> 20:00 in 1h
reminder.pause name=b day=01-14
  done at Thu 01-14 00:00
  - reminder b paused until Thu 01-14 00:00 -> Thu 01-14 20:00 in 49h
wait 2d2h
  (missed reminder a at 18:00 times=1)
  Thu 01-14 20:00 reminder b
  (missed reminder b at Thu 01-14 20:00 times=1)

# Pausing a snoozed reminder keeps the snooze
reminder.set text=a at=10:01
  done
  - reminder a -> 10:01
wait 1m
  10:01 reminder a
alert.snooze for=30m
  done at 10:31
  - reminder a -> 10:31
reminder.pause
  done
  - reminder a paused in 30m
wait 1h
reminder.resume
  done
  - reminder a -> 11:31 in 30m
