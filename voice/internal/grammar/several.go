package grammar

import (
	"slices"

	"mynah/voice/internal/times"
)

// An item has one time of day. To keep one of several would lose the rest unnoticed, so the time is asked for.

// meals name a time that the speaker cannot know.
const meals phrases = "breakfast|lunch|dinner|supper|teatime|dinnertime|bedtime|bed"

// severalTimes is the phrases that ask for more than one time, such as "8 am and 8 pm" or "twice a day".
func severalTimes(s sentence, found []times.Phrase) (several []times.Phrase) {
	for i, phrase := range found {
		switch {
		case phrase.Several:
			several = append(several, phrase)
		case i == 0, belongsToText(s, found[i-1]):
		case i > 1 && found[0].Duration() > 0 && found[0].HasTime() && !phrase.HasTime():
			// The days in "in an hour to ask if Thursday or Friday suits" are the text's.
		case inSeries(s, found[i-1], phrase):
			several = append(several, found[i-1], phrase)
		case phrase.HasTime() && s[:phrase.From].Ends("and|or then|also? again?, as well as"): // "at 8 to take it, and again at 2"
			several = append(several, phrase)
		}
	}
	return several
}

// belongsToText is the first time in "the 7 pm and 9 pm trains" and in "a table for 7 or 8".
func belongsToText(s sentence, phrase times.Phrase) bool {
	return s[:phrase.From].Ends("the|my|a|our") || phrase.Weak && s[:phrase.From].Has("to")
}

// inSeries reports whether two phrases of the same kind are listed together.
func inSeries(s sentence, first, second times.Phrase) bool {
	between, bothTimes := s[first.To:second.From], first.HasTime() && second.HasTime()
	if len(between) == 0 {
		return bothTimes && second.Lead == "" && !second.Weak
	}
	alike := bothTimes || first.HasDay() && second.HasDay() || first.HasPart() && second.HasPart()
	return alike && between.Only("and|or|then|again|also|plus|once|another|one, as well as")
}

// givesTwoTimes also catches "at 8 and 8", whose two times look the same.
func givesTwoTimes(chosen []times.Phrase) bool {
	first := slices.IndexFunc(chosen, times.Phrase.HasTime)
	return first >= 0 && slices.ContainsFunc(chosen[first+1:], times.Phrase.HasTime)
}
