# A cook's list: amounts add up, slips are corrected, and an order keeps listening.
zone America/New_York
start 2027-01-12T10:00
say show my lists
  ~ ^You have no lists
say create list Produce
say add three cases of onions
say make that five
  = Changed that to five cases of onions
say add two cases of Onions and a pound of onions
  = Added one pound of onions. You already had onions on the list, so that makes seven cases of onions
say add mac and cheese, olive oil and sesame oil
  = Added mac and cheese, olive oil and sesame oil to the list
say add ice and icing
  = Added ice and icing to the list
say remove the oil
  = Which one? Olive oil or sesame oil?
say sesame
  = Removed sesame oil from the list
say delete the icing
  = Removed icing from the list
say undo
say remove two cases of onions
  = That leaves five cases of onions
say tick off the olive oil
  = Ticked off olive oil
say I bought ice
  = Ticked off ice
say add olive oil
  = Put olive oil back on the list
say remove caviar
  = Caviar is not on the list
say is there olive oil on the list
  = Yes, olive oil is on the Produce list.
say take an order
say Ten pounds of flour.
  = Added ten pounds of flour
say what time is it
  = It's 10:00 AM.
say sugar and one egg
say no, make that 12
  = Changed that to twelve eggs
say I think we should go home now
  ! Added
say that's all
  = OK, the Produce list has eight items.
say celery
  ! Added
off 1m
say read the produce list
  = The Produce list has eight items: five cases of onions, one pound of onions, mac and cheese, olive oil, icing, ten pounds of flour, sugar and twelve eggs.
