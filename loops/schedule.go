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
	Undated bool      `json:"undated,omitzero"` // no day was named, so First came from the clock
}

// Repeats reports whether there is a series. A nil Schedule has none.
func (s *Schedule) Repeats() bool { return s != nil && s.Repeat.repeats() }

// moments walks the occurrences on from and later days, in order.
func (s *Schedule) moments(from Date, zone *time.Location) iter.Seq[time.Time] {
	return func(yield func(time.Time) bool) {
		for day := range s.Repeat.days(s.First) {
			if !day.Before(from) && !slices.Contains(s.Skipped, day) && !yield(day.At(s.Time, zone)) {
				return
			}
		}
	}
}

// after is the first occurrence later than t, in t's zone, or the zero time.
func (s *Schedule) after(t time.Time) time.Time {
	// A day early, since a gap that ends at midnight moves an occurrence into the next day.
	for at := range s.moments(DateOf(t).AddDays(-1), t.Location()) {
		if at.After(t) {
			return at
		}
	}
	return time.Time{}
}

// latest is the last occurrence that is not later than now, given one that is known to have passed.
func (s *Schedule) latest(passed, now time.Time) time.Time {
	for at := range s.moments(DateOf(passed), now.Location()) {
		if at.After(now) {
			break
		}
		passed = at
	}
	return passed
}

// skipping is the schedule without that day. Days that are long past are forgotten.
func (s *Schedule) skipping(day, today Date) *Schedule {
	edited := *s
	edited.Skipped = slices.DeleteFunc(append(slices.Clone(s.Skipped), day), func(skipped Date) bool {
		return today.DaysSince(skipped) > 1 // a clock may be set back by a day
	})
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
	if !repeat.repeats() {
		return &Schedule{First: day, Time: clock, Undated: when.Day.IsZero()}
	}
	// Nobody means the small hours by "every day at 4", nor the evening by "every Monday at 9".
	if when.Bare && (clock.Hour%12 < firstWakingHour || repeat.Period != Daily) {
		clock = wakingHour(clock)
		day, _ = When{Day: when.Day, Time: &clock}.settle(now)
	}
	if when.Day.IsZero() && repeat.Days == 0 && repeat.MonthDay == 0 && repeat.Period != Daily {
		day = DateOf(now) // "every week" keeps today's weekday, even if today's hour has gone
	}
	schedule := &Schedule{First: day, Time: clock, Repeat: repeat, Undated: when.Day.IsZero()}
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
	if first := open.after(now); !first.IsZero() && !leapDay {
		s.First = DateOf(first)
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
