# A notice needs a contact, an item and a yes
notice.set name=tablets
  not found
reminder.set text=tablets at=11:00
  done
notice.set name=tablets contact=zoe
  not found problem=no such contact contacts=[Priya]
notice.set name=tablets
  asked need=yes [tell Priya of reminder tablets after 30m]
wait 2h
show
  draft: [tell Priya of reminder tablets after 30m]

# It is not kept for an item that has gone since it was read out
reminder.set text=tablets at=11:00
  done
notice.set
  asked need=yes [tell Priya of reminder tablets after 30m]
reminder.cancel
  done
draft.approve id=draft
  not found

# A name means each item that has it; a notice replaces its like; cancelling asks first
contacts Ann,Bob
reminder.set text=morning_tablets at=8:00 each=day
  done
reminder.set text=evening_tablets at=20:00 each=day
  done
notice.set contact=ann
  asked need=target
notice.set contact=ann all
  asked need=yes [tell Ann of reminder morning tablets after 30m], [tell Ann of reminder evening tablets after 30m]
notice.set contact=ann name=tablets
  asked need=yes [tell Ann of reminder morning tablets after 30m], [tell Ann of reminder evening tablets after 30m]
answer yes
  done [tell Ann of reminder morning tablets after 30m], [tell Ann of reminder evening tablets after 30m]
notice.set contact=ann name=morning for=1h
  asked need=yes [tell Ann of reminder morning tablets after 1h]
answer yes
  done [tell Ann of reminder morning tablets after 1h]
notice.set contact=bob name=morning
  asked need=yes [tell Bob of reminder morning tablets after 30m]
answer yes
  done [tell Bob of reminder morning tablets after 30m]
notice.set contact=bob each=day
  asked need=yes [tell Bob daily at 18:00]
answer yes
  done [tell Bob daily at 18:00]
notice.set contact=bob each=day at=5:00?
  asked need=yes [tell Bob daily at 17:00]
answer yes
  done [tell Bob daily at 17:00]
reminder.change name=evening text=evening_drops
  done
notice.query
  done [tell Ann of reminder morning tablets after 1h], [tell Ann of reminder evening drops after 30m], [tell Bob of reminder morning tablets after 30m], [tell Bob daily at 17:00]
notice.query contact=bob
  done [tell Bob of reminder morning tablets after 30m], [tell Bob daily at 17:00]
notice.query name=morning
  done [tell Ann of reminder morning tablets after 1h], [tell Bob of reminder morning tablets after 30m]
notice.query each=day
  done [tell Bob daily at 17:00]
notice.query contact=zoe
  not found
notice.cancel name=bins
  not found
notice.cancel contact=ann
  asked need=yes [tell Ann of reminder morning tablets after 1h], [tell Ann of reminder evening drops after 30m]
answer yes
  done [tell Ann of reminder morning tablets after 1h], [tell Ann of reminder evening drops after 30m]
notice.cancel id=notice
  done [tell Bob daily at 17:00]
show
  draft: [tell Ann of reminder morning tablets after 30m], [tell Ann of reminder evening tablets after 30m]
  notice: [tell Bob of reminder morning tablets after 30m]

# Unanswered, then answered, each told once; silencing is no answer
given reminder.set text=tablets at=11:00 each=day
given notice.set
wait 1h
alert.stop
  already
wait 40m
  11:30 sends [unanswered to Priya - reminder tablets at 11:00]
alert.done
  done
  11:40 sends [answered to Priya - completed reminder tablets at 11:40]
reminder.done
  done
wait 23h49m
alert.done
  done
wait 1d1m
  Thu 01-14 11:30 sends [unanswered to Priya - reminder tablets at Thu 01-14 11:00]

# A notice goes without a word, and a failure is told at a civil hour
news
given reminder.set text=tablets at=23:00 each=day
given notice.set
wait 13h30m
  23:30 sends [unanswered to Priya - reminder tablets at 23:00]
settle refused
wait 1d
  Wed 01-13 06:00 tells of [unanswered to Priya - reminder tablets at 23:00 of 23:30 refused 23:30]
  Wed 01-13 23:30 sends [unanswered to Priya - reminder tablets at Wed 01-13 23:00]
