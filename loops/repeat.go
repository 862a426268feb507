package loops

import (
	"iter"
	"math/bits"
	"time"

	"github.com/teambition/rrule-go"
)

// Period is the unit in which something repeats.
type Period string

// The periods. Once, in an edit, takes a repeat away.
const (
	Once    Period = "once"
	Daily   Period = "day"
	Weekly  Period = "week"
	Monthly Period = "month"
	Yearly  Period = "year"
)

// Weekdays is a set of days of the week: bit 0 is Sunday.
type Weekdays uint8

// Common sets of days.
const (
	Workdays Weekdays = 0b0111110
	Weekend  Weekdays = 0b1000001
)

// DaysOf is the set of those days.
func DaysOf(days ...time.Weekday) Weekdays {
	var set Weekdays
	for _, day := range days {
		set |= 1 << day
	}
	return set
}

// Has reports whether day is in the set.
func (w Weekdays) Has(day time.Weekday) bool { return w&DaysOf(day) != 0 }

// Last is a MonthDay or an Nth that counts from the end of the month.
const Last = -1

// Repeat says on which days something happens again. What it leaves open, such as the weekday of
// "every week" or the date of "every year", is that of the first day.
type Repeat struct {
	Period   Period   `json:"period"`
	Every    int      `json:"every,omitzero"`    // every so many periods; 0 is the same as 1
	Days     Weekdays `json:"days,omitzero"`     // weekly; or monthly, with Nth
	Nth      int      `json:"nth,omitzero"`      // monthly: 1 to 4 or Last, as in "the first Monday"
	MonthDay int      `json:"monthDay,omitzero"` // monthly: 1 to 31 or Last; a shorter month uses its last day
	Until    Date     `json:"until,omitzero"`    // the last day on which it may happen
	Times    int      `json:"times,omitzero"`    // how many times in all
}

func (r Repeat) repeats() bool { return r.Period != "" && r.Period != Once }

func (r Repeat) isValid() bool {
	within := func(n, least, most int) bool { return least <= n && n <= most }
	_, known := frequencies[r.Period]
	return (known || !r.repeats()) && r.Until.isValid() && r.Times >= 0 &&
		within(r.Every, 0, 1000) && within(r.Nth, Last, 5) && within(r.MonthDay, Last, 31)
}

var (
	frequencies = map[Period]rrule.Frequency{
		Daily: rrule.DAILY, Weekly: rrule.WEEKLY, Monthly: rrule.MONTHLY, Yearly: rrule.YEARLY,
	}
	ruleWeekdays = []rrule.Weekday{rrule.SU, rrule.MO, rrule.TU, rrule.WE, rrule.TH, rrule.FR, rrule.SA}
)

// days walks the series that begins on first. The rule is expanded in UTC and over days alone,
// since rrule-go mishandles daylight saving.
func (r Repeat) days(first Date) iter.Seq[Date] {
	return func(yield func(Date) bool) {
		if !r.repeats() {
			yield(first)
			return
		}
		rule, err := rrule.NewRRule(r.options(first))
		if err != nil { // only a damaged record has such a rule
			return
		}
		next := rule.Iterator()
		for day, ok := next(); ok && yield(DateOf(day)); {
			day, ok = next()
		}
	}
}

// manyDaysAWeek reports whether moving it to a named day can only mean one occurrence.
func (r Repeat) manyDaysAWeek() bool {
	return r.Period == Daily || bits.OnesCount8(uint8(r.Days)) > 1
}

// shifted is the rule with each of its days that many days later. A day of the month is left to the first day.
func (r Repeat) shifted(days int) Repeat {
	if r.Period == Monthly {
		r.Days, r.Nth, r.MonthDay = 0, 0, 0
	}
	turns := (days%7 + 7) % 7
	r.Days = (r.Days<<turns | r.Days>>(7-turns)) & (Workdays | Weekend)
	return r
}

func (r Repeat) options(first Date) rrule.ROption {
	options := rrule.ROption{Freq: frequencies[r.Period], Dtstart: first.utc(), Interval: r.Every, Count: r.Times}
	if !r.Until.IsZero() {
		options.Until = r.Until.utc()
	}
	for day, weekday := range ruleWeekdays {
		if r.Days.Has(time.Weekday(day)) {
			options.Byweekday = append(options.Byweekday, weekday.Nth(r.Nth))
		}
	}
	if r.Days != 0 || r.Period == Daily || r.Period == Weekly {
		return options
	}
	if r.Period == Yearly {
		options.Bymonth = []int{int(first.Month)}
	}
	date := r.MonthDay
	if date == 0 {
		date = first.Day
	}
	// The earlier of that date and the month's last day, so that the 31st is not dropped in April.
	options.Bymonthday, options.Bysetpos = []int{date, Last}, []int{1}
	return options
}
