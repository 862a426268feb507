# What cannot be a loop is refused with its reason, and a missing detail is asked for.
zone America/New_York
start 2027-01-12T10:00
say set a looping reminder for 30 seconds saying hurry until I say done
  ~ at least 1 minute
say set a looping reminder for 2 minutes saying try again until I say give up
  ~ can't use 'give up'.*\?
say stop
  = Created looping reminder 1, will ask 'try again' every 2 minutes until you reply 'stop'
say set a looping reminder
  = How often should I ask?
say two hours
  = What should I ask?
say Have you had some water?
  = What will you say to stop it?
say yes
  = Created looping reminder 2, will ask 'Have you had some water?' every 2 hours until you reply 'yes'
say delete loop 2
  = Deleted looping reminder 2.
say set a looping reminder for 60 minutes saying stretch until I say yes
  = Created looping reminder 3, will ask 'stretch' every 60 minutes until you reply 'yes'
# "stop" and "yes" are first for what rings or asks.
say set a timer for 30 seconds
wait 30s
say stop
  = Stopped.
say delete all my loops
  = Delete 2 looping reminders? Say yes or no.
say no
  = OK, I've changed nothing.
say yes
  = Excellent. Stopping looping reminder 3
say stop
  = Excellent. Stopping looping reminder 1
