# An item has one time of day, so a sentence with several makes several.
zone America/New_York
start 2027-01-12T10:00
say remind me every day at 8 am and 8 pm to take my tablets
  = Reminder set for every day at 8 AM, starting tomorrow: take my tablets. Reminder set for every day at 8 PM, starting today: take my tablets.
say remind me to check the oven at 11 am, 1 pm and 3 pm
say set an alarm for 6 am and 6:30 am on weekdays
say remind me twice a day to water the seedlings
  = When should I remind you?
say never mind
until 2027-01-13T21:00
  @ 01-12T20:00 01-13T08:00 01-13T20:00 ~ tablets
  @ 01-12T11:00 01-12T13:00 01-12T15:00 ~ oven
  @ 01-13T06:00 01-13T06:30 ~ alarm
  ! seedlings
say remind me in 6 hours to ask whether Thursday or Friday suits
  = Reminder set for 6 hours from now: ask whether Thursday or Friday suits.
