package remote

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"mynah/loops"
)

// A proposal is an answer that fits the schema. It is simpler than a Command, and leaves date arithmetic to us.
type proposal struct {
	Intent                   loops.Intent
	Text, Name, Phrase, List words
	Time, Day, Repeat        string
	Length, Every, In        length
	Items                    []item
	Names                    []words
}

// listTick is loops.ListRemove with Tick.
const listTick loops.Intent = "list.tick"

// words are a model's text, tidied to one line.
type words string

func (w *words) UnmarshalText(text []byte) error {
	unseen := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}
	*w = words(strings.Join(strings.FieldsFunc(string(text), unseen), " "))
	return nil
}

type length struct {
	Amount int
	Unit   string
}

var timeUnits = map[string]time.Duration{"seconds": time.Second, "minutes": time.Minute, "hours": time.Hour, "days": 24 * time.Hour}

func (l length) duration() time.Duration { return time.Duration(l.Amount) * timeUnits[l.Unit] }

type item struct {
	Name     words
	Quantity float64
	Unit     string
}

var oddPlurals = map[string]string{"box": "boxes", "bunch": "bunches", "loaf": "loaves"}

// entry words the item itself, so that what is read back is what would be stored.
func (i item) entry() loops.Entry {
	entry := loops.Entry{Said: string(i.Name), Name: string(i.Name)}
	if i.Quantity == 0 {
		return entry
	}
	entry.Quantity, entry.Unit = i.Quantity, i.Unit
	if unit := i.Unit; unit != "" {
		if i.Quantity != 1 {
			unit = cmp.Or(oddPlurals[unit], unit+"s")
		}
		entry.Said = unit + " of " + entry.Said
	}
	entry.Said = strconv.FormatFloat(i.Quantity, 'f', -1, 64) + " " + entry.Said
	return entry
}

var repeats = map[string]loops.Repeat{
	"daily": {Period: loops.Daily}, "weekly": {Period: loops.Weekly}, "monthly": {Period: loops.Monthly}, "yearly": {Period: loops.Yearly},
	"weekdays": {Period: loops.Weekly, Days: loops.Workdays}, "weekends": {Period: loops.Weekly, Days: loops.Weekend},
}

func (p proposal) command(about Context) (loops.Command, error) {
	when, err := p.when(about.Now)
	if err != nil {
		return noCommand, err
	}
	command := loops.Command{
		Intent: p.Intent, Target: loops.Target{Name: string(p.Name)}, Text: string(p.Text), Phrase: string(p.Phrase),
		When: when, Repeat: repeats[p.Repeat], Length: p.Length.duration(), Interval: p.Every.duration(),
	}
	switch {
	case strings.HasPrefix(string(p.Intent), "list."):
		return p.listCommand(about.CurrentList)
	case max(command.Length, command.Interval) > loops.MaxLength, command.Interval != 0 && command.Interval < loops.MinInterval:
		return noCommand, errors.New("its length of time is out of range")
	case command.Text == "" && (p.Intent == loops.ReminderSet || p.Intent == loops.LoopCreate), when.IsZero() && p.Intent == loops.AlarmSet:
		return noCommand, nil // too little to be more than a guess
	}
	command.Target.All = p.Intent.Kind() != "" && p.Intent.IsQuery()
	return command, nil
}

func (p proposal) listCommand(current string) (loops.Command, error) {
	name := strings.ToLower(string(p.List))
	command := loops.Command{Intent: p.Intent, List: strings.TrimSpace(strings.TrimSuffix(" "+name, " list"))}
	if p.Intent == listTick {
		command.Intent, command.Tick = loops.ListRemove, true
	}
	if p.Intent == loops.ListCreate {
		if command.Text = command.List; command.List == "" {
			return noCommand, nil
		}
	}
	command.List = cmp.Or(command.List, strings.ToLower(current))
	for _, name := range p.Names {
		p.Items = append(p.Items, item{Name: name})
	}
	for _, item := range p.Items {
		if item.Name == "" {
			return noCommand, errors.New("an item has no name")
		}
		if entry := item.entry(); !slices.Contains(command.Entries, entry) {
			command.Entries = append(command.Entries, entry)
		}
	}
	return command, nil
}

func (p proposal) when(now time.Time) (loops.When, error) {
	when := loops.When{In: p.In.duration()}
	if when.In != 0 && p.Time+p.Day != "" {
		return when, errors.New("it gives both a length of time and a moment")
	}
	if p.Time != "" {
		when.Time = new(loops.TimeOfDay)
		if when.Time.UnmarshalText([]byte(p.Time+":00")) != nil {
			return when, errors.New("its time is not on the clock")
		}
	}
	if p.Day == "" {
		return when, nil
	}
	for _, when.Day = range daysCalled(p.Day, loops.DateOf(now)) {
		if when.Resolve(now).After(now) || when.Time == nil && p.Day == "today" {
			return when, nil
		}
	}
	return when, errors.New("its day has passed, or is not in the calendar")
}

// daysCalled are the dates that a name may mean, soonest first. Today's weekday may mean next week's.
func daysCalled(name string, today loops.Date) (days []loops.Date) {
	var date loops.Date
	switch {
	case name == "today":
		return []loops.Date{today}
	case name == "tomorrow":
		return []loops.Date{today.AddDays(1)}
	case date.UnmarshalText([]byte(name)) == nil:
		return []loops.Date{date}
	}
	for ahead := range 8 {
		if day := today.AddDays(ahead); strings.EqualFold(day.Weekday().String(), name) {
			days = append(days, day)
		}
	}
	return days
}
