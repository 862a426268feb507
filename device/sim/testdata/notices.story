# A standing notice is approved once, and then needs nobody.
zone America/New_York
start 2027-01-12T10:00
config carers.yaml
say remind me every day at 11 am to take my tablets
say tell Priya if the tablets go unanswered
  = From now on, without asking again, I would tell Priya if the reminder to take my tablets goes unanswered for 30 minutes. Shall I?
say yes
say undo
  ~ Shall I stop\?
say no
say let Priya know every day at 7 pm that all is well
  ~ tell Priya every day at 7 PM whether all is well. Shall I\?
say no
say if I miss the bins, tell Priya
  ~ You have no .* 'bins'
say who do you tell
  = I tell Priya if the reminder to take my tablets goes unanswered for 30 minutes.
# The simulated speaker is offline, so the notice is seen to have been queued when it fails.
until 2027-01-13T07:00
  @ 06:00 ~ Sending a notice to Priya failed
say stop telling Priya about the tablets
  ~ Shall I stop\?
say yes
wait 2d
  ! notice
