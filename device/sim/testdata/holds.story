# Do not disturb holds loops and ordinary reminders; being away holds everything.
zone America/New_York
start 2027-01-12T10:00
say remind me at 10:20 am to hang the washing
say set an important reminder at 10:25 am to take the insulin
say set a timer for 30 minutes
say do not disturb for an hour
  ~ until 11 AM
wait 59m
  @ 10:25 ~ insulin
  @ 10:30 ~ timer
  ! washing
wait 1m
  @ 11:00 ~ held.*washing.*40 minutes ago
say wake me up every day at 7
say remind me every day at 6 pm to feed the cat
say remind me on Friday at noon to renew the permit
say we're away until Sunday
  ~ until Sunday
until 2027-01-17T06:00
  count 0
until 2027-01-17T19:00
  @ 07:00 ~ alarm
  @ 08:00 ~ permit
  @ 18:00 ~ feed the cat
say set the volume to 40 percent
  = The volume is 40 percent.
say undo
say what's the volume
  = The volume is 70 percent.