settle sent
wait 1d
  Thu 01-14 23:30 sends [unanswered to Priya - reminder tablets at Thu 01-14 23:00]

# A snooze puts it off, unless that is undone, or the contact has been told
given reminder.set text=tablets at=11:00 each=day
given notice.set
wait 1h10m
alert.snooze for=1h
  done
wait 1h30m
  12:40 sends [unanswered to Priya - reminder tablets at 11:00]
alert.snooze for=5m
  done
wait 22h30m
alert.snooze for=5h
  done
history.undo
  done - was snoozed
wait 1h
  Wed 01-13 11:30 sends [unanswered to Priya - reminder tablets at Wed 01-13 11:00]

# Dealing with the next occurrence does not answer the last
given reminder.set text=tablets at=11:00 each=day
given notice.set for=20h
wait 3h
alert.snooze name=tablets
  done
history.undo
  done - was snoozed
reminder.skip
  skipped
history.undo
  done - was skipped
reminder.pause
  done
history.undo
  done - was paused
wait 17h
reminder.done
  done
wait 2h
  Wed 01-13 07:00 sends [unanswered to Priya - reminder tablets at 11:00]

# What was snoozed before it was due has all of its time
given reminder.set text=tablets at=11:00 each=day
given notice.set
given alert.snooze name=tablets for=1h
wait 3h
  12:30 sends [unanswered to Priya - reminder tablets at 12:00]

# Nor does snoozing the next one, or going away, end a wait
given reminder.set text=tablets at=11:00 each=day
given notice.set for=3h
wait 3h
given alert.snooze name=tablets
given away.start for=2h
wait 2h
  14:00 sends [unanswered to Priya - reminder tablets at 11:00]

# Undoing something else does not shorten a wait
given reminder.set text=tablets at=11:00
given notice.set
wait 1h
given alert.snooze for=1h
wait 1h
given volume.set to=30
history.undo
  done - was changed
wait 1h
  12:30 sends [unanswered to Priya - reminder tablets at 11:00]

# What was missed before there was a notice is not told, nor is what was only changed along with its item
given reminder.set text=tablets at=11:00 each=day
wait 3h
given reminder.set text=bins at=14:00
given notice.set name=tablets
given reminder.done name=tablets
history.undo
  done - was completed
given reminder.change all important
wait 2h

# Do not disturb holds the reminder, and not the notice
given reminder.set text=tablets at=11:00 each=day
given notice.set
given quiet.start for=3h
wait 4h
  11:30 sends [unanswered to Priya - reminder tablets at 11:00]

# Being away holds both
given reminder.set text=tablets at=11:00 each=day
given reminder.set text=spare_tablets at=11:00
given notice.set name=tablets
given away.start for=5h
wait 6h
  15:30 sends [unanswered to Priya - reminder spare tablets at 15:00]

# After a power cut the late reminder has five minutes to be answered, and a wait that ran out is told at once
given reminder.set text=tablets at=11:00 each=day
given notice.set
off 4h
wait 21h10m
  14:05 sends [unanswered to Priya - reminder tablets at 11:00]
off 2h
  Wed 01-13 13:10 sends [unanswered to Priya - reminder tablets at Wed 01-13 11:00]

# A clock step changes no wait, and an alert that is repeated after a cut starts none
mute
given reminder.set text=tablets at=11:00 each=day
given notice.set
wait 1h10m
clock -2h
wait 30m
  09:30 sends [unanswered to Priya - reminder tablets at 11:00]
off 1m
wait 2h

# A reminder that happens once is watched after it has gone, and a report of it still answers
given reminder.set text=take_tablets at=11:00
given notice.set for=2h
wait 2h30m
show
  notice: [tell Priya of reminder take tablets after 2h]
history.report name=walk
  noted
given volume.set to=30
wait 1h
  13:00 sends [unanswered to Priya - reminder take tablets at 11:00]
notice.query
  not found
wait 3h30m
history.report name=tablets
  noted
  17:00 sends [answered to Priya - completed reminder take tablets at 17:00]
history.undo
  done - was completed
  17:00 sends [unanswered to Priya - reminder take tablets at 11:00]

# But not a report much later
given reminder.set text=tablets at=11:00
given notice.set
wait 7h1s
  11:30 sends [unanswered to Priya - reminder tablets at 11:00]
