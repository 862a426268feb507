package loops

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"
)

func texts(items []Item) string {
	var all []string
	for _, item := range items {
		all = append(all, item.Text)
	}
	return strings.Join(all, " ")
}

func TestLookingAtTheState(t *testing.T) {
	h := newHouse(storyStart)
	h.say("loop.create interval=3m text=water phrase=Drunk")
	h.say("loop.alias phrase=thirsty")
	piano := h.say("loop.create interval=2m text=piano phrase=played").Items[0].ID
	egg := h.say("timer.start for=1m text=egg").Items[0].ID
	h.wait(time.Minute)
	h.mute = true
	h.wait(time.Minute)
	s := h.state

	expect(t, "Ringing", texts(s.Ringing()), "egg")
	expect(t, "Prompted", texts(s.Prompted(5)), "piano egg")
	expect(t, "RunningLoops", texts(s.RunningLoops(1)), "piano")
	expect(t, "Soonest", texts(s.Soonest(Loop, 5)), "water piano")
	expect(t, "Owed, of one that has not sounded", s.Owed(piano), true)
	expect(t, "Owed, of one that has", s.Owed(egg), false)
	expect(t, "IsRinging, of the timer", s.IsRinging(h.now, Timer, Target{Name: "egg"}), true)
	expect(t, "IsRinging, of an alarm", s.IsRinging(h.now, Alarm, Target{}), false)
	use, _ := s.Phrase("played")
	expect(t, "a stop phrase", use, PhraseUse{Loop: piano, Running: true})
	use, _ = s.Phrase("thirsty")
	expect(t, "an alias", use.Alias, true)
	for view := range s.Items(h.now) {
		expect(t, "the oldest item", view.Text, "water")
		break
	}
}

func TestSoundsAreThoseInUseOrThatUndoCouldBringBack(t *testing.T) {
	h := newHouse(storyStart)
	h.say("chime.sound text=wake sound=bell")
	h.say("chime.sound text=ring sound=horn")
	h.say("chime.sound text=wake")
	h.say("alarm.set at=7:00")
	h.say("item.sound sound=old")
	h.say("item.sound sound=new")
	expect(t, "a chime that was set", h.state.Chime("ring"), "horn")
	expect(t, "one that was taken back", h.state.Chime("wake"), "")
	expect(t, "the number of chimes kept", len(preferencesOf(h.state).Chimes), 1)
	expect(t, "Sounds", strings.Join(slices.Compact(slices.Sorted(h.state.Sounds())), " "), "bell horn new old")
	for sound := range h.state.Sounds() {
		expect(t, "an empty name", sound == "", false)
		break
	}
}

func TestLoadingRecords(t *testing.T) {
	for _, c := range []struct{ key, body, problem string }{
		{"future/1", "anything", ""},
		{"item/1", `{"id":"1","future":true}`, ""},
		{"item/1", `{"schedule":{"first":"today"}}`, `record item/1: "today" is not a date like 2027-01-12`},
		{"item/1", `{"schedule":{"time":"noon"}}`, `record item/1: "noon" is not a time like 07:30:00`},
	} {
		problem := ""
		if err := NewState(Setup{Boot: "b", Language: toyLanguage}).Load(c.key, []byte(c.body)); err != nil {
			problem = err.Error()
		}
		expect(t, c.body, problem, c.problem)
	}
}

func TestDamagedRuleHasNoOccurrence(t *testing.T) {
	var schedule Schedule
	err := json.Unmarshal([]byte(`{"first":"2027-01-01","repeat":{"period":"month","monthDay":99}}`), &schedule)
	expect(t, "the error", err, nil)
	expect(t, "the next occurrence", schedule.after(storyStart), time.Time{})
}

func TestFirstAt(t *testing.T) {
	for line, want := range map[string]string{
		"":                             "",
		"in=90m":                       "01-12 11:30",
		"at=9:00?":                     "01-12 21:00",
		"at=9:00 each=week days=fri":   "01-15 09:00",
		"at=9:00 each=day until=01-12": "",
	} {
		got := ""
		if at, named := commandOf(Command{}, strings.Fields(line)).FirstAt(storyStart); named {
			got = at.Format("01-02 15:04")
		}
		expect(t, line, got, want)
	}
}

func TestWeekdayOfADate(t *testing.T) {
	expect(t, "the first day", DateOf(storyStart).Weekday(), time.Tuesday)
}

func TestPartsOfAnIntent(t *testing.T) {
	expect(t, "the verb", TimerPause.Verb(), "pause")
	expect(t, "the kind of an intent that names none", ItemPause.Kind(), "")
}

func TestTimesOfDayAtChangesOfOffset(t *testing.T) {
	for _, c := range []struct{ zone, shown, want string }{
		{"America/New_York", "2027-03-14 02:30:15", "2027-03-14T03:00:00-04:00"},
		{"America/New_York", "2027-03-14 03:00:15", "2027-03-14T03:00:15-04:00"},
		{"Europe/Berlin", "2027-10-31 02:30:00", "2027-10-31T02:30:00+02:00"},
		{"America/Santiago", "2027-09-05 00:00:00", "2027-09-05T01:00:00-03:00"},
		{"America/Santiago", "2027-04-03 23:30:00", "2027-04-03T23:30:00-03:00"},
		{"Australia/Lord_Howe", "2027-10-03 02:15:00", "2027-10-03T02:30:00+11:00"},
		{"Australia/Lord_Howe", "2027-04-04 01:45:00", "2027-04-04T01:45:00+11:00"},
		// Past the zone's table, Go's ZoneBounds ends a leap year a day early.
		{"America/New_York", "2040-12-31 12:00:00", "2040-12-31T12:00:00-05:00"},
	} {
		shown := must(time.Parse(time.DateTime, c.shown))
		at := DateOf(shown).At(TimeOfDayOf(shown), must(time.LoadLocation(c.zone)))
		expect(t, c.zone+" "+c.shown, at.Format(time.RFC3339), c.want)
	}
}
