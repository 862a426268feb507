package times

import (
	"strings"
	"time"

	"mynah/loops"
	"mynah/voice/internal/words"
)

// clock is a time of day as it was said.
type clock struct {
	loops.TimeOfDay
	said     bool
	bare     bool // it could be before or after noon
	plain    bool // nothing but its place says that the number is a time
	midnight bool // "Friday at midnight" is the end of Friday
	zone     string
}

// dayPart is a part of the day, as the hour that stands for it when no time is given.
type dayPart int

const (
	morning   dayPart = 8
	lunchtime dayPart = 12
	afternoon dayPart = 15
	evening   dayPart = 19
	night     dayPart = 21
)

var (
	dayParts = words.NewTable(map[words.Phrases]dayPart{
		"early|late? in? the? early|late? morning, first thing in? the? morning?, in the am": morning,
		"lunchtime, lunch time":                                 lunchtime,
		"early|late? in? the? early|late? afternoon, in the pm": afternoon,
		"early|late? in? the? early|late? evening|eve":          evening,
		"early|late? in|at? the? late? night, nighttime":        night,
	})
	// zones are hours east of UTC.
	zones = map[string]int{
		"utc": 0, "gmt": 0, "bst": 1, "cet": 1, "cest": 2, "est": -5, "edt": -4, "cst": -6, "cdt": -5,
		"mst": -7, "mdt": -6, "pst": -8, "pdt": -7,
	}
)

const (
	// afterNumber is what may follow a number that stands by itself, as "at 7" does and "at 7 Elm Street" does not.
	afterNumber words.Phrases = `to|about|that|and|or|so|because|for|with|on|in|at|of|from|until|please|thanks|if|i|im|we,
		today|tonight|tomorrow|this|next|every|each|everyday|daily|weekly|weekdays|weekends|starting|the|instead|then|now,
		early|late|morning|afternoon|evening|night|alarm|alarms|reminder|reminders|timer|one|called|named|labeled|labelled|saying,
		remind|set|wake|tell|can|could|make|not|is|as|when|but|sharp|ish|exactly|regarding|just|only|again|back|off,` + weekdayNames
)

func endsNumber(rest words.Sentence) bool {
	return rest.Word(0) == "" || rest.Starts(afterNumber) || rest.Starts(monthNames)
}

// readClock reads a time of day. One that no clock shows, such as 7:75, is read and is not valid.
func readClock(s *words.Sentence, lead string) (clock, bool) {
	rest := *s
	offset, shifted := readOffset(&rest, lead)
	c, ok := readHour(&rest)
	if !ok || shifted && c.Minute != 0 || shifted && c.plain && !endsNumber(rest) {
		rest, shifted = *s, false
		if c, ok = readHour(&rest); !ok {
			return clock{}, false
		}
	}
	if shifted && c.valid() {
		at := time.Date(2000, 1, 1, c.Hour, offset, 0, 0, time.UTC)
		c.TimeOfDay, c.plain, c.midnight = loops.TimeOfDayOf(at), false, c.midnight && offset > 0
	}
	if _, ok := zones[rest.Word(0)]; ok {
		c.zone, c.plain, rest = rest.Word(0), false, rest[1:]
	}
	if c.plain && !endsNumber(rest) && !(*s)[len(*s)-len(rest)-1].Pause() {
		return clock{}, false
	}
	rest.Eat("sharp|ish|exactly|approximately|precisely, on the dot, or so")
	*s = rest
	return c, true
}

func (c clock) valid() bool { return c.Hour < 24 && c.Minute < 60 && c.Second < 60 }

// readOffset reads the minutes of "quarter past", "ten to" or the British "half" before an hour.
func readOffset(s *words.Sentence, lead string) (minutes int, ok bool) {
	rest, round := *s, true
	switch {
	case rest.Eat("half past|after?, half an hour past|after"):
		*s = rest
		return 30, true
	case rest.Eat("a? quarter, a? quarter of? an? hour"):
		minutes = 15
	case rest.Eat("an|one|1 hour"):
		minutes = 60
	default:
		if minutes, ok = words.SmallNumber(&rest); !ok || minutes >= 60 {
			return 0, false
		}
		// "from 5 to 6" and "7 to 8" are spans of hours.
		round = rest.Eat("minute|minutes|min|mins") || minutes%5 == 0 && lead != "from"
	}
	switch {
	case rest.Eat("past|after"):
	case round && rest.Eat("to|until|before"), minutes == 15 && rest.Eat("of"):
		minutes = -minutes
	default:
		return 0, false
	}
	*s = rest
	return minutes, true
}