history.report name=tablets
  noted

# A loop is unanswered from its first prompt, even past its cap, and only its phrase or a stop ends that
given loop.create text=dishes phrase=clean interval=10m cap=2
given notice.set
wait 1h
  10:40 sends [unanswered to Priya - loop #1 dishes at 10:10]
loop.run
  done
wait 10m
history.report name=dishes
  noted
wait 30m
  11:40 sends [unanswered to Priya - loop #1 dishes at 11:10]
loop.run
  done
wait 15m
loop.stop
  done
wait 1h

# Each day's run of a loop that is never answered is told
given loop.create text=dishes phrase=clean interval=6h at=11:00 each=day
given notice.set
wait 2d
  11:30 sends [unanswered to Priya - loop #1 dishes at 11:00]
  Wed 01-13 11:30 sends [unanswered to Priya - loop #1 dishes at Wed 01-13 11:00]
loop.stop phrase=clean
  done
  Thu 01-14 10:00 sends [answered to Priya - completed loop #1 dishes at Thu 01-14 10:00]

# Stopping an alarm answers it
given alarm.set at=11:00 each=day
given notice.set for=4m
wait 1h10m
  11:04 sends [unanswered to Priya - alarm at 11:00]
alert.stop
  done
  11:10 sends [answered to Priya - stopped alarm at 11:10]

# An answer that is undone is none, and the contact hears so
given reminder.set text=tablets at=11:00 each=day
given notice.set
wait 1h10m
alert.done
  done
history.undo
  done - was completed
wait 30m
  11:30 sends [unanswered to Priya - reminder tablets at 11:00]
alert.done
  done
  11:40 sends [answered to Priya - completed reminder tablets at 11:40]
given volume.set to=30
history.undo
  done - was changed
history.undo
  done - was completed
  11:40 sends [unanswered to Priya - reminder tablets at 11:00]

# Deleting, pausing or moving what is open ends the wait; other edits do not
given reminder.set text=tablets at=11:00
given notice.set
wait 1h10m
reminder.change name=tablets text=drops persistent
  done
wait 20m
  11:30 sends [unanswered to Priya - reminder tablets at 11:00]
reminder.change name=drops at=13:00
  done
  11:30 sends [answered to Priya - changed reminder tablets at 11:30]
wait 2h
  13:30 sends [unanswered to Priya - reminder drops at 13:00]
reminder.pause name=drops
  done
  13:30 sends [answered to Priya - paused reminder drops at 13:30]
reminder.resume name=drops
  done
wait 1h
  14:05 sends [unanswered to Priya - reminder drops at 13:35]
reminder.cancel name=drops
  done
  14:30 sends [answered to Priya - deleted reminder drops at 14:30]
notice.query
  not found
given notice.set each=day
history.undo
  done - was deleted
  14:30 sends [unanswered to Priya - reminder drops at 13:35]
notice.query
  done [tell Priya of reminder drops after 30m], [tell Priya daily at 18:00]

# One occurrence that is moved is still watched, and a new reminder is not
given reminder.set text=tablets at=11:00 each=day
given notice.set
reminder.change on=01-12 at=12:00
  done
given reminder.set text=bins at=11:00
wait 2h40m
  12:30 sends [unanswered to Priya - reminder tablets at 12:00]
alert.done
  done
  12:40 sends [answered to Priya - completed reminder tablets at 12:40]

# A notice that is set or changed in the middle of a wait takes it up
given reminder.set text=tablets at=11:00 each=day persistent interval=6h
wait 1h10m
given notice.set for=5h
wait 10m
given notice.set for=1h
wait 1h
  12:00 sends [unanswered to Priya - reminder tablets at 11:00]
given notice.set for=2h
wait 3h

# A wait longer than the reminder's rhythm runs from the first that was unanswered
given reminder.set text=tablets at=11:00 each=day
given notice.set for=36h
wait 2d
  Wed 01-13 23:00 sends [unanswered to Priya - reminder tablets at 11:00]

# The daily notice counts what is unanswered, and names nothing
given notice.set each=day
wait 1d
  18:00 sends [daily to Priya]
given reminder.set text=tablets at=11:00 each=day
given alarm.set at=12:00
given timer.start for=1m
wait 1d
  Wed 01-13 18:00 sends [daily to Priya unanswered=2 last used Wed 01-13 10:00]
wait 3h
history.report name=tablets
  done
wait 21h
  Thu 01-14 18:00 sends [daily to Priya last used Thu 01-14 13:00]
wait 1h
alert.done
  done
history.undo
  done - was completed
wait 1d
  Fri 01-15 18:00 sends [daily to Priya unanswered=1 last used Fri 01-15 11:00]

# What has only just spoken is left for the next day's
given reminder.set text=tablets at=17:30
given reminder.set text=drops at=17:31
given reminder.set text=cream at=17:32
given notice.set each=day
wait 3d
  18:00 sends [daily to Priya unanswered=1 last used 10:00]
  Wed 01-13 18:00 sends [daily to Priya unanswered=2 last used 10:00]
  Thu 01-14 18:00 sends [daily to Priya last used 10:00]

# All is not well with what was held back or fell due in a power cut
given reminder.set text=tablets at=17:30 each=day
given notice.set each=day
given quiet.start for=9h
wait 9h
  18:00 sends [daily to Priya unanswered=1 last used 10:00]
alert.done
  done
off 1d
  Wed 01-13 19:00 sends [daily to Priya unanswered=1 last used 19:00]

# Nor with a loop that has been asking for days, or one whose first run went unanswered
given loop.create text=dishes phrase=clean interval=6h
given notice.set each=day
wait 2d9h
  18:00 sends [daily to Priya unanswered=1 last used 10:00]
  Wed 01-13 18:00 sends [daily to Priya unanswered=1 last used 10:00]
  Thu 01-14 18:00 sends [daily to Priya unanswered=1 last used 10:00]
loop.stop
  done
loop.change cap=1 interval=1m
  done
loop.run
  done
wait 5m
loop.run
  done
wait 1m
loop.stop
  done
wait 1d
  Fri 01-15 18:00 sends [daily to Priya unanswered=1 last used Thu 01-14 19:06]

# A snooze is no answer
given reminder.set text=tablets at=11:00
given notice.set each=day
wait 1h
alert.snooze for=8h
  done
wait 7h
  18:00 sends [daily to Priya unanswered=1 last used 11:00]

# Deleting a reminder that was ignored does not make all well; stopping an alarm does
given reminder.set text=tablets at=11:00 each=day
given alarm.set at=14:00
given notice.set each=day
wait 3h
reminder.cancel name=tablets
  done
wait 1h1m
alert.stop
  done
wait 5h
  18:00 sends [daily to Priya unanswered=1 last used 14:01]

# A daily notice that is late covers all the time since the last
given notice.set each=day
given reminder.set text=tablets at=19:00
wait 11h
  18:00 sends [daily to Priya last used 10:00]
off 2d
  Thu 01-14 21:00 sends [daily to Priya unanswered=1 last used 10:00]

# There is none while the household is away
given notice.set each=day
given away.start for=2d
wait 3d
  Thu 01-14 18:00 sends [daily to Priya last used 10:00]

# It keeps to the local hour, and a clock that goes back sends no day's twice
given volume.set to=30
given notice.set each=day
wait 9h
  18:00 sends [daily to Priya last used 10:00]
clock -3h
wait 3h
zone America/Chicago
wait 1d
  Wed 01-13 18:00 sends [daily to Priya last used 09:00]

# A clock that was days ahead does not silence it, or make up a use
clock 5d
given volume.set to=30
given notice.set each=day
wait 9h
  Sun 01-17 18:00 sends [daily to Priya last used Sun 01-17 10:00]
clock -5d
wait 1d
  Wed 01-13 18:00 sends [daily to Priya]

# It covers a day, and no loop that has yet to ask
given reminder.set text=bins at=11:00
wait 1d
given reminder.set text=tablets at=11:00
given loop.create text=dishes phrase=clean interval=20h
given notice.set each=day
wait 9h
  Wed 01-13 18:00 sends [daily to Priya unanswered=1 last used Wed 01-13 10:00]
given notice.set each=day at=20:00
wait 2h
  Wed 01-13 20:00 sends [daily to Priya unanswered=1 last used Wed 01-13 10:00]
