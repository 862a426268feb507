package loops

import "time"

// When is a moment as a person gave it: a length from now, or a day, a time of day or both.
type When struct {
	In   time.Duration `json:"in,omitzero"` // elapsed time; the other fields are then zero
	Day  Date          `json:"day,omitzero"`
	Time *TimeOfDay    `json:"time,omitzero"`
	Bare bool          `json:"bare,omitzero"` // nothing said whether Time is before or after noon
}

// dateOnlyTime is when something that has a date but no time is raised.
var dateOnlyTime = TimeOfDay{Hour: 8}

// IsZero reports whether no moment was given.
func (w When) IsZero() bool { return w == When{} }

func (w When) isBare() bool { return w.Bare && w.Time != nil }

func (w When) isValid() bool {
	if w.Time == nil {
		return w.Day.isValid()
	}
	return TimeOfDayOf(time.Time{}.Add(w.Time.sinceMidnight())) == *w.Time && w.Day.isValid()
}

// Resolve is the moment that w means when it is said at now, in now's zone. A day that has passed
// gives a moment in the past.
func (w When) Resolve(now time.Time) time.Time {
	if w.In != 0 {
		return now.Add(w.In)
	}
	day, clock := w.settle(now)
	return day.At(clock, now.Location())
}

// settle fills in the day, the time and the half of the day that were left unsaid.
func (w When) settle(now time.Time) (Date, TimeOfDay) {
	today := DateOf(now)
	days := []Date{today, today.AddDays(1)}
	readings := w.readings()
	if !w.Day.IsZero() {
		days = []Date{w.Day}
		if w.isBare() && w.Day != today {
			readings = []TimeOfDay{wakingHour(*w.Time)}
		}
	}
	for _, day := range days {
		for _, clock := range readings {
			if day.At(clock, now.Location()).After(now) {
				return day, clock
			}
		}
	}
	return days[0], readings[len(readings)-1]
}

// readings are the times of day that w may mean, earliest first.
func (w When) readings() []TimeOfDay {
	switch {
	case w.Time == nil:
		return []TimeOfDay{dateOnlyTime}
	case w.Bare:
		am, pm := w.Time.halves()
		return []TimeOfDay{am, pm}
	}
	return []TimeOfDay{*w.Time}
}

const firstWakingHour = 7

// wakingHour reads a bare hour on another day: "tomorrow at 9" is morning and "tomorrow at 3" afternoon.
func wakingHour(clock TimeOfDay) TimeOfDay {
	am, pm := clock.halves()
	if am.Hour < firstWakingHour {
		return pm
	}
	return am
}
