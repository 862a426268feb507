# The speaker answers for what it was told, and when.
zone America/New_York
start 2027-01-12T10:00
say remind me every day at 8 am to take my tablets and keep reminding me
  ~ I'll ask every 5 minutes until you say 'done'
say remind me every day at 8 pm to take my tablets
until 2027-01-12T20:01
say done
  ~ marked as done
until 2027-01-13T08:06
  @ 08:00 08:05 ~ take my tablets
say did I take my tablets today
  = You haven't told me about that today. The last time was yesterday at 8:01 PM.
say stop
wait 4m
  @ 08:10 ~ tablets
say I took my tablets
wait 3h
  count 0
say did I take my tablets today
  = You told me at 8:10 AM 'I took my tablets'.
say say that again
  = You told me at 8:10 AM 'I took my tablets'.
say did I feed the cat
  = You haven't told me about that today.
say I fed the cat
  = Noted at 11:10 AM: 'I fed the cat'.
say have I fed the dog
  ! You told me
say have I fed the cat today
  ~ You told me at 11:10 AM
until 2027-01-13T21:00
  @ 20:00 ~ tablets
