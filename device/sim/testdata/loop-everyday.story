# Loops in everyday words: a cap, a daily start, changes and aliases.
zone America/New_York
start 2027-01-12T10:00
say remind me every ten minutes to stretch until I say done
  = Created looping reminder 1, will ask 'stretch' every 10 minutes until you reply 'done'
say change loop 1 to every 20 minutes
  ~ every 20 minutes
wait 41m
  @ 10:20 10:40 ~ stretch
say snooze for five minutes
wait 20m
  @ 10:46 11:00 ~ stretch
say limit loop 1 to 3 times
say stop loop 1
say run loop 1 every day at 8 am
  ~ every day at 8 AM
until 2027-01-14T07:00
  @ 01-13T08:00 01-13T08:20 01-13T08:40 ~ stretch
say what did I miss
  ~ loop 1, 'stretch'
until 2027-01-14T08:10
  @ 08:00 ~ stretch
say done
say alias run loop 1 as time to move
say remove the alias time to move
  = Alias 'time to move' removed from looping reminder 1
say time to move
  ! Running
say delete loop 1
wait 2d
  count 0
say what are my loops
  = You have no looping reminders.
say remind me every two hours to drink water
  = Created looping reminder 2, will ask 'drink water' every 2 hours until you reply 'done'
