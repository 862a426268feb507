# What was just said can be amended, put off or taken back without naming it.
zone America/New_York
start 2027-01-12T10:00
say set a timer for 5 minutes
say make it 30 minutes
  = The 30 minute timer has 30 minutes left.
say cancel that
  ~ ^Undone.*5 minute timer
say cancel the timer
say set an alarm for 6 am
say no, I meant 7
  ~ tomorrow at 7 AM
say never mind
  = OK.
say remind me in 10 minutes to check the oven
say make it 20 minutes
wait 20m
  @ 10:20 ~ oven
say remind me tomorrow at 9
  = Snoozed until tomorrow at 9 AM.
until 2027-01-13T10:00
  @ 07:00 ~ alarm
  @ 09:00 ~ oven
say remind me at noon
  = What should I remind you about?
say never mind
say what can you do
  ~ timers, alarms, reminders and lists
