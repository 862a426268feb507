package loops

import (
	"fmt"
	"time"
)

// Date is a day on the calendar, in no zone. The zero Date means that none was given.
type Date struct {
	Year  int
	Month time.Month
	Day   int
}

// DateOf is the day of t in its own zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date{year, month, day}
}

// IsZero reports whether no date was given.
func (d Date) IsZero() bool { return d == Date{} }

// isValid reports whether the date is zero or on the calendar, in a year that leaves room to store what follows it.
func (d Date) isValid() bool {
	return d.IsZero() || DateOf(d.utc()) == d && d.Year >= 1900 && d.Year < 3000
}

// AddDays is the date n days later.
func (d Date) AddDays(n int) Date { return DateOf(d.utc().AddDate(0, 0, n)) }

// DaysSince is the number of days from other to d.
func (d Date) DaysSince(other Date) int {
	const day = 24 * 60 * 60
	return int((d.utc().Unix() - other.utc().Unix()) / day)
}

// Before reports whether d comes before other.
func (d Date) Before(other Date) bool { return d.utc().Before(other.utc()) }

// Weekday is the day of the week.
func (d Date) Weekday() time.Weekday { return d.utc().Weekday() }

func (d Date) utc() time.Time { return time.Date(d.Year, d.Month, d.Day, 0, 0, 0, 0, time.UTC) }

// MarshalText writes the date as 2027-01-12.
func (d Date) MarshalText() ([]byte, error) { return d.utc().AppendFormat(nil, time.DateOnly), nil }

// UnmarshalText reads what MarshalText writes.
func (d *Date) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.DateOnly, string(text))
	if err != nil {
		return fmt.Errorf("%q is not a date like 2027-01-12", text)
	}
	*d = DateOf(t)
	return nil
}

// At is the moment at which clocks in zone show that time on that day. A time that spring skips
// happens when the gap ends, and one that autumn repeats happens the first time.
func (d Date) At(clock TimeOfDay, zone *time.Location) time.Time {
	shown := d.utc().Add(clock.sinceMidnight())
	byOffsetOf := func(day time.Time) (time.Time, bool) {
		_, offset := day.In(zone).Zone()
		at := shown.Add(-time.Duration(offset) * time.Second).In(zone)
		_, actual := at.Zone()
		return at, actual == offset
	}
	// No zone is a day away from UTC, so the days either side have the offsets from before and after any change.
	first, shows := byOffsetOf(shown.AddDate(0, 0, -1))
	if shows {
		return first
	}
	if second, shows := byOffsetOf(shown.AddDate(0, 0, 1)); shows {
		return second
	}
	gapEnds, _ := first.ZoneBounds()
	return gapEnds
}

// TimeOfDay is a reading of a 24-hour clock.
type TimeOfDay struct {
	Hour, Minute, Second int
}

// TimeOfDayOf is what a clock in t's zone shows at t.
func TimeOfDayOf(t time.Time) TimeOfDay {
	hour, minute, second := t.Clock()
	return TimeOfDay{hour, minute, second}
}

func (c TimeOfDay) sinceMidnight() time.Duration {
	return time.Duration(c.Hour*3600+c.Minute*60+c.Second) * time.Second
}

// halves are the two readings of the same position of the hands.
func (c TimeOfDay) halves() (am, pm TimeOfDay) {
	return TimeOfDay{c.Hour % 12, c.Minute, c.Second}, TimeOfDay{c.Hour%12 + 12, c.Minute, c.Second}
}

// MarshalText writes the time as 07:30:00.
func (c TimeOfDay) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%02d:%02d:%02d", c.Hour, c.Minute, c.Second), nil
}

// UnmarshalText reads what MarshalText writes.
func (c *TimeOfDay) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.TimeOnly, string(text))
	if err != nil {
		return fmt.Errorf("%q is not a time like 07:30:00", text)
	}
	*c = TimeOfDayOf(t)
	return nil
}
