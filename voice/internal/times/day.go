package times

import (
	"strings"
	"time"

	"mynah/loops"
	"mynah/voice/internal/words"
)

// day is a day or a range of days as it was said.
type day struct {
	date     loops.Date
	last     loops.Date     // the end of a range, such as "next week"
	weekdays loops.Weekdays // set when only the names of weekdays were said
	monthDay int            // set when only "the 24th" was said
	sameTime bool           // "in three days" keeps the time of day
	invalid  bool           // "February 30"
	yearless bool           // "March 3rd"
	movable  bool           // a holiday whose date changes
}

const (
	weekdayNames words.Phrases = "sunday|monday|tuesday|wednesday|thursday|friday|saturday|mon|tue|tues|wed|weds|thu|thur|thurs|fri|sat|sun"
	monthNames   words.Phrases = "january|february|march|april|may|june|july|august|september|october|november|december|" +
		"jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec"
	pluralWeekdays words.Phrases = "sundays|mondays|tuesdays|wednesdays|thursdays|fridays|saturdays"
)

var nearDays = words.NewTable(map[words.Phrases]int{
	"today, later today, this day": 0, "tomorrow, the? next|following day": 1, "the? day after tomorrow|next, overmorrow": 2,
	"today week": 7, "tomorrow week": 8, "yesterday": -1, "the? day before yesterday": -2,
})

func readWeekday(s *words.Sentence) (time.Weekday, bool) {
	if !s.Starts(weekdayNames + "," + pluralWeekdays) {
		return 0, false
	}
	weekday := time.Weekday(strings.Index("sunmontuewedthufrisat", s.Word(0)[:3]) / 3)
	*s = (*s)[1:]
	return weekday, true
}

func readMonth(s *words.Sentence) (time.Month, bool) {
	if !s.Starts(monthNames) {
		return 0, false
	}
	month := time.Month(strings.Index("janfebmaraprmayjunjulaugsepoctnovdec", s.Word(0)[:3])/3 + 1)
	*s = (*s)[1:]
	return month, true
}

// readDay tries each way of naming a day, and takes the one that reads furthest.
func (r reader) readDay(s *words.Sentence) (best day, found bool) {
	start := *s
	for _, way := range []func(*words.Sentence) (day, bool){
		r.nearDay, r.weekday, r.calendarDate, r.numericDate, r.holiday, r.dayOfMonth, r.dayRange, r.countedDay,
	} {
		rest := start
		if d, ok := way(&rest); ok && len(rest) < len(*s) {
			best, found, *s = d, true, rest
		}
	}
	return best, found
}

// The ways of naming a day may leave the sentence anywhere on failure.

func (r reader) nearDay(s *words.Sentence) (day, bool) {
	offset, ok := nearDays.Eat(s)
	return day{date: r.today.AddDays(offset)}, ok
}

// weekday reads "Friday", "next Friday", "Friday after next" and "Friday of next week".
// "Next Friday" is the one in next week, and weeks start on Monday.
func (r reader) weekday(s *words.Sentence) (day, bool) {
	weeks, placed := weekBefore.Eat(s)
	this := !placed && s.Eat("this|the? coming|upcoming, this")
	past := !placed && s.Eat("last, this past")
	// These short forms are also words.
	short := s.Starts("sat|sun|wed|mon") && !placed && !this && r.lead != "on" && !(*s)[1:].Numeric() && !(*s)[1:].Starts("at,"+monthNames)
	weekday, ok := readWeekday(s)
	if !ok || short {
		return day{}, false
	}
	if later, ok := weekAfter.Eat(s); ok {
		weeks, placed = later, true
	}
	switch {
	case placed:
		return day{date: onOrAfter(r.monday().AddDays(7*weeks), weekday)}, true
	case past:
		return day{date: onOrAfter(r.today.AddDays(-7), weekday)}, true
	}
	return r.afterWeekday(s, weekday), true
}

var (
	weekBefore = words.NewTable(map[words.Phrases]int{"the? next|following, next week|weeks on?": 1, "this week|weeks on?": 0})
	weekAfter  = words.NewTable(map[words.Phrases]int{"of|in? next week, next week": 1, "of? this week": 0, "after next": 2})
)

