package times

import (
	"strings"
	"time"

	"mynah/loops"
	"mynah/voice/internal/words"
)

const everyDay = loops.Workdays | loops.Weekend

var (
	namedRepeats = words.NewTable(map[words.Phrases]Phrase{
		"daily, everyday, once? a|per day, all|every days|day of the week, 7|seven days a week": {Repeat: loops.Repeat{Period: loops.Daily}},
		"nightly, nights":         {Repeat: loops.Repeat{Period: loops.Daily}, part: night},
		"the? mornings":           {Repeat: loops.Repeat{Period: loops.Daily}, part: morning},
		"the? afternoons":         {Repeat: loops.Repeat{Period: loops.Daily}, part: afternoon},
		"the? evenings":           {Repeat: loops.Repeat{Period: loops.Daily}, part: evening},
		"weekly, once a|per week": {Repeat: loops.Repeat{Period: loops.Weekly}},
		"fortnightly, biweekly, bi weekly, once a fortnight": {Repeat: loops.Repeat{Period: loops.Weekly, Every: 2}},
		"monthly, once a|per month":                          {Repeat: loops.Repeat{Period: loops.Monthly}},
		"quarterly, every quarter":                           {Repeat: loops.Repeat{Period: loops.Monthly, Every: 3}},
		"yearly|annually|annual, once a|per year":            {Repeat: loops.Repeat{Period: loops.Yearly}},
		"hourly, once an|per hour":                           {Interval: time.Hour},
		"once a|per minute":                                  {Interval: time.Minute},
		"twice|thrice daily|weekly, twice|thrice a|per|every|each day|week|month|year, times a|per day|week|month": {Unclear: true, Several: true},
	})
	periods = words.NewTable(map[words.Phrases]loops.Period{
		"day|days": loops.Daily, "week|weeks": loops.Weekly, "month|months": loops.Monthly, "year|years": loops.Yearly,
	})
	daySets = words.NewTable(map[words.Phrases]loops.Weekdays{
		"weekday|weekdays|workday|workdays|weeknight|weeknights, work|working|school|business day|days, during the work? week, the work week, m f": loops.Workdays,
		"weekend|weekends day|days?": loops.Weekend,
	})
)

const (
	every words.Phrases = "once? every|each single?, each and every"
	// habitual names days that repeat with no "every".
	habitual = "the|all? weekdays|workdays|weeknights|weekends, weekday|weekend, m f, work|working|school|business days, " +
		"during the work? week, the work week, all?" + " " + pluralWeekdays
)

// readRepeat reads how often something happens.
func (r reader) readRepeat(s *words.Sentence) (best Phrase, found bool) {
	start := *s
	for _, way := range []func(*words.Sentence) (Phrase, bool){r.namedRepeat, r.everyPeriod, r.everyLength, r.onWeekdays, r.monthly} {
		rest := start
		if p, ok := way(&rest); ok && len(rest) < len(*s) {
			best, found, *s = p, true, rest
		}
	}
	if rest := *s; found && rest.Eat("except|but|excluding not? for|on? the?, apart from, other than, not on") {
		if out, ok := readWeekdays(&rest); ok {
			*s = rest
			best = best.except(out)
		}
	}
	return best, found
}

func (p Phrase) except(out loops.Weekdays) Phrase {
	if p.Repeat.Period == loops.Daily && p.Repeat.Every <= 1 {
		p.Repeat = loops.Repeat{Period: loops.Weekly, Days: everyDay}
	}
	p.Repeat.Days &^= out
	p.Unclear = p.Unclear || p.Repeat.Days == 0
	return p
}

func (reader) namedRepeat(s *words.Sentence) (Phrase, bool) {
	if s.Starts("a day") {
		return Phrase{}, false
	}
	return namedRepeats.Eat(s)
}

// readEvery reads "every", "every other", "every 3" or "every third".
func readEvery(s *words.Sentence) (n int, ok bool) {
	if s.Eat("every? other|alternate|alternating") {
		return 2, true
	}
	if !s.Eat(every) {
		return 0, false
	}
	if n, ok = words.Ordinal(s); !ok {
		if n, ok = words.Number(s); !ok && s.Eat("couple of?") {
			return 2, true
		}
	}
	if n == 1 {
		return 0, true
	}
	return n, !ok || 0 < n && n < 1000
}

