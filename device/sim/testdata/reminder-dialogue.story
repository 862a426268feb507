# What is missing or unclear is asked for, and nothing is guessed.
zone America/New_York
start 2027-01-12T10:00
say set a reminder
  = What should I remind you about?
say buy milk
  = When should I remind you?
say what time is it
  = It's 10:00 AM.
say purple
  = I didn't understand. Can you repeat that?
say tomorrow at nine
  = Reminder set for tomorrow at 9 AM: buy milk.
say move it to 10
  ~ tomorrow at 10 AM
say remind me today at 9 am to call Sam
  = That time has passed. At what time should I remind you?
say at four
  = Reminder set for today at 4 PM: call Sam.
say remind me at 5 pm to call the vet
say delete the call reminder
  ~ ^Which one\?
say the second one
  = Deleted the reminder to call the vet.
say cancel the reminder to phone Sam
  = Do you mean the reminder to call Sam, today at 4 PM?
say what's the date
  = It's Tuesday, January 12th, 2027.
say yes
  ! Deleted
say change the milk reminder to say buy oat milk
until 2027-01-12T16:00
  @ 16:00 ~ call Sam
say keep reminding me
wait 11m
  @ 16:05 16:10 ~ call Sam
say done
until 2027-01-13T12:00
  count 1
  @ 10:00 ~ buy oat milk
