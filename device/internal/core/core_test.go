package core_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"mynah/device/internal/core"
	"mynah/device/store"
	"mynah/hal/haltest"
	"mynah/loops"
	"mynah/voice"
)

// disk is a real store that can be made to refuse writes.
type disk struct {
	*store.Store
	broken bool
}

func (d *disk) Commit(now time.Time, changes []store.Change) error {
	if d.broken {
		return errors.New("no space left on device")
	}
	return d.Store.Commit(now, changes)
}

type home struct {
	*testing.T
	*core.Core
	disk  *disk
	clock *haltest.Clock
}

func newHome(t *testing.T) *home {
	records, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = records.Close() })
	h := &home{T: t, disk: &disk{Store: records}, clock: haltest.NewClock(time.Date(2027, 1, 12, 10, 0, 0, 0, time.UTC))}
	h.restart()
	return h
}

// restart forgets all that is not on disk, and returns what the speaker then says.
func (h *home) restart() []voice.Announcement {
	var err error
	if h.Core, err = core.Open(h.disk, h.clock, time.UTC); err != nil {
		h.Fatal(err)
	}
	return h.Resume()
}

func (h *home) say(text, want string) {
	h.Helper()
	cmd, _ := h.Understand(voice.Utterance{Text: text})
	if reply := h.Do(cmd).Reply; !strings.Contains(reply, want) {
		h.Errorf("%q: got %q, want %q", text, reply, want)
	}
}

func (h *home) wait(d time.Duration) []voice.Announcement {
	h.clock.Advance(d)
	return h.Tick()
}

const dishes = "set a looping reminder for 5 minutes saying have you done the dishes until I say doing the dishes"

func TestNothingIsConfirmedThatIsNotOnDisk(t *testing.T) {
	h := newHome(t)
	h.disk.broken = true
	h.say(dishes, "I couldn't save that, so nothing has changed")
	if alerts := h.wait(time.Hour); alerts != nil {
		t.Errorf("a loop that was refused spoke: %v", alerts)
	}
	h.disk.broken = false
	h.say(dishes, "Created looping reminder 1")
}

func TestAlertsSoundAndStopOnABrokenDisk(t *testing.T) {
	h := newHome(t)
	h.say(dishes, "Created")
	h.disk.broken = true
	for prompt := range 2 {
		if alerts := h.wait(5 * time.Minute); len(alerts) != 1 || h.Saving() {
			t.Fatalf("prompt %d: got %v, saving %v", prompt, alerts, h.Saving())
		}
	}
	h.say("doing the dishes", "I've stopped it for now, but I couldn't save that")
	h.say("what time is it", "10:10")

	h.disk.broken = false
	h.say("set the volume to 50 percent", "50")
	if alerts := append(h.restart(), h.wait(time.Hour)...); alerts != nil {
		t.Errorf("the stop was not saved once the disk worked again: %v", alerts)
	}
}

func TestACutBetweenSavingAndSpeakingRepeatsTheAlertOnce(t *testing.T) {
	h := newHome(t)
	h.say("remind me in 5 minutes to drain the rice", "Reminder set")
	h.wait(5 * time.Minute)
	again := h.restart()
	if len(again) != 1 || again[0].Text() != "Reminder: drain the rice." {
		t.Fatalf("got %v", again)
	}
	h.Spoken(again[0])
	if alerts := h.restart(); alerts != nil {
		t.Errorf("an alert that was spoken came again: %v", alerts)
	}
}

func TestManyItemsAreChangedInBatchesAndUndoneTogether(t *testing.T) {
	h := newHome(t)
	for n := range 400 {
		h.Do(loops.Command{Intent: loops.ReminderSet, Text: fmt.Sprint("errand ", n), When: loops.When{In: time.Hour}})
	}
	h.say("delete all my reminders", "Delete 400 reminders?")
	h.say("yes", "Deleted 400 reminders.")
	h.restart()
	h.say("undo", "400 reminders are back")
	alerts := h.wait(2 * time.Hour)
	if len(alerts) != 1 || len(alerts[0].Items) != 400 || !strings.HasSuffix(alerts[0].Text(), "For the other 392, ask 'what did I miss'.") {
		t.Errorf("got %d messages", len(alerts))
	}
}

func TestOnlyAnAnswerCountsAfterAPrompt(t *testing.T) {
	h := newHome(t)
	h.say("set a looping reminder for 5 minutes saying is the washing done until I say done", "Created")
	h.say("remind me in 5 minutes to feed the cat", "Reminder set")
	h.say("remind me tomorrow to call the vet", "Reminder set")
	for _, message := range h.wait(5 * time.Minute) {
		h.Spoken(message)
	}
	for text, want := range map[string]loops.Intent{
		"done":                       loops.LoopStop,
		"yes yes, it's done":         loops.LoopStop,
		"stop loop 1":                loops.LoopStop,
		"stop":                       loops.AlertStop,
		"not yet":                    loops.AlertSnooze,
		"snooze for 2 minutes":       loops.AlertSnooze,
		"I fed the cat":              loops.Report,
		"keep reminding me":          loops.ItemChange,
		"is the washing done":        "",
		"Sam, is the washing done?":  "",
		"I called the vet":           "",
		"set a timer for 10 minutes": "",
		"delete all my reminders":    "",
		"OK":                         "",
		"never mind":                 "",
		"pass the salt":              "",
	} {
		cmd, counts := h.Understand(voice.Utterance{Text: text, Overheard: true})
		if counts != (want != "") || counts && cmd.Intent != want {
			t.Errorf("%q: got %s, counts %v; want %q", text, cmd.Intent, counts, want)
		}
	}
}

func TestATranscriptOverTheLimitIsRefused(t *testing.T) {
	newHome(t).say("remind me in 5 minutes to "+strings.Repeat("go on and ", 60), "under 500 characters")
}
