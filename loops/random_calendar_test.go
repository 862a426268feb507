package loops

import "time"

// The model's calendar works by trying every day and every half hour. It shares nothing with the engine's.
// A moment is Unix seconds, and a day is the number of days since 1970.

const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
)

type wallClock struct{ zone *time.Location }

// shows is what the clock reads at a moment, as if that were UTC.
func (c wallClock) shows(at int64) int64 {
	_, offset := time.Unix(at, 0).In(c.zone).Zone()
	return at + int64(offset)
}

func (c wallClock) dayOf(at int64) int64 { return c.shows(at) / day }

// reaches is the first moment at which the clock reads that time on that day, or later.
func (c wallClock) reaches(date, clock int64) int64 {
	const slot = hour / 2 // offsets change only between these
	reading := date*day + clock
	at := reading/slot*slot - 12*hour
	for c.shows(at)+slot <= reading {
		at += slot
	}
	return at + max(0, reading-c.shows(at))
}

func civil(date int64) (year int, month time.Month, monthDay int) {
	return time.Unix(date*day, 0).UTC().Date()
}

func dateOfDay(date int64) Date {
	year, month, monthDay := civil(date)
	return Date{year, month, monthDay}
}

// series is a time of day on some days. With no Period it has one day.
type series struct {
	Repeat
	first, clock int64
	skipped      []int64
	anchored     int64 // when the clock supplied the first day, or 0 if it was named
}

func (s series) fallsOn(date int64) bool {
	every := int64(max(1, s.Every))
	onWeekday := s.Days>>((date+4)%7)&1 == 1 // 1970 began on a Thursday
	switch s.Period {
	case "":
		return date == s.first
	case Daily:
		return (date-s.first)%every == 0
	case Weekly:
		return onWeekday && ((date+3)/7-(s.first+3)/7)%every == 0 // weeks begin on Monday
	}
	year, month, monthDay := civil(date)
	firstYear, firstMonth, firstDay := civil(s.first)
	months := int64((year-firstYear)*12 + int(month-firstMonth))
	_, nextWeek, _ := civil(date + 7)
	_, tomorrow, _ := civil(date + 1)
	switch {
	case s.Period == Yearly:
		return months%(12*every) == 0 && monthDay == firstDay
	case months%every != 0:
		return false
	case s.Nth == Last:
		return onWeekday && nextWeek != month
	case s.Nth != 0:
		return onWeekday && (monthDay+6)/7 == s.Nth
	}
	return monthDay == s.MonthDay || tomorrow != month && (s.MonthDay == Last || s.MonthDay > monthDay)
}

// after is the first occurrence later than a moment, or 0.
func (c wallClock) after(s series, moment int64) int64 {
	today, count := c.dayOf(moment), 0
	for date := s.first; date < max(today, s.first)+8000; date++ {
		if s.Period == "" && date > s.first || s.Until.Year != 0 && dateOfDay(date-1) == s.Until {
			break
		}
		if !s.fallsOn(date) {
			continue
		}
		if count++; s.Times != 0 && count > s.Times {
			break
		}
		wanted := date >= today-1
		for _, skipped := range s.skipped {
			wanted = wanted && skipped != date
		}
		if wanted && c.reaches(date, s.clock) > moment {
			return c.reaches(date, s.clock)
		}
	}
	return 0
}

// starting is the series that begins with its first day that is still to come.
func (c wallClock) starting(repeat Repeat, clock, now int64) series {
	s := series{Repeat: repeat, first: c.dayOf(now), clock: clock, anchored: now}
	for !s.fallsOn(s.first) || c.reaches(s.first, clock) <= now {
		s.first++
	}
	return s
}