// afterWeekday reads the date in "Friday the 13th", or the rest of "Monday and Wednesday".
func (r reader) afterWeekday(s *words.Sentence, weekday time.Weekday) day {
	r.lead = "on"
	for _, way := range []func(*words.Sentence) (day, bool){r.calendarDate, r.numericDate} {
		rest := *s
		d, ok := way(&rest)
		if !ok {
			continue
		}
		for months := 1; d.monthDay != 0 && d.date.Weekday() != weekday && months <= 2; months++ {
			d.date = nextMonthDay(d.date.AddDays(1), d.monthDay)
		}
		*s = rest
		return day{date: d.date, invalid: d.invalid || d.date.Weekday() != weekday}
	}
	d := day{date: onOrAfter(r.today, weekday), weekdays: loops.DaysOf(weekday)}
	for {
		rest := *s
		rest.Eat("and on?")
		another, ok := readWeekday(&rest)
		if !ok {
			return d
		}
		d.weekdays, *s = d.weekdays|loops.DaysOf(another), rest
	}
}

// dayRange reads "this weekend", "next week", "next month" or "in March".
func (r reader) dayRange(s *words.Sentence) (day, bool) {
	first, last := r.monday(), r.monday().AddDays(6)
	switch {
	case s.Eat("this|the coming? weekend|weekends, over the weekend"):
		first = first.AddDays(5)
	case s.Eat("next weekend|weekends"):
		first, last = first.AddDays(12), last.AddDays(7)
	case s.Eat("this week|weeks, the? rest of the|this week"), r.lead == "for" && s.Eat("the week"):
	case s.Eat("the? next|coming|upcoming|following week|weeks"):
		first, last = first.AddDays(7), last.AddDays(7)
	case s.Eat("last week"):
		return day{date: first.AddDays(-7), last: last.AddDays(-7)}, true
	default:
		if s.Starts(monthNames) && r.lead != "in" && r.lead != "for" && r.lead != "until" {
			return day{}, false
		}
		month, ok := r.whichMonth(s)
		if !ok {
			return day{}, false
		}
		first, last = month, lastOfMonth(month)
	}
	if first.Before(r.today) {
		first = r.today
	}
	return day{date: first, last: last}, true
}

// countedDay reads "in three days", "two months from now", "a week on Friday" and "the day before Christmas".
func (r reader) countedDay(s *words.Sentence) (day, bool) {
	if s.Eat("the eve of") {
		d, ok := r.readDay(s)
		return day{date: d.date.AddDays(-1), invalid: d.invalid}, ok
	}
	step, ok := readCalendarLength(s)
	if !ok {
		return day{}, false
	}
	n, from, sameTime := 1, r.today, true
	switch rest := *s; {
	case s.Eat(fromNow):
	case s.Eat("ago"):
		n = -n
	case rest.Eat("from|after|on|before") || rest.Starts("today|tomorrow") && step.days%7 == 0:
		inner := r
		inner.lead = "on"
		if base, ok := inner.readDay(&rest); ok && !base.invalid && base.last.IsZero() {
			if s.Starts("before") {
				n = -n
			}
			from, sameTime, *s = base.date, false, rest
			break
		}
		fallthrough
	default:
		if r.lead != "in" && r.lead != "after" {
			return day{}, false
		}
		s.Eat("time")
	}
	return day{date: addMonths(from, n*step.months).AddDays(n * step.days), sameTime: sameTime}, true
}

// readCalendarLength reads "three days" or "a year and two months".
func readCalendarLength(s *words.Sentence) (total calendarStep, found bool) {
	for rest := *s; ; rest.Eat("and") {
		n, ok := words.Number(&rest)
		switch {
		case ok:
		case rest.Eat("a? couple of?"):
			n = 2
		case rest.Eat("a"), !found && (rest.Eat("the") || rest.Starts("day|week before|after")):
			n = 1
		}
		step, ok := calendarUnits.Eat(&rest)
		if !ok || n == 0 || n > 9999 {
			return total, found
		}
		total, found, *s = calendarStep{total.days + n*step.days, total.months + n*step.months}, true, rest
	}
}

type calendarStep struct{ days, months int }

var calendarUnits = words.NewTable(map[words.Phrases]calendarStep{
	"day|days": {days: 1}, "week|weeks": {days: 7}, "fortnight|fortnights": {days: 14},
	"month|months": {months: 1}, "year|years": {months: 12},
})

func (r reader) monday() loops.Date { return onOrAfter(r.today.AddDays(-6), time.Monday) }

func onOrAfter(from loops.Date, weekday time.Weekday) loops.Date {
	return from.AddDays(int(weekday-from.Weekday()+7) % 7)
}
