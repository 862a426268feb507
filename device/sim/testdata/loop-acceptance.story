# The fixed replies, and a pending question that lasts five minutes from the latest try.
zone America/New_York
start 2027-01-12T10:00
say set a looping reminder for 5 minutes saying 'X' until I say 'Y'
  = Created looping reminder 1, will ask 'X' every 5 minutes until you reply 'Y'
wait 299s
  count 0
wait 1s
  @ 10:05 ~ ^X$
say run loop 1
  = Loop 1 already active
wait 5m
  @ 10:10 ~ ^X$
wait 2m
say oh y
  = Excellent. Stopping looping reminder 1
wait 1h
  count 0
say set a looping reminder for 30 minutes saying plants until I say y
  = Stop phrase already in use. Enter a different stop phrase?
wait 4m
say Y
  = Stop phrase also already in use. Try another, or say 'give up' to cancel.
wait 4m
say y.
  = Stop phrase also already in use. Try another, or say 'give up' to cancel.
off 4m
say they're watered
  = Created looping reminder 2, will ask 'plants' every 30 minutes until you reply 'they're watered'
say set a looping reminder for 30 minutes saying bins until I say y
say give up
  = OK, giving up.
say run loop 99
  = Loop 99 not found
say set a looping reminder for 30 minutes saying bins until I say y
wait 5m
say run loop 1
  = Running looping reminder 1
say alias 'run loop 1' as 'first'
  = Alias 'first' created for looping reminder 1
say alias run loop 1 as number one job
say list my looping reminders
  ~ loop 1 is active.*'first' or 'number one job'.*loop 2 is active
say set a looping reminder for 30 minutes saying bins until I say First
  = Stop phrase already in use. Enter a different stop phrase?
say never mind
say stop loop 1
  = Excellent. Stopping looping reminder 1
say put the first one away
  ! Running
say FIRST
  = Running looping reminder 1
say alias run loop 9 as nine
  = Loop 9 not found
