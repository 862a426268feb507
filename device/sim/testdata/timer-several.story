# Timers are told apart by name, length, order and state.
zone America/New_York
start 2027-01-12T10:00
say set a pasta timer for 9 minutes
  = Pasta timer set for 9 minutes.
say set a timer for 20 minutes
say set a timer for an hour and a half
  = Timer set for 1 hour and 30 minutes.
wait 2m
say how long is left on the pasta timer
  = The pasta timer has 7 minutes left.
say pause the timer
  = Which one? The pasta timer; the 20 minute timer; or the 1 hour 30 minute timer?
say the twenty minute one
  = Paused the 20 minute timer with 18 minutes left.
say add two minutes to the first timer
  = Added 2 minutes. The pasta timer has 9 minutes left.
say take ten minutes off the pasta timer
  ~ only 9 minutes left
say cancel the rice timer
  = You have no timer for 'rice'.
wait 9m
  @ 10:11 ~ ^Your pasta timer is done\.$
say add one minute
wait 1m
  @ 10:12 ~ pasta
say stop the timer
  = Stopped.
say resume the timer
  = Resumed the 20 minute timer with 18 minutes left.
say what timers do I have
  = You have 2 timers. The 20 minute timer has 18 minutes left. The 1 hour 30 minute timer has 1 hour and 18 minutes left.
say cancel all timers
  = Cancel 2 timers? Say yes or no.
say yes
say undo
  ~ 2 timers are back
wait 2h
  @ 10:30 11:30 ~ timer
say what did I miss
  = You missed 2 things. The 20 minute timer at 10:30 AM. The 1 hour 30 minute timer at 11:30 AM.
say what did I miss
  = You haven't missed anything.
