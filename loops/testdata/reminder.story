# A missing detail is asked for, and a query or stop in between leaves the question standing
reminder.set
  asked need=text awaits
answer text=dentist lead=about
  asked need=when awaits
clock.time
  done volume=70
none
  not understood need=when failed awaits
list.unknown
  not understood need=when failed awaits
item.unknown
  not understood need=when failed awaits
answer in=20m
  done
  - reminder about dentist -> 10:20 in 20m
timer.start for=1s
  done
  - timer long=1s -> 10:00:01 in 1s
alarm.set day=01-13
  asked need=when awaits
wait 1s
  10:00:01 timer long=1s rings
alert.stop
  done
  - timer long=1s ringing
answer at=7:00
  done
  - alarm -> Wed 01-13 07:00
reminder.set text=bins day=01-12
  asked need=when awaits
answer at=9:00
  asked need=when problem=in the past awaits
answer day=01-14
  done
  - reminder bins -> Thu 01-14 08:00

# A bare hour is the next such hour, and on another day a waking one
reminder.set text=a at=9:00?
  done
  - reminder a -> 21:00
reminder.set text=b at=11:00?
  done
  - reminder b -> 11:00
reminder.set text=c at=10:00
  done
  - reminder c -> Wed 01-13 10:00
reminder.set text=d at=3:00? day=01-13
  done
  - reminder d -> Wed 01-13 15:00
reminder.set text=e at=7:00? day=01-13
  done
  - reminder e -> Wed 01-13 07:00
reminder.set text=f at=8:00? day=01-12
  done
  - reminder f -> 20:00
reminder.set text=g at=4:00? each=day
  done
  - reminder g each=day -> 16:00
reminder.set text=h at=7:00? each=day
  done
  - reminder h each=day -> 19:00
reminder.set text=i at=9:00? each=week days=mon
  done
  - reminder i each=week days=mon -> Mon 01-18 09:00
reminder.set text=j in=1h each=day
  done
  - reminder j each=day -> 11:00

# What is not on the clock or the calendar, or too far off, is refused
reminder.set text=a at=24:00
  not understood failed
reminder.set text=a day=02-30
  not understood failed
reminder.set text=a day=3000-01-01
  not understood failed
reminder.set text=a day=1899-12-31
  not understood failed
reminder.set text=a day=1900-01-01
  asked need=when problem=in the past awaits
reminder.set text=a day=2999-12-31
  done
  - reminder a -> Tue 2999-12-31 08:00
reminder.set text=a in=18250d
  done
  - reminder a -> Wed 2076-12-30 10:00 in 438000h
reminder.set text=a in=18250d1s
  too long failed
reminder.set text=a in=-1s
  too short failed
reminder.set text=a each=fortnight
  not understood failed
reminder.set text=a each=month date=32
  not understood failed
reminder.set text=a each=day times=-1
  not understood failed
reminder.set text=a each=day until=01-11
  asked need=when problem=in the past awaits

# Saying the same reminder twice makes one
alarm.set at=7:00 each=day
  done
  - alarm each=day -> Wed 01-13 07:00
alarm.set at=7:00 each=day
  already
  - alarm each=day -> Wed 01-13 07:00
alarm.set at=7:00
  done
  - alarm -> Wed 01-13 07:00
alarm.set at=19:00
  done
  - alarm -> 19:00
alarm.set at=7:00 text=gym
  done
  - alarm gym -> Wed 01-13 07:00
reminder.set text=Call_mum at=18:00
  done
  - reminder Call mum -> 18:00
reminder.set text=call_mum at=18:00
  already
  - reminder Call mum -> 18:00
reminder.set text=call_mum at=18:00 important
  done
  - reminder call mum important -> 18:00
reminder.set text=call_mum in=8h
  done
  - reminder call mum -> 18:00 in 8h

# A reminder that was said can be snoozed for an hour, but is no longer listed
reminder.set text=plumber at=11:00
  done
  - reminder plumber -> 11:00
wait 90m
  11:00 reminder plumber
reminder.query
  not found failed
reminder.query name=plumber
  not found failed
item.pause name=plumber
  not possible failed
  - reminder plumber
alert.snooze
  done at 11:40
  - reminder plumber -> 11:40
wait 69m
  11:40 reminder plumber
alert.snooze at=13:00
  done at 13:00
  - reminder plumber -> 13:00
alert.snooze name=plumber day=01-01
  asked need=when problem=in the past awaits
  - reminder plumber -> 13:00
answer in=1h
  done at 13:39
  - reminder plumber -> 13:39
wait 2h
  13:39 reminder plumber
  (missed reminder plumber at 11:00 times=1)
