# A board with no clock takes the time from a voice; one with a clock asks first.
zone America/New_York
start 2027-01-12T10:00
say set a two hour stew timer
say the time is 3 pm
  ~ My clock says 10 AM.*\?
say no
off 1h noclock
  ~ lost power.*not sure of the time
say what time is it
  ~ not sure.*10 AM
say set a ten minute tea timer
say the time is 11 am
  = Thank you. It's now 11 AM on Tuesday, January 12th, 2027.
say what time is it
  = It's 11:00 AM.
wait 1h
  @ 11:10 ~ tea
  @ 12:00 ~ stew
