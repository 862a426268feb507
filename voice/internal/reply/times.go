package reply

import (
	"fmt"
	"strings"
	"time"

	"mynah/loops"
)

const day = 24 * time.Hour

// count is "1 minute" or "5 minutes".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// series is "a, b and c".
func series(parts []string, conjunction string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	last := len(parts) - 1
	return strings.Join(parts[:last], ", ") + " " + conjunction + " " + parts[last]
}

var units = []struct {
	size time.Duration
	name string
}{{day, "day"}, {time.Hour, "hour"}, {time.Minute, "minute"}, {time.Second, "second"}}

func lengthIn(d time.Duration, word func(n int, unit string) string) []string {
	var parts []string
	d = max(d.Round(time.Second), time.Second)
	for _, unit := range units {
		if n := int(d / unit.size); n > 0 {
			parts = append(parts, word(n, unit.name))
		}
		d %= unit.size
	}
	return parts
}

// length is "1 hour and 30 minutes".
func length(d time.Duration) string { return series(lengthIn(d, count), "and") }

// lengthBeforeNoun is the "1 hour 30 minute" of "a 1 hour 30 minute timer".
func lengthBeforeNoun(d time.Duration) string {
	return strings.Join(lengthIn(d, func(n int, unit string) string { return fmt.Sprint(n, " ", unit) }), " ")
}

// roughly leaves out the units that nobody cares about at that size.
func roughly(d time.Duration) string {
	switch {
	case d >= day:
		return length(d.Round(time.Hour))
	case d >= time.Minute:
		return length(d.Round(time.Minute))
	}
	return length(d)
}

// every is a loop's rhythm, in minutes unless it is whole hours and more than one.
func every(interval time.Duration) string {
	if interval%time.Minute == 0 && (interval <= time.Hour || interval%time.Hour != 0) {
		return "every " + count(int(interval/time.Minute), "minute")
	}
	return "every " + length(interval)
}

func clock(c loops.TimeOfDay) string {
	at := time.Date(0, 1, 1, c.Hour, c.Minute, 0, 0, time.UTC)
	if c.Minute == 0 {
		return at.Format("3 PM")
	}
	return at.Format("3:04 PM")
}

func clockAt(t time.Time) string { return clock(loops.TimeOfDayOf(t)) }

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}

func monthAndDay(d loops.Date) string { return fmt.Sprint(d.Month, " ", ordinal(d.Day)) }

func fullDate(d loops.Date) string {
	return fmt.Sprintf("%s, %s, %d", d.Weekday(), monthAndDay(d), d.Year)
}

// dayName is "tomorrow", "Thursday" or "Thursday, March 4th": as little as leaves no doubt.
func dayName(d loops.Date, now time.Time) string {
	switch ahead := d.DaysSince(loops.DateOf(now)); {
	case ahead == -1:
		return "yesterday"
	case ahead == 0:
		return "today"
	case ahead == 1:
		return "tomorrow"
	case ahead > -7 && ahead < 7:
		return d.Weekday().String()
	case d.Year == now.Year():
		return fmt.Sprint(d.Weekday(), ", ", monthAndDay(d))
	}
	return fullDate(d)
}

// onDay is dayName with the "on" that it needs after a verb.
func onDay(d loops.Date, now time.Time) string {
	if ahead := d.DaysSince(loops.DateOf(now)); ahead < -1 || ahead > 1 {
		return "on " + dayName(d, now)
	}
	return dayName(d, now)
}

// moment is "tomorrow at 7 AM", to follow "for" or "to".
func moment(t, now time.Time) string { return dayName(loops.DateOf(t), now) + " at " + clockAt(t) }

// onMoment is "on Thursday at 7 AM", to follow a verb.
func onMoment(t, now time.Time) string { return onDay(loops.DateOf(t), now) + " at " + clockAt(t) }

// end is what follows "until". A midnight is the start of its day.
func end(t, now time.Time) string {
	switch {
	case loops.TimeOfDayOf(t) == loops.TimeOfDay{}:
		return dayName(loops.DateOf(t), now)
	case loops.DateOf(t) == loops.DateOf(now):
		return clockAt(t)
	}
	return moment(t, now)
}

var places = map[int]string{1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", loops.Last: "last"}

// rule is "every weekday at 4 PM until March 1st".
func rule(s *loops.Schedule, now time.Time) string {
	text := ruleDays(s) + " at " + clock(s.Time)
	if s.Repeat.Times > 0 {
		text += ", " + count(s.Repeat.Times, "time")
	}
	if !s.Repeat.Until.IsZero() {
		text += ", until " + dayName(s.Repeat.Until, now)
	}
	return text
}

func ruleDays(s *loops.Schedule) string {
	r := s.Repeat
	period := "every " + string(r.Period)
	if r.Every > 1 {
		period = "every " + count(r.Every, string(r.Period))
	}
	days := r.Days
	if days == 0 {
		days = loops.DaysOf(s.First.Weekday())
	}
	switch {
	case r.Period == loops.Weekly && r.Every > 1:
		return period + " on " + weekdays(days)
	case r.Period == loops.Weekly:
		return "every " + weekdays(days)
	case r.Period == loops.Yearly:
		return period + " on " + monthAndDay(s.First)
	case r.Period == loops.Daily:
		return period
	case r.Nth != 0:
		return period + " on the " + places[r.Nth] + " " + weekdays(days)
	case r.MonthDay == loops.Last:
		return period + " on the last day"
	}
	return period + " on the " + ordinal(r.MonthDay)
}

func weekdays(days loops.Weekdays) string {
	switch days {
	case loops.Workdays:
		return "weekday"
	case loops.Workdays | loops.Weekend:
		return "day"
	}
	var names []string
	for i := range time.Weekday(7) {
		if weekday := (i + time.Monday) % 7; days.Has(weekday) {
			names = append(names, weekday.String())
		}
	}
	return series(names, "and")
}