alert.snooze
  not found failed

# Snoozing what is not yet due
alarm.set at=7:00 each=day text=wake
  done
  - alarm wake each=day -> Wed 01-13 07:00
alert.snooze name=wake for=30m
  done at Wed 01-13 07:30
  - alarm wake each=day -> Wed 01-13 07:30
alert.snooze name=cat
  not found failed
wait 22h
  Wed 01-13 07:30 alarm wake rings
  (missed alarm wake at Wed 01-13 07:00 times=1)
item.pause
  done
  - alarm wake each=day paused
alert.snooze name=wake
  not possible failed
  - alarm wake each=day paused
alert.snooze name=wake for=8d
  too long failed

# Keep reminding me
reminder.set text=tablets persistent
  done
  - reminder tablets interval=5m -> 10:05 in 5m
wait 11m
  10:05 reminder tablets
  10:10 reminder tablets
reminder.change interval=20m
  done
  - reminder tablets interval=20m -> 10:31 in 20m
wait 20m
  10:31 reminder tablets
reminder.change persistent=no
  done
  - reminder tablets
wait 30m
item.change persistent
  done
  - reminder tablets interval=5m -> 11:06 in 5m
wait 5m
  11:06 reminder tablets
alert.snooze at=12:00
  done at 12:00
  - reminder tablets interval=5m -> 12:00 in 54m
reminder.change interval=1h
  done
  - reminder tablets interval=1h -> 12:00 in 54m
wait 2h
  12:00 reminder tablets
  13:00 reminder tablets
alert.done
  done
  - reminder tablets interval=1h
wait 1d

# A snooze outlasts the end of asking
reminder.set text=tablets persistent interval=10m at=11:00 louder=3
  done
  - reminder tablets interval=10m louder=3 -> 11:00
wait 1h
  11:00 reminder tablets
alert.snooze for=30m
  done at 11:30
  - reminder tablets interval=10m louder=3 -> 11:30
reminder.change persistent=no
  done
  - reminder tablets -> 11:30
wait 1h
  11:30 reminder tablets

# A bare done is for what spoke last
reminder.set text=cat in=1m
  done
  - reminder cat -> 10:01 in 1m
reminder.set text=bins in=2m
  done
  - reminder bins -> 10:02 in 2m
reminder.set text=post in=2m
  done
  - reminder post -> 10:02 in 2m
loop.create interval=3m text=water phrase=drunk
  done
  - loop #1 water phrase=drunk interval=3m running -> 10:03 in 3m
wait 3m
  10:01 reminder cat
  10:02 reminder bins
  10:02 reminder post
  10:03 loop #1 water
alert.done
  asked need=target awaits
  - reminder bins
  - reminder post
answer name=post
  done
  - reminder post
alert.done
  done
  - reminder bins
reminder.done
  done
  - reminder cat
alert.done
  not possible failed
  - loop #1 water phrase=drunk interval=3m running -> 10:06 in 3m

# Done is for the open occurrence, else the last, else the next
reminder.set text=tablets at=11:00 each=day
  done
  - reminder tablets each=day -> 11:00
wait 1h
  11:00 reminder tablets
reminder.done
  done
  - reminder tablets each=day -> Wed 01-13 11:00
wait 12h30m
reminder.done
  done
  - reminder tablets each=day -> Wed 01-13 11:00
wait 1h
reminder.done
  done at Wed 01-13 11:00
  - reminder tablets each=day -> Thu 01-14 11:00
wait 2d
  Thu 01-14 11:00 reminder tablets
  (missed reminder tablets at Thu 01-14 11:00 times=1)
missed.query
  done
  - missed reminder tablets at Thu 01-14 11:00 times=1
reminder.set text=bins at=20:00 each=week days=fri
  done
  - reminder bins each=week days=fri -> Fri 01-15 20:00
wait 23h
  Fri 01-15 11:00 reminder tablets
  (missed reminder tablets at Fri 01-15 11:00 times=1)
  Fri 01-15 20:00 reminder bins
  (missed reminder bins at Fri 01-15 20:00 times=1)
reminder.done name=bins
  done
  - reminder bins each=week days=fri -> Fri 01-22 20:00
wait 1h
missed.query
  done
  - missed reminder tablets at Fri 01-15 11:00 times=1

# Half way between two occurrences, done is for the next
reminder.set text=plants at=11:00 each=day every=2
  done
  - reminder plants each=day every=2 -> 11:00
wait 1d59m
  11:00 reminder plants
  (missed reminder plants at 11:00 times=1)
reminder.done
  done
  - reminder plants each=day every=2 -> Thu 01-14 11:00
