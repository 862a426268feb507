package words

import (
	"slices"
	"strings"
)

// spellings are short forms, and slips that are no other word.
var spellings = map[string]string{
	"u": "you", "ur": "your", "pls": "please", "plz": "please", "okay": "ok", "teh": "the", "wat": "what",
	"tmrw": "tomorrow", "tmr": "tomorrow", "tomorow": "tomorrow", "tommorow": "tomorrow", "tomoro": "tomorrow",
	"tonite": "tonight", "nite": "night", "todays": "today", "tomorrows": "tomorrow", "tonights": "tonight",
	"til": "until", "till": "until", "untill": "until", "thru": "through", "fourty": "forty", "ninty": "ninety",
	"alram": "alarm", "alaram": "alarm", "alam": "alarm", "alrm": "alarm", "allarm": "alarm", "alarme": "alarm",
	"timmer": "timer", "timr": "timer", "tmer": "timer", "tiemr": "timer", "lsit": "list", "lst": "list", "lis": "list",
	"mintues": "minutes", "minuets": "minutes", "minuet": "minute", "secounds": "seconds",
	"remid": "remind", "remaind": "remind", "remine": "remind", "rimind": "remind", "remnd": "remind", "remined": "remind",
	"cancle": "cancel", "cancell": "cancel", "delet": "delete", "delte": "delete", "creat": "create", "puase": "pause",
	"canceled": "cancelled", "volumn": "volume", "vol": "volume", "todos": "todo", "shoping": "shopping",
}

// keyWords are long enough that a word one slip away is taken for them, unless it is in otherWords.
var (
	keyWords = strings.Fields(`reminder reminders tomorrow minutes minute seconds shopping grocery groceries volume
		tuesday wednesday thursday saturday january february september november december morning afternoon
		evening midnight increase decrease remember schedule continue weekday weekdays remove delete resume`)
	otherWords = strings.Fields(`remainder remainders reminded second shipping chopping stopping hopping
		whopping slopping shoppings grocer grocers volumes tuesdays wednesdays thursdays saturdays mornings afternoons
		evenings mourning moaning warning increased decreased increases decreases remembers scheduled schedules
		continued continues removed removes remover remote deleted deletes deplete resumed resumes presume`)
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
	if len(word) < 6 {
		return word
	}
	near := slices.IndexFunc(keyWords, func(key string) bool { return oneSlipApart(word, key) })
	if near < 0 || slices.Contains(keyWords, word) || slices.Contains(otherWords, word) {
		return word
	}
	return keyWords[near]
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
