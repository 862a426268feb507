package loops

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

// commandLine prints as the command's JSON, with a long text cut short.
type commandLine Command

func (c commandLine) String() string {
	c.Text = c.Text[:min(len(c.Text), 8)]
	return string(must(json.Marshal(Command(c))))
}

// The model has no opinion on most mixes of details. These must still keep all that the house checks,
// and leave every item sound.
func TestSimulationOfAnyCommands(t *testing.T) {
	intents := slices.Sorted(maps.Keys(intentHandlers))
	intents = slices.DeleteFunc(intents, func(i Intent) bool { return i.Kind() == "" && !strings.HasPrefix(string(i), "alert") })
	intents = append(intents, Undo, Undo, Undo, Report, MissedQuery, QuietStart, QuietEnd, AwayStart, AwayEnd, TimeSet,
		ItemChange, ItemChange, ItemChange, LoopChange, ItemCancel, ItemSkip, ItemPause, ItemPause, ItemResume, ItemDone, ItemQuery)
	liveLives(t, *steps/4, func(l *life) func() {
		return func() {
			length := seconds(l.Int64N(oneOf[int64](l.Rand, 10*minute, 3*hour, 2*day)))
			trusted := l.IntN(3) > 0
			switch l.IntN(30) {
			case 0:
				l.record("power cut: %v either way, trusted %t", length, trusted)
				l.cut(length*oneOf[time.Duration](l.Rand, -1, 1, 1), trusted)
			case 1:
				l.record("step the clock %v either way, trusted %t", length, trusted)
				l.stepClock(length*oneOf[time.Duration](l.Rand, -1, 1), trusted)
			case 2:
				l.record("wait %v with no loudspeaker", length/10)
				l.mute = true
				l.wait(length / 10)
			case 3, 4, 5, 6:
				l.record("wait %v", length)
				l.wait(length)
			default:
				cmd := l.anyCommand(oneOf(l.Rand, intents...))
				l.record("%v", commandLine(cmd))
				l.do(cmd)
			}
			l.checkItems()
		}
	})
}

func (l *life) anyCommand(intent Intent) Command {
	cmd := Command{Intent: intent}
	if question, pending := l.state.Question(l.now); pending && l.IntN(2) == 0 {
		cmd, cmd.Answers = question.Command, true
	}
	date := func() string { return string(must(DateOf(l.now.Wall).AddDays(l.IntN(6) - 1).MarshalText())) }
	pick := func(choices string) string { return oneOf(l.Rand, strings.Fields(choices)...) }
	details := []string{
		pick("text=a text=b text=a_b text=" + strings.Repeat("<", MaxText)), pick("text=c phrase=x phrase=y phrase=z"),
		pick("at=0:00 at=2:30 at=23:30 at=7:00? at=12:00? in=1s in=3h day=" + date()), pick("all yes order=1 order=-1"),
		pick("for=1m for=5h for=2d by=-1h by=20m by=1d restart"), pick("interval=3h interval=25h cap=1 cap=-1 louder=1 persistent=no important"),
		pick("each=day each=day each=week each=month each=year each=once"), pick("every=2 days=sat,sun days=mon date=31 nth=-1 times=2 until=" + date()),
		pick("name=a name=b name=b_c number=1 next paused paused=no of=2:30 on=" + date()), "through=" + date(),
	}
	for i, detail := range details {
		if l.IntN(i/2+2) == 0 {
			cmd = commandOf(cmd, []string{detail})
		}
	}
	if intent == LoopCreate {
		cmd.Interval = 4 * time.Hour
	}
	return cmd
}

func (l *life) checkItems() {
	for _, e := range entriesOf(l.state, ids(l.state.index.ascending(everyItem), MaxItems)) {
		for rule, holds := range map[string]bool{
			"what is finished is gone":              !e.finished(),
			"what is paused is not due":             !e.Paused || e.Due.IsZero() && e.PausedUntil.IsZero(),
			"what is paused is not asking":          !e.Paused || !e.isRaised(),
			"only a pause keeps time":               e.Left == 0 || e.hasPause(),
			"an open occurrence has a deadline":     e.isRaised() != e.Raised.Again.IsZero(),
			"a loop has an interval, and just asks": e.Kind != Loop || e.KeepsAsking() && (!e.isRaised() || e.Raised.Stage == prompting),
		} {
			require(holds, "it is not so that %s: %+v", rule, e)
		}
	}
}
