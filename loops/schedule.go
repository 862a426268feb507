package loops

import (
	"iter"
	"slices"
	"time"
)

// Schedule is a local time of day, on one day or on a series of days.
type Schedule struct {
	First   Date      `json:"first"`
	Time    TimeOfDay `json:"time"`
	Repeat  Repeat    `json:"repeat,omitzero"`
	Skipped []Date    `json:"skipped,omitzero"`

	Anchored time.Time `json:"anchored,omitzero"` // if no day was named: what the clock showed when it supplied First
}

// Repeats reports whether there is a series. A nil Schedule has none.
func (s *Schedule) Repeats() bool { return s != nil && s.Repeat.repeats() }

// since walks the occurrences at t and later, in order and in t's zone, each with its day of the series.
func (s *Schedule) since(t time.Time) iter.Seq2[Date, time.Time] {
	// A day early, since a gap that ends at midnight moves an occurrence into the next day.
	from := DateOf(t).AddDays(-1)
	return func(yield func(Date, time.Time) bool) {
		for day := range s.Repeat.days(s.First) {
			if day.Before(from) || slices.Contains(s.Skipped, day) {
				continue
			}
			if at := day.At(s.Time, t.Location()); !at.Before(t) && !yield(day, at) {
				return
			}
		}
	}
}

// next is the first occurrence later than t, in t's zone, with its day of the series; or zero values.
func (s *Schedule) next(t time.Time) (Date, time.Time) {
	for day, at := range s.since(t.Add(time.Nanosecond)) {
		return day, at
	}
	return Date{}, time.Time{}
}

// after is the moment that next gives.
func (s *Schedule) after(t time.Time) time.Time {
	_, at := s.next(t)
	return at
}

// once is when a schedule that does not repeat is due.
func (s *Schedule) once(zone *time.Location) time.Time { return s.First.At(s.Time, zone) }

// timesLeft is how much of the series' count falls on day or later, or 0 if it has no count.
func (s *Schedule) timesLeft(day Date) int {
	left := s.Repeat.Times
	for used := range s.Repeat.days(s.First) {
		if left <= 1 || !used.Before(day) {
			break
		}
		left--
	}
	return left
}

// latest is the last occurrence that is not later than now, given one that is known to have passed.
func (s *Schedule) latest(passed, now time.Time) time.Time {
	for _, at := range s.since(passed) {
		if at.After(now) {
			break
		}
		passed = at
	}
	return passed
}

// skipping is the schedule without its occurrences from first to last. Days that are long past are forgotten.
// It stops soon after MaxSkipped.
func (s *Schedule) skipping(first, last time.Time, today Date) *Schedule {
	const remembered = 7 // days, since a clock may be set back
	edited := *s
	edited.Skipped = slices.DeleteFunc(slices.Clone(s.Skipped), func(day Date) bool { return today.DaysSince(day) > remembered })
	for day, at := range s.since(first) {
		if at.After(last) || len(edited.Skipped) > MaxSkipped {
			break
		}
		edited.Skipped = append(edited.Skipped, day)
	}
	return &edited
}

// scheduleFor settles a time of day and a repeat as they were said at now.
func scheduleFor(when When, repeat Repeat, now time.Time) *Schedule {
	if when.In != 0 {
		at := now.Add(when.In)
		clock := TimeOfDayOf(at)
		when = When{Day: DateOf(at), Time: &clock}
	}
	day, clock := when.settle(now)
	var anchored time.Time
	if when.Day.IsZero() {
		anchored = now.UTC()
	}
	if !repeat.repeats() {
		return &Schedule{First: day, Time: clock, Anchored: anchored}
	}
	// Nobody means the small hours by "every day at 4", nor the evening by "every Monday at 9".
	if when.isBare() && (clock.Hour%12 < firstWakingHour || repeat.Period != Daily) {
		clock = wakingHour(clock)
		day, _ = When{Day: when.Day, Time: &clock}.settle(now)
	}
	if when.Day.IsZero() && repeat.Days == 0 && repeat.MonthDay == 0 && repeat.Period != Daily {
		day = DateOf(now) // "every week" keeps today's weekday, even if today's hour has gone
	}
	schedule := &Schedule{First: day, Time: clock, Repeat: repeat, Anchored: anchored}
	schedule.begin(now)
	return schedule
}

// begin moves First to the first occurrence after now, so that "every other Monday" counts from the
// coming Monday and "five times" counts none that is past.
func (s *Schedule) begin(now time.Time) {
	if s.Repeat.Period == Monthly && s.Repeat.Days == 0 && s.Repeat.MonthDay == 0 {
		s.Repeat.MonthDay = s.First.Day
	}
	open := *s
	open.Repeat.Times = 0
	if s.Repeat.Days != 0 || s.Repeat.MonthDay != 0 {
		open.Repeat.Every = 1
	}
	leapDay := s.Repeat.Period == Yearly && s.First.Month == time.February && s.First.Day == 29
	if day, at := open.next(now); !at.IsZero() && !leapDay {
		s.First = day
	}
}

// FirstAt is when the command's item would first be due, if it is said at now and names a moment.
func (c Command) FirstAt(now time.Time) (time.Time, bool) {
	if !c.Repeat.repeats() {
		return c.When.Resolve(now), !c.When.IsZero()
	}
	first := scheduleFor(c.When, c.Repeat, now).after(now)
	return first, !first.IsZero()
}
