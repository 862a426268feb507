package core

import (
	"log/slog"
	"slices"

	"mynah/loops"
	"mynah/voice"
)

// Turn is what came of one thing that a person said or did.
type Turn struct {
	Result loops.Result
	Reply  string
	Alerts []voice.Announcement // that fell due around it
}

// Understand is the command that an utterance would be, and whether it counts at all: overheard talk may not.
// It changes nothing.
func (c *Core) Understand(utterance voice.Utterance) (loops.Command, bool) {
	return c.dialogue.Understand(utterance, c.Now())
}

// Do carries out a command.
func (c *Core) Do(cmd loops.Command) Turn {
	now := c.Now()
	before := c.tick(now)
	result := c.step(now, cmd)
	return Turn{Result: result, Reply: c.dialogue.Reply(result, now), Alerts: append(before, c.tick(now)...)}
}

// Expected is the phrases to listen for.
func (c *Core) Expected() voice.Expectation { return c.dialogue.Expected(c.Now()) }

func (c *Core) step(now loops.Now, cmd loops.Command) loops.Result {
	work := c.state.Step(now, cmd)
	result := work.Result
	for {
		if Silences(cmd) || cmd.Intent.IsQuery() {
			// A broken disk must not leave a household unable to stop the noise.
			result.Unsaved = !c.journal.insist(now.Wall, work.Changes) && Silences(cmd)
		} else if err := c.journal.commit(now.Wall, work.Changes); err != nil {
			slog.Error("a command could not be saved", "intent", cmd.Intent, "error", err)
			return loops.Result{Outcome: loops.NotSaved, Command: cmd}
		}
		c.apply(work)
		if work.Rest == nil {
			return result
		}
		work = c.state.Step(now, *work.Rest)
	}
}

// Silences reports whether a command is one that makes an alert be quiet.
func Silences(cmd loops.Command) bool {
	return slices.Contains([]loops.Intent{loops.AlertStop, loops.AlertSnooze, loops.AlertDone, loops.LoopStop}, cmd.Intent)
}