wait 1m
reminder.done
  done at Thu 01-14 11:00
  - reminder plants each=day every=2 -> Sat 01-16 11:00

# Done or skip on what happens once removes it
reminder.set text=a at=12:00
  done
  - reminder a -> 12:00
reminder.set text=b in=1h
  done
  - reminder b -> 11:00 in 1h
reminder.set text=c in=1m persistent
  done
  - reminder c interval=5m -> 10:01 in 1m
reminder.set text=d in=2h
  done
  - reminder d -> 12:00 in 2h
reminder.done name=a
  done at 12:00
  - reminder a
reminder.pause name=b
  done
  - reminder b paused in 1h
reminder.done name=b
  done
  - reminder b
wait 1m
  10:01 reminder c
reminder.skip name=c
  skipped at 10:06
  - reminder c interval=5m
reminder.skip name=d
  skipped at 12:00
  - reminder d
items

# A report finishes the reminder that is near, never the evening's from the morning
reminder.set text=take_tablets at=20:00 each=day
  done
  - reminder take tablets each=day -> 20:00
reminder.set text=feed_cat at=11:00
  done
  - reminder feed cat -> 11:00
reminder.set text=bins at=10:00 each=week days=thu
  done
  - reminder bins each=week days=thu -> Thu 01-14 10:00
history.report name=tablets text=I_took_them
  noted
history.report name=feed_dog text=I_fed_the_dog
  noted
history.report name=feed_the_fat_cat text=I_fed_him
  done at 11:00
  - reminder feed cat
history.report name=the
  not understood failed
history.report name=bins text=bins_out
  noted
wait 4h
history.report name=tablets text=I_took_them
  done at 20:00
  - reminder take tablets each=day -> Wed 01-13 20:00
wait 2h
history.report name=bins text=bins_out
  done at Thu 01-14 10:00
  - reminder bins each=week days=thu -> Thu 01-21 10:00
reminder.pause name=tablets
  done
  - reminder take tablets each=day paused
history.report name=tablets text=I_took_them
  noted

# A report goes to the nearest of two reminders, and settles one that was missed
reminder.set text=tablets at=11:00 each=day
  done
  - reminder tablets each=day -> 11:00
reminder.set text=tablets at=17:00 each=day
  done
  - reminder tablets each=day -> 17:00
wait 90m
  11:00 reminder tablets
history.report name=tablets text=one
  done
  - reminder tablets each=day -> Wed 01-13 11:00
wait 2h
history.report name=tablets text=two
  noted
wait 1h
history.report name=tablets text=two
  done at 17:00
  - reminder tablets each=day -> Wed 01-13 17:00
wait 23h
  Wed 01-13 11:00 reminder tablets
  (missed reminder tablets at Wed 01-13 11:00 times=1)
history.report name=tablets text=three
  done
  - reminder tablets each=day -> Thu 01-14 11:00
missed.query
  not found failed
wait 5h
  Wed 01-13 17:00 reminder tablets
  (missed reminder tablets at Wed 01-13 17:00 times=1)
history.report name=tablets text=four
  done
  - reminder tablets each=day -> Thu 01-14 17:00

# Finding by some of the words, by time and by day
reminder.set text=call_plumber at=18:00
  done
  - reminder call plumber -> 18:00
reminder.set text=call_mum at=6:00 each=week days=thu,sat
  done
  - reminder call mum each=week days=thu,sat -> Thu 01-14 06:00
reminder.set text=pay_rent day=01-20
  done
  - reminder pay rent -> Wed 01-20 08:00
reminder.set text=pay_tax in=30m
  done
  - reminder pay tax -> 10:30 in 30m
reminder.query name=call_the_plumber
  done
  - reminder call plumber -> 18:00
reminder.query name=ring_plumber
  done problem=near match
  - reminder call plumber -> 18:00
reminder.query name=call_rent
  done problem=near match
  - reminder pay rent -> Wed 01-20 08:00
reminder.query name=call_pay
  done problem=near match
  - reminder pay tax -> 10:30 in 30m
  - reminder pay rent -> Wed 01-20 08:00
reminder.query name=zebra
  not found failed
reminder.query of=6:00?
  done
  - reminder call plumber -> 18:00
  - reminder call mum each=week days=thu,sat -> Thu 01-14 06:00
reminder.query of=6:00
  done
  - reminder call mum each=week days=thu,sat -> Thu 01-14 06:00
reminder.query of=10:30
  done
  - reminder pay tax -> 10:30 in 30m
reminder.query name=call of=6:30
  not found failed
reminder.query on=01-12
  done
  - reminder pay tax -> 10:30 in 30m
  - reminder call plumber -> 18:00