// everyPeriod reads "every day", "every 3 weeks", "every other morning" and "every March 3rd".
func (r reader) everyPeriod(s *words.Sentence) (Phrase, bool) {
	if rest := *s; rest.Eat(every) {
		for _, way := range []func(*words.Sentence) (day, bool){r.calendarDate, r.holiday} {
			after := rest
			if d, ok := way(&after); ok && d.monthDay == 0 {
				*s = after
				// A rule repeats on a date, so it cannot follow Easter or Thanksgiving.
				return Phrase{Repeat: loops.Repeat{Period: loops.Yearly}, day: d, Unclear: d.invalid || d.movable}, true
			}
		}
	}
	if s.Starts("other") {
		return Phrase{}, false
	}
	n, ok := readEvery(s)
	if !ok {
		return Phrase{}, false
	}
	if part, ok := dayParts.Eat(s); ok {
		return Phrase{Repeat: loops.Repeat{Period: loops.Daily, Every: n}, part: part}, true
	}
	if s.Eat("fortnight") {
		return Phrase{Repeat: loops.Repeat{Period: loops.Weekly, Every: 2 * max(n, 1)}}, true
	}
	period, ok := periods.Eat(s)
	return Phrase{Repeat: loops.Repeat{Period: period, Every: n}}, ok
}

// everyLength reads "every ten minutes", "every hour" and "every half hour".
func (reader) everyLength(s *words.Sentence) (Phrase, bool) {
	if !s.Eat(every) {
		return Phrase{}, false
	}
	interval, ok := readLength(s)
	if !ok {
		times := time.Duration(1)
		if s.Eat("other") {
			times = 2
		}
		interval, ok = units.Eat(s)
		interval = interval*times + time.Duration(words.AndFraction(s)*float64(interval))
	}
	return Phrase{Interval: interval, Unclear: interval == 0}, ok
}

// onWeekdays reads "every Monday and Thursday", "on weekdays", "Mondays" and "Monday to Friday".
func (reader) onWeekdays(s *words.Sentence) (Phrase, bool) {
	n, repeated := 0, s.Starts(habitual) || s.Starts(weekdayNames+" to|through "+weekdayNames) ||
		s.Starts(weekdayNames+" "+weekdayNames) && strings.Contains((*s)[0].After, "-")
	if repeated {
		s.Eat("the|all")
	} else if n, repeated = readEvery(s); !repeated {
		return Phrase{}, false
	}
	days, ok := readWeekdays(s)
	return Phrase{Repeat: loops.Repeat{Period: loops.Weekly, Every: n, Days: days}}, ok
}

// readWeekdays reads a list of weekdays, spans of them and names such as "weekends".
func readWeekdays(s *words.Sentence) (set loops.Weekdays, found bool) {
	for rest := *s; ; rest.Eat("and|or on|every?") {
		days, ok := daySets.Eat(&rest)
		if !ok {
			dashed := len(rest) > 0 && strings.Contains(rest[0].After, "-")
			first, ok := readWeekday(&rest)
			if !ok {
				return set, found
			}
			last, after := first, rest
			if after.Eat("to|through") || dashed {
				if end, ok := readWeekday(&after); ok {
					last, rest = end, after
				}
			}
			for days = loops.DaysOf(last); first != last; first = (first + 1) % 7 {
				days |= loops.DaysOf(first)
			}
		}
		set, found, *s = set|days, true, rest
	}
}

// monthly reads "the 25th of every month", "every last Friday of the month" and "every month on the last day".
func (reader) monthly(s *words.Sentence) (Phrase, bool) {
	n, led := 0, false
	if rest := *s; rest.Eat("monthly, once a month") {
		led, *s = true, rest
	} else if count, ok := readEvery(&rest); ok && rest.Eat("month|months") {
		n, led, *s = count, true, rest
	}
	s.Eat("on|at")
	repeated := s.Eat(every)
	rule, ok := readMonthRule(s)
	switch {
	case !ok:
		return Phrase{}, false
	case s.Eat("of|in? every|each month, monthly"), (repeated || led) && s.Eat("of|in the|a? month"), led:
	case s.Eat("of every other month"):
		n = 2
	case !repeated || rule.byWeekday && rule.n > 1 || !endsNumber(*s):
		return Phrase{}, false
	}
	repeat := loops.Repeat{Period: loops.Monthly, Every: n, MonthDay: rule.n}
	if rule.byWeekday {
		repeat.MonthDay, repeat.Nth, repeat.Days = 0, rule.n, loops.DaysOf(rule.weekday)
	}
	return Phrase{Repeat: repeat}, true
}
