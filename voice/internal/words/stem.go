package words

import "strings"

// irregular gives the plain form of each irregular verb and noun; a line below starts with that form.
var irregular = func() map[string]string {
	plain := map[string]string{}
	for line := range strings.SplitSeq(`take took taken, feed fed, do did done does doing, go went gone goes going,
		have had has, eat ate eaten, drink drank drunk, give gave given, make made, pay paid, buy bought, bring brought,
		get got gotten, send sent, write wrote written, ring rang rung, run ran, see saw seen, speak spoke spoken,
		tell told, say said, sweep swept, hang hung, leave left, meet met, wake woke woken, sleep slept, throw threw thrown,
		drive drove driven, find found, keep kept, sell sold, teach taught, catch caught, stand stood, sit sat, swim swam,
		wear wore worn, mow mown, light lit, build built, dig dug, freeze froze frozen, begin began begun, lay laid,
		use used using, practice practise practised practising, child children, foot feet, tooth teeth, loaf loaves,
		knife knives, shelf shelves, half halves`, ",") {
		forms := strings.Fields(line)
		for _, form := range forms[1:] {
			plain[form] = forms[0]
		}
	}
	return plain
}()

// Stem is a key under which the forms of a lower-case word are equal. It need not be a word itself.
func Stem(word string) string {
	if plain, ok := irregular[word]; ok {
		word = plain
	}
	if len(word) > 3 && !strings.HasSuffix(word, "ss") {
		word = strings.TrimSuffix(word, "s")
	}
	for _, ending := range []string{"ing", "ed"} {
		stem, ok := strings.CutSuffix(word, ending)
		if ok && len(stem) > 1 && strings.ContainsAny(stem, "aeiouy") && !strings.HasSuffix(word, "eed") {
			word = stem
			break
		}
	}
	if len(word) > 3 {
		word = strings.TrimSuffix(word, "e")
	}
	last := len(word) - 1
	switch {
	case last < 2:
	case word[last] == 'y':
		word = word[:last] + "i"
	case word[last] == word[last-1] && 'a' <= word[last] && word[last] <= 'z':
		word = word[:last]
	}
	return word
}

// IsPast reports whether a lower-case word looks like a verb in the past.
func IsPast(word string) bool {
	if _, ok := irregular[word]; ok {
		return !strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ing")
	}
	regular := len(word) > 3 && strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed")
	return regular || word == "put" || word == "read" || word == "cut" || word == "shut"
}
