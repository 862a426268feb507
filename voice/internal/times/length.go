package times

import (
	"math"
	"strings"
	"time"

	"mynah/voice/internal/words"
)

const (
	oneDay  = 24 * time.Hour
	oneWeek = 7 * oneDay
	longest = 100 * 365 * oneDay // far below where a Duration overflows
)

var units = words.NewTable(map[words.Phrases]time.Duration{
	"second|seconds|sec|secs|s":    time.Second,
	"minute|minutes|min|mins|m|mn": time.Minute,
	"hour|hours|hr|hrs|h":          time.Hour,
	"day|days":                     oneDay,
	"week|weeks|wk|wks":            oneWeek,
	"fortnight|fortnights":         2 * oneWeek,
})

// readLength reads "ten minutes", "an hour and a half", "1h30" or "2 minutes and 10 seconds".
func readLength(s *words.Sentence) (time.Duration, bool) {
	if length, ok := stopwatchLength(s); ok {
		return length, true
	}
	total, unit, ok := readTerm(s)
	if !ok {
		return 0, false
	}
	for {
		rest := *s
		rest.Eat("and")
		more, smaller, ok := readTerm(&rest)
		if !ok || smaller >= unit {
			return total + unitless(s, unit), true
		}
		total, unit, *s = total+more, smaller, rest
	}
}

// readTerm reads an amount of one unit.
func readTerm(s *words.Sentence) (length, unit time.Duration, ok bool) {
	rest := *s
	if rest.Starts("a|another second") && rest[2:].Fresh().Starts("timer|alarm|reminder|one|time") {
		return 0, 0, false
	}
	amount, counted := words.Amount(&rest)
	if counted && amount < 1 {
		rest.Eat("of? a|an, of")
	}
	if !counted {
		if amount = 1; !rest.Eat("a|an|another") {
			return 0, 0, false
		}
	}
	rest.Eat("more|less|fewer|extra|additional|further|full|whole")
	// A letter is a unit only after a number: "a m" is no minute.
	if !counted && len(rest.Word(0)) == 1 {
		return 0, 0, false
	}
	if unit, ok = units.Eat(&rest); !ok {
		return 0, 0, false
	}
	if after := rest; !rest.Starts("and a? half a|an? minute|hour") {
		if part := words.AndFraction(&after); part > 0 {
			amount, rest = amount+part, after
		}
	}
	if amount*float64(unit) > float64(longest) {
		return 0, 0, false
	}
	*s = rest
	return time.Duration(math.Round(amount*unit.Seconds())) * time.Second, unit, true
}

// unitless reads the "thirty" of "an hour thirty", in the next unit down.
func unitless(s *words.Sentence, unit time.Duration) time.Duration {
	rest := *s
	if unit != time.Hour && unit != time.Minute || rest.Starts("one") {
		return 0
	}
	rest.Eat("and")
	n, ok := words.SmallNumber(&rest)
	if !ok || n >= 60 || !endsNumber(rest) || rest.Starts("times") {
		return 0
	}
	*s = rest
	return time.Duration(n) * unit / 60
}

// stopwatchLength reads "1:30" before a unit that says which it is.
func stopwatchLength(s *words.Sentence) (time.Duration, bool) {
	fields, ok := digitFields(s.Word(0), ":")
	if !ok || len(fields) != 2 || fields[0] > 99 || fields[1] > 59 {
		return 0, false
	}
	rest := (*s)[1:]
	unit, _ := units.Eat(&rest)
	if unit != time.Minute && (unit != time.Hour || len(s.Word(0)) > 4) {
		return 0, false
	}
	*s = rest
	return time.Duration(fields[0])*unit + time.Duration(fields[1])*unit/60, true
}

// digitFields splits a word like "6:30" into its numbers.
func digitFields(word, separator string) ([]int, bool) {
	if !strings.Contains(word, separator) {
		return nil, false
	}
	var fields []int
	for field := range strings.SplitSeq(word, separator) {
		n, ok := words.Digits(field)
		if !ok {
			return nil, false
		}
		fields = append(fields, n)
	}
	return fields, true
}