// readHour reads a time that starts with its hour, and the am or pm after it.
func readHour(s *words.Sentence) (clock, bool) {
	switch {
	case s.Eat("12|twelve|12:00? oclock? noon|midday|noontime, high noon"):
		return clock{TimeOfDay: loops.TimeOfDay{Hour: 12}, said: true}, true
	case s.Eat("12|twelve|12:00? oclock? midnight"):
		return clock{said: true, midnight: true}, true
	}
	rest := *s
	c, ok := writtenTime(&rest)
	if !ok {
		if c, ok = spokenTime(&rest); !ok {
			return clock{}, false
		}
	}
	c.said, c.bare = true, c.bare && 1 <= c.Hour && c.Hour <= 12
	if rest.Eat("oclock|ish") {
		c.plain = false
	}
	glued := (*s)[len(*s)-len(rest)-1].After == ""
	switch {
	case rest.Eat("am"), glued && rest.Eat("a"):
		if c.Hour > 12 {
			c.Hour = 99
		} else {
			c.Hour %= 12
		}
		c.bare, c.plain = false, false
	case rest.Eat("pm|p"):
		if c.Hour < 12 {
			c.Hour += 12
		}
		c.bare, c.plain = false, false
	}
	if c.Hour == 24 && c.Minute == 0 {
		c.Hour, c.midnight = 0, true
	}
	rest.Eat("oclock")
	*s = rest
	return c, true
}

// writtenTime reads "7:30", "7.30", "19:30:15", "730" or "0730 hours". A leading zero means the 24-hour clock.
func writtenTime(s *words.Sentence) (clock, bool) {
	word := s.Word(0)
	fields, ok := digitFields(word, ":")
	c := clock{bare: !strings.HasPrefix(word, "0"), plain: !ok}
	if !ok {
		fields, ok = digitFields(word, ".")
		ok = ok && len(fields) == 2 && strings.Index(word, ".") == len(word)-3
	}
	if n, digits := words.Digits(word); digits && (len(word) == 3 || len(word) == 4) {
		fields, ok = []int{n / 100, n % 100}, true
	}
	if !ok || len(fields) > 3 {
		return clock{}, false
	}
	fields = append(fields, 0)
	c.TimeOfDay = loops.TimeOfDay{Hour: fields[0], Minute: fields[1], Second: fields[2]}
	if *s = (*s)[1:]; s.Eat("hours|hrs|h") {
		c.bare, c.plain = false, false
	}
	return c, true
}

// spokenTime reads "seven", "seven thirty", "7 05", "seven oh five", "15h30" or "oh seven hundred hours".
func spokenTime(s *words.Sentence) (clock, bool) {
	rest := *s
	military := rest[min(1, len(rest)):].Numeric() && rest.Eat("oh|o|zero|0") || len(rest.Word(0)) == 2 && rest.Word(0)[0] == '0'
	hour, ok := words.SmallNumber(&rest)
	if !ok {
		return clock{}, false
	}
	c := clock{TimeOfDay: loops.TimeOfDay{Hour: hour}, bare: !military, plain: true}
	if rest.Eat("h") {
		c.Minute, _ = words.SmallNumber(&rest)
		*s, c.bare, c.plain = rest, false, false
		return c, true
	}
	after := rest
	padded := after.Eat("oh|o|zero|0") || strings.HasPrefix(after.Word(0), "0")
	minute, ok := words.SmallNumber(&after)
	switch {
	case rest.Eat("hundred hours?"):
		c.bare, c.plain = false, false
	case ok && padded == (minute < 10) && !after.Starts(unitNames):
		c.Minute, rest = minute, after
		if (military || hour > 12) && rest.Eat("hours") {
			c.plain = false
		}
	}
	*s = rest
	return c, true
}

const unitNames words.Phrases = "second|seconds|sec|secs|minute|minutes|min|mins|day|days|week|weeks|month|months|year|years|times"

// startOf settles the bare start of a span by its end: "from 5 to 6 pm".
func (c clock) startOf(end clock) clock {
	if c.bare && !end.bare {
		if c.bare, c.Hour = false, c.Hour%12; c.Hour+12 <= end.Hour {
			c.Hour += 12
		}
	}
	return c
}

// within settles a bare hour by the part of the day. The small hours of a night belong to the next day.
func (c clock) within(part dayPart) (settled clock, nextDay bool) {
	if c.bare && part != 0 {
		c.bare, c.Hour = false, c.Hour%12
		switch {
		case part == morning, part == lunchtime && c.Hour >= 10, part == night && c.Hour < 5, part == evening && c.Hour == 0:
		default:
			c.Hour += 12
		}
	}
	return c, c.midnight || part >= evening && c.Hour < 5
}
