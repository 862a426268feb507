# A notice needs a contact, an item and a yes
notice.set name=tablets
reminder.set text=tablets at=11:00
notice.set name=tablets contact=zoe
notice.set name=tablets
wait 2h
show

# It is not kept for an item that has gone since it was read out
reminder.set text=tablets at=11:00
notice.set
reminder.cancel
draft.approve id=draft

# A name means each item that has it; a notice replaces its like; cancelling asks first
contacts Ann,Bob
reminder.set text=morning_tablets at=8:00 each=day
reminder.set text=evening_tablets at=20:00 each=day
notice.set contact=ann
notice.set contact=ann name=tablets
answer yes
notice.set contact=ann name=morning for=1h
answer yes
notice.set contact=bob name=morning
answer yes
notice.set contact=bob each=day
answer yes
notice.set contact=bob each=day at=5:00?
answer yes
reminder.change name=evening text=evening_drops
notice.query
notice.query contact=bob
notice.query name=morning
notice.query each=day
notice.query contact=zoe
notice.cancel name=bins
notice.cancel contact=ann
answer yes
notice.cancel id=notice
show

# Unanswered, then answered, each told once; silencing is no answer
given reminder.set text=tablets at=11:00 each=day
given notice.set
wait 1h
alert.stop
wait 40m
alert.done
reminder.done
wait 23h49m
alert.done
wait 1d1m

# A notice goes without a word, and a failure is told at a civil hour
news
given reminder.set text=tablets at=23:00 each=day
given notice.set
wait 13h30m
settle refused
wait 1d
settle sent
wait 1d

# A snooze puts it off, unless that is undone, or the contact has been told
given reminder.set text=tablets at=11:00 each=day
given notice.set
wait 1h10m
alert.snooze for=1h
wait 1h30m
alert.snooze for=5m
wait 22h30m
alert.snooze for=5h
history.undo
wait 1h

# Dealing with the next occurrence does not answer the last
given reminder.set text=tablets at=11:00 each=day
given notice.set for=20h
wait 3h
alert.snooze name=tablets
history.undo
reminder.skip
history.undo
reminder.pause
history.undo
wait 17h
reminder.done
wait 2h

# What was snoozed before it was due has all of its time
given reminder.set text=tablets at=11:00 each=day
given notice.set
given alert.snooze name=tablets for=1h
wait 3h

# Do not disturb holds the reminder, and not the notice
given reminder.set text=tablets at=11:00 each=day
given notice.set
given quiet.start for=3h
wait 4h

# Being away holds both
given reminder.set text=tablets at=11:00 each=day
given reminder.set text=spare_tablets at=11:00
given notice.set name=tablets
given away.start for=5h
wait 6h

# After a power cut the late reminder has five minutes to be answered, and a wait that ran out is told at once
given reminder.set text=tablets at=11:00 each=day
given notice.set
off 4h
wait 21h10m
off 2h

# A clock step changes no wait, and an alert that is repeated after a cut starts none
mute
given reminder.set text=tablets at=11:00 each=day
given notice.set
wait 1h10m
clock -2h
wait 30m
off 1m
wait 2h

# A reminder that happens once is watched after it has gone, and a report of it still answers
given reminder.set text=take_tablets at=11:00
given notice.set for=2h
wait 2h30m
show
history.report name=walk
given volume.set to=30
wait 1h
notice.query
wait 3h30m
history.report name=tablets
history.undo

# But not a report much later
given reminder.set text=tablets at=11:00
given notice.set
wait 7h1s
history.report name=tablets

# A loop is unanswered from its first prompt, even past its cap, and only its phrase or a stop ends that
given loop.create text=dishes phrase=clean interval=10m cap=2
given notice.set
wait 1h
loop.run
wait 10m
history.report name=dishes
wait 30m
loop.run
wait 15m
loop.stop
wait 1h

# Each day's run of a loop that is never answered is told
given loop.create text=dishes phrase=clean interval=6h at=11:00 each=day
given notice.set
wait 2d
loop.stop phrase=clean

# Stopping an alarm answers it
given alarm.set at=11:00 each=day
given notice.set for=4m
wait 1h10m
alert.stop

# An answer that is undone is none, and the contact hears so
given reminder.set text=tablets at=11:00 each=day
given notice.set
wait 1h10m
alert.done
history.undo
wait 30m
alert.done
given volume.set to=30
history.undo
history.undo

# Deleting, pausing or moving what is open ends the wait; other edits do not
given reminder.set text=tablets at=11:00
given notice.set
wait 1h10m
reminder.change name=tablets text=drops persistent
wait 20m
reminder.change name=drops at=13:00
wait 2h
reminder.pause name=drops
reminder.resume name=drops
wait 1h
reminder.cancel name=drops
notice.query
given notice.set each=day
history.undo
notice.query

# One occurrence that is moved is still watched, and a new reminder is not
given reminder.set text=tablets at=11:00 each=day
given notice.set
reminder.change on=01-12 at=12:00
given reminder.set text=bins at=11:00
wait 2h40m
alert.done

# A notice that is set or changed in the middle of a wait takes it up
given reminder.set text=tablets at=11:00 each=day persistent interval=6h
wait 1h10m
given notice.set for=5h
wait 10m
given notice.set for=1h
wait 1h
given notice.set for=2h
wait 3h

# A wait longer than the reminder's rhythm runs from the first that was unanswered
given reminder.set text=tablets at=11:00 each=day
given notice.set for=36h
wait 2d

# The daily notice counts what is unanswered, and names nothing
given notice.set each=day
wait 1d
given reminder.set text=tablets at=11:00 each=day
given alarm.set at=12:00
given timer.start for=1m
wait 1d
wait 3h
history.report name=tablets
wait 21h
wait 1h
alert.done
history.undo
wait 1d

# What has only just spoken is left for the next day's
given reminder.set text=tablets at=17:30
given reminder.set text=drops at=17:31
given reminder.set text=cream at=17:32
given notice.set each=day
wait 3d

# All is not well with what was held back or fell due in a power cut
given reminder.set text=tablets at=17:30 each=day
given notice.set each=day
given quiet.start for=9h
wait 9h
alert.done
off 1d

# Nor with a loop that has been asking for days, or one whose first run went unanswered
given loop.create text=dishes phrase=clean interval=6h
given notice.set each=day
wait 2d9h
loop.stop
loop.change cap=1 interval=1m
loop.run
wait 5m
loop.run
wait 1m
loop.stop
wait 1d

# A snooze is no answer
given reminder.set text=tablets at=11:00
given notice.set each=day
wait 1h
alert.snooze for=8h
wait 7h

# Deleting a reminder that was ignored does not make all well; stopping an alarm does
given reminder.set text=tablets at=11:00 each=day
given alarm.set at=14:00
given notice.set each=day
wait 3h
reminder.cancel name=tablets
wait 1h1m
alert.stop
wait 5h

# A daily notice that is late covers all the time since the last
given notice.set each=day
given reminder.set text=tablets at=19:00
wait 11h
off 2d

# There is none while the household is away
given notice.set each=day
given away.start for=2d
wait 3d

# It keeps to the local hour, and a clock that goes back sends no day's twice
given volume.set to=30
given notice.set each=day
wait 9h
clock -3h
wait 3h
zone America/Chicago
wait 1d

# A clock that was days ahead does not silence it, or make up a use
clock 5d
given volume.set to=30
given notice.set each=day
wait 9h
clock -5d
wait 1d
