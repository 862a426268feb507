package loops

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// say is a command in the notation of the stories.
func (h *house) say(format string, args ...any) Result {
	words := strings.Fields(fmt.Sprintf(format, args...))
	return h.do(commandOf(Command{Intent: Intent(words[0])}, words[1:]))
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// fill files records that do not exist under a tag until it has that many.
func (h *house) fill(under tag, count int) {
	for rank := int64(1 << 40); h.state.index.count(under) < count; rank++ {
		h.state.index.add(posting{under, rank, "filler"})
	}
}

func TestNoItemIsMadePastTheLimit(t *testing.T) {
	h := newHouse(storyStart)
	h.fill(everyItem, MaxItems-1)
	expect(t, "the last item", h.say("alarm.set at=7:00 each=day").Outcome, Done)
	for _, line := range []string{"timer.start for=1m", "alarm.set at=8:00", "loop.create interval=1m text=a phrase=a", "alarm.change next by=1m"} {
		expect(t, line, h.say("%s", line).Outcome, TooMany)
	}
}

func TestHistoryDropsItsOldestPastTheLimit(t *testing.T) {
	h := newHouse(storyStart)
	h.say("history.report name=first")
	h.say("history.report name=second")
	h.fill(everyEvent, HistoryEvents-1)
	h.say("volume.set to=50")
	expect(t, "the oldest, at the limit", h.say("history.query text=first").Outcome, Done)
	h.say("volume.set to=60")
	expect(t, "the oldest, past the limit", h.say("history.query text=first").Outcome, NotFound)
	expect(t, "the next", h.say("history.query text=second").Outcome, Done)
}

func TestStaleHistoryGoesInSteps(t *testing.T) {
	h := newHouse(storyStart)
	for serial := range int64(mostPruned + 2) {
		h.disk[fmt.Sprint("history/old-", serial)] = fmt.Appendf(nil, `{"serial":%d}`, serial-1000)
	}
	h.state = h.load()
	h.state.Apply(h.state.Step(h.now, Command{Intent: AlarmSet}).Changes)
	expect(t, "the number of events left", h.state.index.count(everyEvent), 2)
}

func TestLimitsOfTextAndAliases(t *testing.T) {
	h := newHouse(storyStart)
	expect(t, "the longest text", h.say("loop.create interval=1h phrase=a text=%s", strings.Repeat("é", MaxText)).Outcome, Done)
	expect(t, "a longer one", h.say("loop.change text=%s", strings.Repeat("e", MaxText+1)).Outcome, NotUnderstood)
	for i := range MaxAliases {
		expect(t, "an alias", h.say("loop.alias phrase=%d", i).Outcome, Done)
	}
	expect(t, "one more", h.say("loop.alias phrase=more").Outcome, TooMany)
}

// The house fails any Work that is too large for the store.
func TestBulkWorkGoesInSeveralTransactions(t *testing.T) {
	const timers = 45
	h := newHouse(storyStart)
	alerts := 0
	h.observe = func(work Work) { alerts += len(work.Alerts) }
	for range timers {
		h.say("timer.start for=1m text=%s", strings.Repeat("<", MaxText)) // six bytes each in JSON
	}
	paused := h.say("timer.pause all")
	expect(t, "the number paused", paused.Count, timers)
	expect(t, "the number named", len(paused.Items), spokenItems)
	expect(t, "the number undone", h.say("history.undo").Count, timers)
	h.stepClock(time.Hour, true)
	expect(t, "the last deadline", h.say("timer.query order=-1").Items[0].Next, h.now.Wall.Add(time.Minute))
	h.wait(time.Minute)
	h.cut(0, true)
	expect(t, "the number of alerts, each repeated once", alerts, 2*timers)
	h.say("alert.stop")
	expect(t, "the number still ringing", len(h.state.Ringing()), 0)
}

func TestSweepCutShortSetsNothingBackTwice(t *testing.T) {
	h := newHouse(storyStart)
	for range 30 {
		h.say("timer.start for=10m text=%s", strings.Repeat("<", MaxText))
	}
	h.now.Wall = h.now.Wall.Add(-time.Hour)
	h.commit(h.state.Align(h.now))
	h.cut(0, true)
	for view := range h.state.Items(h.now) {
		expect(t, "the time left", view.Left, 10*time.Minute)
	}
}

func TestUnsetTakesACapAway(t *testing.T) {
	h := newHouse(storyStart)
	h.say("loop.create interval=1h text=a phrase=a cap=3")
	expect(t, "the cap", h.do(Command{Intent: LoopChange, Cap: Unset}).Items[0].Cap, 0)
}

func TestManyOfOneName(t *testing.T) {
	h := newHouse(storyStart)
	for i := range batch {
		h.say("reminder.set in=1h text=call_%d", i)
	}
	h.say("reminder.cancel name=call")
	question, _ := h.state.Question(h.now)
	expect(t, "the number offered", len(question.Command.Among), batch)
	expect(t, "a report by a common word", h.say("history.report name=call").Outcome, Done)
	h.say("reminder.set in=1h text=call_x")
	h.say("reminder.set in=1h text=call_y")
	expect(t, "a report by a word that too many have", h.say("history.report name=call").Outcome, Noted)
	h.say("reminder.cancel name=call")
	question, _ = h.state.Question(h.now)
	expect(t, "the name that an answer narrows", question.Command.Target.Name, "call")
}

func TestIdlingAndAskingWriteNothing(t *testing.T) {
	h := newHouse(storyStart)
	h.say("loop.create interval=2h text=water phrase=done")
	h.say("alarm.set at=7:00 each=day")
	commits := h.commits
	for range 60 {
		h.pass(time.Minute)
		h.tick()
	}
	for _, query := range []string{"item.query", "missed.query", "history.query text=water", "clock.time", "none", "alert.stop"} {
		h.say("%s", query)
	}
	expect(t, "the number of commits", h.commits, commits)
}

func TestDeadlineBetweenMicrosecondsIsNeitherEarlyNorLost(t *testing.T) {
	h := newHouse(storyStart.Add(time.Nanosecond))
	h.say("timer.start for=1m")
	h.cut(0, false)
	h.wait(time.Minute - time.Nanosecond)
	expect(t, "the number ringing just before", len(h.state.Ringing()), 0)
	h.wait(time.Microsecond)
	expect(t, "the number ringing just after", len(h.state.Ringing()), 1)
}

func TestFirstPromptAloneIsRecordedAsFired(t *testing.T) {
	h := newHouse(storyStart)
	var events []Happening
	h.observe = func(work Work) {
		for _, event := range work.Events {
			events = append(events, event.What)
		}
	}
	h.say("loop.create interval=1m text=water phrase=done")
	h.wait(3 * time.Minute)
	h.say("loop.stop")
	if want := []Happening{Created, Fired, Stopped}; !slices.Equal(events, want) {
		t.Errorf("the history has %v, want %v", events, want)
	}
}