reminder.query on=01-16
  done
  - reminder call mum each=week days=thu,sat -> Sat 01-16 06:00
reminder.query on=01-17 through=01-20
  done
  - reminder pay rent -> Wed 01-20 08:00
reminder.query on=01-13
  not found failed
reminder.cancel name=ring_plumber
  asked need=yes problem=near match awaits
  - reminder call plumber -> 18:00
answer yes
  done
  - reminder call plumber -> 18:00
reminder.cancel name=phone_mum next
  asked need=yes problem=near match awaits
  - reminder call mum each=week days=thu,sat -> Thu 01-14 06:00
answer yes
  skipped at Thu 01-14 06:00
  - reminder call mum each=week days=thu,sat -> Sat 01-16 06:00

# Among items of one name, those still to come are meant
reminder.set text=call in=1m
  done
  - reminder call -> 10:01 in 1m
reminder.set text=call in=1h
  done
  - reminder call -> 11:00 in 1h
wait 1m
  10:01 reminder call
reminder.change name=call by=1h
  done
  - reminder call -> 12:00 in 1h59m
reminder.done name=call
  done
  - reminder call

# It means what was last spoken of, or the one thing that rings
reminder.set text=a at=12:00
  done
  - reminder a -> 12:00
alarm.set at=10:05
  done
  - alarm -> 10:05
item.change by=1m
  done
  - alarm -> 10:06
reminder.query
  done
  - reminder a -> 12:00
item.cancel next
  done
  - reminder a -> 12:00
alarm.set at=7:00
  done
  - alarm -> Wed 01-13 07:00
item.query
  done
  - alarm -> 10:06
  - alarm -> Wed 01-13 07:00
item.cancel
  asked need=target awaits
  - alarm -> 10:06
  - alarm -> Wed 01-13 07:00
wait 6m
  10:06 alarm rings
alarm.skip next
  skipped at Wed 01-13 07:00
  - alarm
alarm.cancel
  done
  - alarm ringing

# Only five are named, and an answer chooses among all that were meant
timer.start for=6m
  done
  - timer long=6m -> 10:06 in 6m
timer.start for=5m
  done
  - timer long=5m -> 10:05 in 5m
timer.start for=4m
  done
  - timer long=4m -> 10:04 in 4m
timer.start for=3m
  done
  - timer long=3m -> 10:03 in 3m
timer.start for=2m
  done
  - timer long=2m -> 10:02 in 2m
timer.start for=1m
  done
  - timer long=1m -> 10:01 in 1m
timer.start for=7m
  done
  - timer long=7m -> 10:07 in 7m
item.query
  done count=7
  - timer long=1m -> 10:01 in 1m
  - timer long=2m -> 10:02 in 2m
  - timer long=3m -> 10:03 in 3m
  - timer long=4m -> 10:04 in 4m
  - timer long=5m -> 10:05 in 5m
timer.pause order=1
  done
  - timer long=6m paused in 6m
timer.pause
  asked need=target count=6 awaits
  - timer long=5m -> 10:05 in 5m
  - timer long=4m -> 10:04 in 4m
  - timer long=3m -> 10:03 in 3m
  - timer long=2m -> 10:02 in 2m
  - timer long=1m -> 10:01 in 1m
answer order=-1
  done
  - timer long=7m paused in 7m
timer.adjust order=2
  asked need=shift awaits
  - timer long=5m -> 10:05 in 5m
answer by=1m
  done
  - timer long=5m -> 10:06 in 6m
timer.adjust all by=1m
  done count=7
  - timer long=6m paused in 7m
  - timer long=5m -> 10:07 in 7m
  - timer long=4m -> 10:05 in 5m
  - timer long=3m -> 10:04 in 4m
  - timer long=2m -> 10:03 in 3m

# Midnight belongs to the day that it begins
reminder.set text=a at=0:00 each=day
  done
  - reminder a each=day -> Wed 01-13 00:00
reminder.query on=01-12
  not found failed
reminder.query on=01-14
  done
  - reminder a each=day -> Thu 01-14 00:00

# Nobody means the small hours by every day at four
wait 7h
reminder.set text=a at=4:00? each=day
  done
  - reminder a each=day -> Wed 01-13 16:00

# One that is still asking when its next occurrence comes was missed
reminder.set text=tablets at=11:00 each=day persistent interval=10h
  done
  - reminder tablets interval=10h each=day -> 11:00
wait 25h
  11:00 reminder tablets
  21:00 reminder tablets
  Wed 01-13 07:00 reminder tablets
  (missed reminder tablets at 11:00 times=1)
  Wed 01-13 11:00 reminder tablets
