package times

import (
	"strings"
	"time"

	"mynah/loops"
	"mynah/voice/internal/words"
)

// calendarDate reads "March 3rd", "the third of March 2027", "3 March" and "the 24th".
func (r reader) calendarDate(s *words.Sentence) (day, bool) {
	if rest := *s; s.Starts("next|this month on? the") {
		month, _ := r.whichMonth(&rest)
		rest.Eat("on? the")
		n, ok := words.Ordinal(&rest)
		*s = rest
		return r.dated(month.Year, month.Month, n), ok
	}
	if month, ok := readMonth(s); ok {
		s.Eat("the")
		if fields, ok := digitFields(strings.Replace(s.Word(0), "-", "/", 1), "/"); ok && len(fields) == 2 && fields[1] > 1969 {
			*s = (*s)[1:]
			return r.dated(fields[1], month, fields[0]), true
		}
		n, _, ok := readDayNumber(s)
		if !ok || s.Starts("am|pm|oclock") {
			return day{}, false
		}
		return r.dated(r.readYear(s), month, n), true
	}
	definite := s.Eat("the")
	n, ordinal, ok := readDayNumber(s)
	if !ok {
		return day{}, false
	}
	rest := *s
	rest.Eat("day? of")
	if month, ok := readMonth(&rest); ok {
		*s = rest
		return r.dated(r.readYear(s), month, n), true
	}
	if month, ok := r.whichMonth(&rest); ok && ordinal && !s.Starts("of the month") {
		*s = rest
		return r.dated(month.Year, month.Month, n), true
	}
	// "The second" alone is a date only where nothing that could be counted follows.
	ends := endsNumber(*s) || s.Starts("a") || s.Numeric() && s.Has("am|pm")
	alone := s.Eat("day? of the month") || (definite || r.lead == "on") && ends && !s.Fresh().Starts(countable)
	if !ordinal && (!definite || r.lead != "on") || !alone || n < 1 || n > 31 {
		return day{}, false
	}
	return day{date: nextMonthDay(r.today, n), monthDay: n}, true
}

const countable = "one|ones|alarm|alarms|reminder|reminders|timer|timers|loop|looping|and|or|morning|night|" + weekdayNames

func readDayNumber(s *words.Sentence) (n int, ordinal, ok bool) {
	if n, ok = words.Ordinal(s); ok {
		return n, true, true
	}
	n, ok = words.SmallNumber(s)
	return n, false, ok
}

// readYear reads a year, in digits or words, and is 0 without one.
func (r reader) readYear(s *words.Sentence) int {
	rest := *s
	rest.Eat("of|in")
	year := 0
	switch {
	case rest.Eat("next year"):
		year = r.today.Year + 1
	case rest.Eat("this year"):
		year = r.today.Year
	case rest.Eat("twenty"):
		if n, ok := words.SmallNumber(&rest); ok && n >= 10 {
			year = 2000 + n
		}
	default:
		short := len(rest.Word(0)) == 2 && len(rest) == len(*s)
		// Two digits are a year only where a time follows, and so cannot be the hour.
		if year, _ = words.Number(&rest); short && year > 24 && rest.Starts("at") {
			year += 2000
		}
	}
	if year < 1970 || year > 2199 || rest.Starts("am|pm|hours") {
		return 0
	}
	*s = rest
	return year
}

// numericDate reads "2027-03-14", "3/14" and "3/14/2027". The month comes first unless it cannot.
func (r reader) numericDate(s *words.Sentence) (day, bool) {
	for _, separator := range []string{"/", "-", "."} {
		fields, ok := digitFields(s.Word(0), separator)
		if !ok || len(fields) > 3 || len(fields) == 2 && (separator == "." || r.lead != "on" && !r.likelyDate(*s, separator)) {
			continue
		}
		fields = append(fields, 0)
		month, n, year := fields[0], fields[1], fields[2]
		switch {
		case month > 31:
			year, month, n = fields[0], fields[1], fields[2]
		case month > 12 || separator == ".":
			month, n = n, month
		}
		if 0 < year && year < 100 {
			year += 2000
		}
		*s = (*s)[1:]
		s.Eat("t")
		return r.dated(year, time.Month(month), n), true
	}
	return day{}, false
}

