package times

import (
	"time"

	"mynah/loops"
	"mynah/voice/internal/words"
)

// holidays gives the date of each named day in a year. Where countries differ, it is that of the United States.
var holidays = words.NewTable(map[words.Phrases]func(year int) loops.Date{
	"new year|years day?":                            fixed(time.January, 1),
	"new year|years eve":                             fixed(time.December, 31),
	"groundhog|groundhogs day":                       fixed(time.February, 2),
	"st|saint? valentines|valentine day, valentines": fixed(time.February, 14),
	"st|saint patricks|patrick|paddys day":           fixed(time.March, 17),
	"april fools day?":                               fixed(time.April, 1),
	"earth day":                                      fixed(time.April, 22),
	"cinco de mayo":                                  fixed(time.May, 5),
	"juneteenth":                                     fixed(time.June, 19),
	"independence day":                               fixed(time.July, 4),
	"halloween":                                      fixed(time.October, 31),
	"bonfire night, guy fawkes day|night":            fixed(time.November, 5),
	"veterans|remembrance day":                       fixed(time.November, 11),
	"christmas|xmas eve":                             fixed(time.December, 24),
	"christmas|xmas day?":                            fixed(time.December, 25),
	"boxing day":                                     fixed(time.December, 26),
	"martin luther king jr|junior? day, mlk day":     nth(3, time.Monday, time.January, 0),
	"presidents day":                                 nth(3, time.Monday, time.February, 0),
	"mothers day":                                    nth(2, time.Sunday, time.May, 0),
	"memorial day":                                   nth(loops.Last, time.Monday, time.May, 0),
	"fathers day":                                    nth(3, time.Sunday, time.June, 0),
	"labor|labour day":                               nth(1, time.Monday, time.September, 0),
	"columbus day":                                   nth(2, time.Monday, time.October, 0),
	"thanksgiving day?":                              nth(4, time.Thursday, time.November, 0),
	"black friday":                                   nth(4, time.Thursday, time.November, 1),
	"cyber monday":                                   nth(4, time.Thursday, time.November, 4),
	"shrove tuesday, pancake day, mardi gras":        fromEaster(-47),
	"ash wednesday":                                  fromEaster(-46),
	"palm sunday":                                    fromEaster(-7),
	"good friday":                                    fromEaster(-2),
	"easter sunday|day?":                             fromEaster(0),
	"easter monday":                                  fromEaster(1),
})

// holiday reads a named day, unless it only describes something, as in "Christmas presents".
func (r reader) holiday(s *words.Sentence) (day, bool) {
	s.Eat("this|next")
	dateIn, ok := holidays.Eat(s)
	if !ok {
		return day{}, false
	}
	if year := r.readYear(s); year != 0 {
		return day{date: dateIn(year)}, true
	}
	date := dateIn(r.today.Year)
	if date.Before(r.today) {
		date = dateIn(r.today.Year + 1)
	}
	movable := dateIn(date.Year+1).Day != date.Day
	return day{date: date, movable: movable}, endsNumber(*s) || s.Numeric()
}

func fixed(month time.Month, n int) func(int) loops.Date {
	return func(year int) loops.Date { return loops.Date{Year: year, Month: month, Day: n} }
}

func nth(n int, weekday time.Weekday, month time.Month, daysAfter int) func(int) loops.Date {
	return func(year int) loops.Date {
		return monthRule{n, weekday, true}.in(fixed(month, 1)(year)).AddDays(daysAfter)
	}
}

// fromEaster counts from Western Easter: the Sunday after the church's first full moon of spring.
func fromEaster(days int) func(int) loops.Date {
	return func(year int) loops.Date {
		golden, century := year%19, year/100
		moon := (19*golden + 15 + century - century/4 - (8*century+13)/25) % 30
		if moon == 29 || moon == 28 && golden > 10 {
			moon--
		}
		return onOrAfter(fixed(time.March, 22)(year).AddDays(moon), time.Sunday).AddDays(days)
	}
}
