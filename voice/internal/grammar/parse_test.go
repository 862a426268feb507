package grammar

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"mynah/loops"
)

// tuesday is when the sentences of these tests are said.
var tuesday = time.Date(2027, time.January, 12, 10, 0, 0, 0, time.UTC)

// samples are the sentences whose meanings package voice tests.
func samples(t testing.TB) []string {
	t.Helper()
	files, _ := filepath.Glob("../../testdata/sentences/*.txt")
	var texts []string
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(content)) {
			text, _, _ := strings.Cut(line, " => ")
			texts = append(texts, text)
		}
	}
	if len(texts) == 0 {
		t.Fatal("no sentences found")
	}
	return texts
}

// checkSound runs every entry point, and checks what must hold of any command.
func checkSound(t *testing.T, text string) {
	t.Helper()
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%q: %v", text, cause)
		}
	}()
	Brief(text)
	Choice(text, tuesday)
	Silences(text, tuesday)
	Report(text)
	Content(text)
	Unquote(text)
	Correction(text)
	Entries(text, "")
	Bought(text)
	ListName(text)
	ContactName(text)
	EndsOrder(text)
	answer, _ := Answer(text, tuesday)
	command := Parse(text, tuesday)
	if command.Intent == "" || command.Intent == loops.None && !reflect.DeepEqual(command, refused) {
		t.Fatalf("%q gave %+v", text, command)
	}
	for _, c := range []loops.Command{command, answer} {
		// Reading it back refuses a date or a time that does not exist.
		encoded, err := json.Marshal(c)
		if err == nil {
			err = json.Unmarshal(encoded, new(loops.Command))
		}
		level := c.Volume.To
		if err != nil || c.Length < 0 || c.Interval < 0 || c.When.In < 0 || c.When.Bare && c.When.Time == nil || level != nil && (*level < 0 || *level > 100) {
			t.Fatalf("%q gave %s: %v", text, encoded, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for i, text := range samples(f) {
		if i%10 == 0 {
			f.Add(text)
		}
	}
	f.Fuzz(checkSound)
}

// Pieces of real sentences reach further into the grammar than random bytes do.
func TestSplicedSentences(t *testing.T) {
	texts := samples(t)
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var spliced []string
		for range 1 + random.IntN(3) {
			fields := strings.Fields(texts[random.IntN(len(texts))])
			from := random.IntN(len(fields)) * random.IntN(2)
			spliced = append(spliced, fields[from:from+1+random.IntN(len(fields)-from)]...)
		}
		checkSound(t, strings.Join(spliced, " "))
	}
}

func TestLengthLimit(t *testing.T) {
	const opening = "remind me at noon to "
	longest := opening + strings.Repeat("é", MaxLength-len(opening))
	if got := Parse(longest, tuesday).Intent; got != loops.ReminderSet {
		t.Errorf("%d characters gave %s", MaxLength, got)
	}
	if got := Parse(longest+"é", tuesday).Intent; got != loops.None {
		t.Errorf("one character more gave %s", got)
	}
}

func TestCaseAndStrayMarksChangeNothing(t *testing.T) {
	for _, text := range samples(t) {
		want := Parse(text, tuesday)
		variant := strings.ToUpper(strings.Replace(text, " ", ", ", 1)) + "."
		got := Parse(variant, tuesday)
		if got.Intent != want.Intent || got.Length != want.Length || !reflect.DeepEqual(got.When, want.When) {
			t.Errorf("%q gave %s, but %q gave %s", text, compact(t, want), variant, compact(t, got))
		}
	}
}

func TestEntries(t *testing.T) {
	got := Parse("add three cases of onions, a dozen eggs, half a pound of ham and a bag of rice and the milk", tuesday).Entries
	want := []loops.Entry{
		{Said: "three cases of onions", Name: "onions", Quantity: 3, Unit: "case"},
		{Said: "a dozen eggs", Name: "eggs", Quantity: 12},
		{Said: "half a pound of ham", Name: "ham", Quantity: 0.5, Unit: "pound"},
		{Said: "bag of rice", Name: "rice", Quantity: 1, Unit: "bag"},
		{Said: "milk", Name: "milk"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestLead(t *testing.T) {
	for text, want := range map[string]string{
		"remind me at six to ring Jo":             "to",
		"remind me of the party at six":           "about",
		"set a reminder for the party at six":     "about",
		"remind me at six that the bins need out": "that",
	} {
		if got := Parse(text, tuesday).Lead; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestZeroIntervalIsSaid(t *testing.T) {
	got := Parse("set a looping reminder for 0 minutes saying hurry until I say here", tuesday).Interval
	if got <= 0 || got >= time.Second {
		t.Errorf("got %s", got)
	}
}

func BenchmarkParse(b *testing.B) {
	texts := samples(b)
	for i := 0; b.Loop(); i++ {
		Parse(texts[i%len(texts)], tuesday)
	}
}

func TestOneOfSeveralTimesIsNeverPicked(t *testing.T) {
	frames := []string{"remind me %s to take my pills", "remind me to take my pills %s", "set an alarm %s", "wake me %s", "move my alarm to go off %s", "run loop 1 %s"}
	for _, several := range []string{
		"at 8 am and 8 pm", "at 8am, 2pm and 8pm every day", "at 8 am and then at 2 pm", "at 8 am as well as 8 pm", "at 8 am and at bedtime",
		"twice a day", "at 8 am twice a day", "three times a day starting at 8 am", "every morning and evening", "at 7 on weekdays and 9 on weekends",
	} {
		for _, frame := range frames {
			text := fmt.Sprintf(frame, several)
			if got := Parse(text, tuesday); !got.When.IsZero() || got.Intent == loops.LoopRun {
				t.Errorf("%q gave %s", text, compact(t, got))
			}
		}
	}
}
