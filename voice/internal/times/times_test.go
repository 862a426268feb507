package times

import (
	"fmt"
	"testing"
	"time"

	"mynah/voice/internal/words"
)

func read(text string, now time.Time) Phrase { return Merge(Scan(words.Split(text), now), now) }

func TestDays(t *testing.T) {
	for _, c := range []struct{ today, text, want string }{
		{"2027-01-31", "in a month", "2027-02-28"},
		{"2027-01-12", "on February 29", "2028-02-29"},
		{"2027-02-01", "on the 31st", "2027-03-31"},
		{"2027-12-31", "tomorrow", "2028-01-01"},
		{"2027-01-17", "next Monday", "2027-01-18"},
		{"2027-01-12", "on Tuesday", "2027-01-19"},
		{"2027-01-12", "on the last Friday of next month", "2027-02-26"},
		{"2027-01-12", "two days before Christmas", "2027-12-23"},
		{"2027-01-12", "on Thanksgiving", "2027-11-25"},
		{"2027-01-12", "on Memorial Day", "2027-05-31"},
		{"2019-01-01", "at Easter", "2019-04-21"},
		{"2038-01-01", "at Easter", "2038-04-25"},
		{"2049-01-01", "at Easter", "2049-04-18"},
		{"2076-01-01", "at Easter", "2076-04-19"},
		{"2027-01-12", "on April 31", ""},
		{"2027-01-12", "on Monday January 13", ""},
	} {
		today, _ := time.Parse(time.DateOnly, c.today)
		now, got := today.Add(10*time.Hour), ""
		if when := read(c.text, now).When(now); !when.IsZero() {
			got = when.Resolve(now).Format(time.DateOnly)
		}
		if got != c.want {
			t.Errorf("%q on %s: got %q, want %q", c.text, c.today, got, c.want)
		}
	}
}

func TestEveryMinuteOfTheDay(t *testing.T) {
	now := time.Date(2027, time.January, 12, 0, 0, 0, 0, time.UTC)
	for at := now.Add(time.Minute); at.Day() == now.Day(); at = at.Add(time.Minute) {
		for _, layout := range []string{"at 15:04", "at 3:04 pm", "at 3.04PM", "at 3 04 pm", "at 1504 hours"} {
			text := at.Format(layout)
			when := read(text, now).When(now)
			if got := when.Resolve(now); !got.Equal(at) && !when.Bare {
				t.Fatalf("%q: got %s", text, got)
			}
		}
	}
}

func TestLengthsAddUp(t *testing.T) {
	for minutes := 1; minutes < 600; minutes++ {
		text := fmt.Sprintf("for %d hours and %d minutes", minutes/60, minutes%60)
		if got := read(text, time.Now()).Length; got != time.Duration(minutes)*time.Minute {
			t.Fatalf("%q: got %s", text, got)
		}
	}
	if got := read("for 999999999 weeks", time.Now()).Length; got != 0 {
		t.Errorf("a length that overflows gave %s", got)
	}
}
