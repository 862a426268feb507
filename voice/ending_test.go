package voice

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mynah/loops"
)

func TestEndings(t *testing.T) {
	for want, texts := range map[Ending][]string{
		Whole: {"Stop.", "What time is it?", "How much time is left?", "Stop loop one.", "Set a timer for ten minutes.", "Add milk to the shopping list."},
		Open:  {"Set an alarm for seven", "Set a timer for one hour", "Remind me at six to call the school", "Stop loop twenty", "Change loop two to ten", "Yes"},
		Talk:  {"The dog has muddy feet.", "I've fallen and I can't get up"},
		Unfinished: {
			"Set a timer for", "Set a timer", "Remind me in ten minutes", "Add milk and", "Cancel the", "Can you", "Is milk on the list?",
			"Add three minutes", "Send the list", "Move the alarm", "Cross", "Delete apples from her",
		},
	} {
		for _, text := range texts {
			if got := (Guide{}).endingOf(text); got != want {
				t.Errorf("%q: got %d, want %d", text, got, want)
			}
		}
	}
	if got := (Guide{Need: loops.NeedLength}).endingOf("Ten minutes."); got != Whole {
		t.Errorf("an answer: got %d", got)
	}
}

func TestOtherReadingsAndTheVoicesTuneLengthenTheWait(t *testing.T) {
	const whole, open = "Pause the timer", "Remind me at six to call the school"
	for _, c := range []struct {
		chosen   string
		readings []Reading
		want     Ending
	}{
		{whole, []Reading{{Text: whole + "."}, {Text: whole + " for", Score: -1}}, Whole},
		{whole, []Reading{{Text: whole + ","}}, Open},
		{whole, []Reading{{Text: "Pause the"}, {Text: whole, Score: -3}}, Unfinished},
		{open, []Reading{{Text: open + "."}, {Text: open + " at", Score: -5}}, Open},
		{open, []Reading{{Text: open + "."}, {Text: open + " at", Score: -1}}, Unfinished},
		{open, []Reading{{Text: open + ","}}, Unfinished},
	} {
		if got := (Guide{}).Ending(c.chosen, c.readings); got != c.want {
			t.Errorf("%v: got %d, want %d", c.readings, got, c.want)
		}
	}
}

func TestFewWholeCommandsAreWaitedOnAndMostOfTheirBeginningsAre(t *testing.T) {
	files, _ := filepath.Glob("testdata/sentences/*.txt")
	var whole, waitedOn, halves, halvesWaitedOn int
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(content)) {
			text, meaning, _ := strings.Cut(line, " => ")
			if words := strings.Fields(text); len(words) > 3 && meaning != "" && !strings.HasPrefix(meaning, "none") {
				if whole++; (Guide{}).endingOf(text) == Unfinished {
					waitedOn++
				}
				if halves++; (Guide{}).endingOf(strings.Join(words[:len(words)/2], " ")) == Unfinished {
					halvesWaitedOn++
				}
			}
		}
	}
	if t.Log(waitedOn, whole, halvesWaitedOn); whole < 1000 || waitedOn > whole/5 || halvesWaitedOn < halves*4/5 {
		t.Errorf("of %d commands, %d would be waited on, and the first halves of %d", whole, waitedOn, halvesWaitedOn)
	}
}
