# An alarm's rule outlives what is done to one morning.
zone America/New_York
start 2027-01-12T10:00
say wake me up at 7 every weekday
  = Alarm set for every weekday at 7 AM, starting tomorrow.
say set an alarm for 7 am on weekdays
  ~ already have
until 2027-01-13T07:01
  @ 07:00 ~ ^This is your 7 AM alarm\.$
say snooze
  = Snoozed for 10 minutes, until 7:11 AM.
wait 10m
  @ 07:11 ~ alarm
say turn off the alarm
  = Stopped.
say cancel tomorrow's alarm
  = Skipping the 7 AM alarm tomorrow. The next is on Friday at 7 AM.
say move Friday's alarm to 8
  ~ just this once.*Friday at 8 AM
until 2027-01-18T07:00
  @ 01-15T08:00 01-18T07:00 ~ alarm
press
say change my alarm to 6:30
  ~ every weekday at 6:30 AM
until 2027-01-19T06:00
  count 0
off 2h
  count 1
  ~ 6:30 AM alarm.*1 hour and 30 minutes ago
say stop
  = OK.
say when is my next alarm
  = An alarm is set for every weekday at 6:30 AM, next due tomorrow.
