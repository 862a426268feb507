package words

import (
	"slices"
	"strings"
)

// spellings are short forms, and slips that the rules for key words do not reach.
var spellings = map[string]string{
	"u": "you", "ur": "your", "pls": "please", "plz": "please", "okay": "ok", "wat": "what", "vol": "volume",
	"tmrw": "tomorrow", "tmr": "tomorrow", "tommorow": "tomorrow", "tomoro": "tomorrow", "morn": "morning", "noonish": "noon",
	"tonite": "tonight", "nite": "night", "todays": "today", "tomorrows": "tomorrow", "tonights": "tonight",
	"til": "until", "till": "until", "untill": "until", "thru": "through", "fourty": "forty", "ninty": "ninety",
	"lst": "list", "lis": "list", "lsts": "lists", "alram": "alarm", "remaind": "remind", "remined": "remind", "wensday": "wednesday",
	"canceled": "cancelled", "todos": "todo", "calender": "calendar", "mintes": "minutes", "mn": "min", "mns": "mins",
}

var (
	// A word that is one slip from a key word is taken for it, unless it is one of the otherWords.
	keyWords = strings.Fields(`reminder reminders remind remember tomorrow tonight minutes minute seconds shopping grocery
		groceries volume tuesday wednesday thursday saturday january february september october
		november december morning afternoon evening midnight increase decrease reduce schedule continue weekday weekdays
		weekend remove delete resume cancel create alarm alarms timer timers countdown notification please louder quieter
		subtract remaining display snooze unpause everything erase pause`)
	// Too many words and names are one slip from these, so only swapped or doubled letters are mended.
	shortKeyWords = strings.Fields(`add all set list lists show stop wake time date what when hour hours left clear start
		make much long today how the need read tell turn monday friday sunday
		from take half past after down todo want them called named another quarter twenty thirty check added status`)
	// otherWords are English and one slip from a key word. So is a key word with "s" or "d" after it.
	otherWords = strings.Fields(`remainder remainders reminded rebind remand rewind minuses minuted minuter minutest second
		shipping slopping sopping stopping swopping grocer grocers moaning mooning mourning decease scheduler
		remote remover deplete cancer chancel crate crease cremate crete tamer tamers tier tiers tiger tigers timber timbers
		timed times timex pease loader louver quieted quilter quitter regaining retaining ease eras eraser parse timur
		form pats stoop thee toady sett`)
)

// joins are words that a recogniser or a typist writes in two.
var joins = map[[2]string]string{
	{"o", "clock"}: "oclock", {"p", "m"}: "pm", {"a", "m"}: "am", {"to", "morrow"}: "tomorrow",
	{"mid", "night"}: "midnight", {"mid", "day"}: "midday", {"week", "days"}: "weekdays", {"week", "day"}: "weekday",
	{"week", "end"}: "weekend", {"week", "ends"}: "weekends", {"un", "pause"}: "unpause", {"re", "start"}: "restart",
	{"per", "cent"}: "percent", {"count", "down"}: "countdown", {"play", "list"}: "playlist", {"un", "mute"}: "unmute",
}

// hyphenated are joined only when written with a hyphen.
var hyphenated = map[[2]string]string{
	{"to", "day"}: "today", {"to", "night"}: "tonight", {"to", "do"}: "todo", {"to", "dos"}: "todo", {"after", "noon"}: "afternoon",
}

func respell(s Sentence) Sentence {
	out := s[:0]
	for _, token := range s {
		token.Word = correct(token.Word)
		if len(token.Word) > len("days") && strings.HasSuffix(token.Word, "days") && strings.ContainsAny(token.Raw, apostrophes) {
			token.Word = strings.TrimSuffix(token.Word, "s") // "Friday's" is one Friday
		}
		if len(out) > 0 {
			last := &out[len(out)-1]
			if word := joined(*last, token); word != "" {
				last.Word, last.Raw, last.After = word, last.Raw+last.After+token.Raw, token.After
				continue
			}
		}
		out = append(out, token)
	}
	return out
}

func joined(first, second Token) string {
	pair := [2]string{first.Word, second.Word}
	if word, ok := hyphenated[pair]; ok && first.After == "-" {
		return word
	}
	return joins[pair]
}

func correct(word string) string {
	if right, ok := spellings[word]; ok {
		return right
	}
	if len(word) < 3 || slices.Contains(keyWords, word) || slices.Contains(shortKeyWords, word) || slices.Contains(otherWords, word) {
		return word
	}
	if last := len(word) - 1; (word[last] == 's' || word[last] == 'd') && slices.Contains(keyWords, word[:last]) {
		return word
	}
	for _, key := range keyWords {
		if oneSlipApart(word, key) {
			return key
		}
	}
	for _, key := range shortKeyWords {
		if oneSlipApart(word, key) && len(word) >= len(key) && sameLetters(word, key) {
			return key
		}
	}
	return word
}

// sameLetters reports whether word is key with two letters swapped or one doubled, given that it is one slip away.
func sameLetters(word, key string) bool {
	a, b := []byte(word), []byte(key)
	if len(a) > len(b) {
		return slices.Equal(slices.Compact(a), slices.Compact(b))
	}
	slices.Sort(a)
	slices.Sort(b)
	return slices.Equal(a, b)
}

// oneSlipApart reports whether one letter, not the first, was added, dropped, changed or swapped.
func oneSlipApart(a, b string) bool {
	if a[0] != b[0] {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return len(a)+len(b) == 1
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
	return swapped || a[1:] == b || a == b[1:] || a[1:] == b[1:]
}

// runTogether is the size of the first word in "settimer" or "remindme", and 0 for any other kind of word.
func runTogether(word string) int {
	for _, pair := range oftenTogether {
		for _, second := range pair.second {
			first := len(word) - len(second)
			if first > 0 && strings.EqualFold(word[first:], second) && slices.Contains(pair.first, strings.ToLower(word[:first])) {
				return first
			}
		}
	}
	return 0
}

var oftenTogether = []struct{ first, second []string }{
	{strings.Fields("set a an the my new"), strings.Fields("timer alarm reminder timers alarms reminders")},
	{strings.Fields("remind wake show tell"), []string{"me"}},
	{strings.Fields("shopping grocery my the new"), []string{"list"}},
}