// likelyDate tells "3/4 at noon" from "3/4 of an hour" and "3-4 apples".
func (reader) likelyDate(s words.Sentence, separator string) bool {
	return separator == "/" && !s[1:].Starts("of") && (endsNumber(s[1:]) || s[1:].Numeric())
}

// dated is that date; with no year, the next time that it comes.
func (r reader) dated(year int, month time.Month, n int) day {
	date := loops.Date{Year: year, Month: month, Day: n}
	if year == 0 {
		// Eight years reach the next 29 February.
		for date.Year = r.today.Year; date.Year < r.today.Year+8 && (date.Before(r.today) || !exists(date)); {
			date.Year++
		}
	}
	if !exists(date) || date.Year > 2199 {
		return day{date: r.today, invalid: true}
	}
	return day{date: date, yearless: year == 0}
}

// dayOfMonth reads "the last day of the month", "the end of June" and "the first Monday of next month".
func (r reader) dayOfMonth(s *words.Sentence) (day, bool) {
	rule, ok := readMonthRule(s)
	if !ok || !s.Eat("of|in") {
		return day{}, false
	}
	open := s.Starts("the? month")
	month, ok := r.whichMonth(s)
	if !ok {
		return day{}, false
	}
	date := rule.in(month)
	if open && date.Before(r.today) {
		date = rule.in(addMonths(month, 1))
	}
	return day{date: date, invalid: date.Month != month.Month && !open}, true
}

// monthRule picks a day in any month: by its number, or as the nth of a weekday.
type monthRule struct {
	n         int // or loops.Last
	weekday   time.Weekday
	byWeekday bool
}

func readMonthRule(s *words.Sentence) (rule monthRule, ok bool) {
	s.Eat("the")
	switch {
	case s.Eat("end"):
		return monthRule{n: loops.Last}, true
	case s.Eat("start|beginning"):
		return monthRule{n: 1}, true
	case s.Eat("last|final"):
		rule.n = loops.Last
	default:
		if rule.n, ok = words.Ordinal(s); !ok {
			return rule, false
		}
	}
	if rule.weekday, rule.byWeekday = readWeekday(s); rule.byWeekday {
		return rule, rule.n <= 4
	}
	s.Eat("day")
	return rule, rule.n <= 31
}

// in is the rule's day in the month that starts on first.
func (m monthRule) in(first loops.Date) loops.Date {
	switch {
	case m.byWeekday && m.n == loops.Last:
		return onOrAfter(lastOfMonth(first).AddDays(-6), m.weekday)
	case m.byWeekday:
		return onOrAfter(first, m.weekday).AddDays(7 * (m.n - 1))
	case m.n == loops.Last:
		return lastOfMonth(first)
	}
	return first.AddDays(m.n - 1)
}

// whichMonth reads "this month", "next month" or "March", and gives its first day.
func (r reader) whichMonth(s *words.Sentence) (loops.Date, bool) {
	first := r.today.AddDays(1 - r.today.Day)
	switch {
	case s.Eat("this|the month, this months"), s.Starts("month") && r.lead != "" && s.Eat("month"):
		return first, true
	case s.Eat("the? next|following month"):
		return addMonths(first, 1), true
	}
	month, ok := readMonth(s)
	if !ok {
		return first, false
	}
	if year := r.readYear(s); year != 0 {
		return loops.Date{Year: year, Month: month, Day: 1}, true
	}
	return addMonths(first, int(month-first.Month+12)%12), true
}

func exists(date loops.Date) bool { return date.AddDays(0) == date }

func lastOfMonth(date loops.Date) loops.Date {
	return loops.Date{Year: date.Year, Month: date.Month + 1, Day: 1}.AddDays(-1)
}

// addMonths keeps the day of the month, or takes the last day of a shorter one.
func addMonths(date loops.Date, n int) loops.Date {
	moved := lastOfMonth(loops.Date{Year: date.Year, Month: date.Month + time.Month(n)})
	moved.Day = min(moved.Day, date.Day)
	return moved
}

// nextMonthDay is the first date with that number, from 1 to 31, that is not before from.
func nextMonthDay(from loops.Date, n int) loops.Date {
	for from.Day != n {
		from = from.AddDays(1)
	}
	return from
}
