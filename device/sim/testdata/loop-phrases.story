# A stop phrase counts only where it is meant.
zone America/New_York
start 2027-01-12T10:00
say set a looping reminder for 10 minutes saying homework until I say done
say set a looping reminder for 10 minutes saying piano until I say done with piano
say set a looping reminder for 10 minutes saying laundry until I say laundry's folded
say remind me at six to get the homework done
  ! Stopping
say I haven't done it
  ! Stopping
say it isn't quite done
  ! Stopping
say I'm nearly done
  ! Stopping
say I'm not done with piano
  ! Stopping
say I'm done with piano now
  = Excellent. Stopping looping reminder 2
say done with piano
  = Loop 2 is not running
say no, I'm done, and the laundry’s folded
  = Excellent. Stopping looping reminders 1 and 3
say undo
wait 10m
  @ 10:10 ~ homework
  @ 10:10 ~ laundry
press
wait 10m
  @ 10:20 ~ homework
say set a looping reminder for 10 minutes saying the rice until I say timer is set
say OK, the timer is set now
  = Excellent. Stopping looping reminder 4
