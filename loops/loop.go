package loops

import (
	"cmp"
	"slices"
	"strings"
)

// GiveUpPhrase always leaves a question, so it can be no stop phrase or alias.
const GiveUpPhrase = "give up"

func (t *turn) createLoop(cmd Command) Result {
	switch {
	case t.isFull():
		return Result{Outcome: TooMany}
	case cmd.Interval == 0:
		return t.ask(cmd, NeedInterval)
	case strings.TrimSpace(cmd.Text) == "":
		return t.ask(cmd, NeedText)
	}
	if problem, ok := t.checkPhrase(cmd); !ok {
		return t.askAgain(cmd, NeedPhrase, problem)
	}
	var planned entry
	if cmd.namesAMoment() && !t.schedule(&planned, cmd.When, cmd.Repeat) {
		return t.askAgain(cmd, NeedWhen, InThePast)
	}
	e := t.newEntry(Loop, cmd)
	t.ledger.Loops++
	e.Number, e.Phrase, e.Interval = t.ledger.Loops, cmd.Phrase, cmd.Interval
	e.Schedule, e.Due = planned.Schedule, planned.Due
	e.limit(cmd)
	if !cmd.namesAMoment() {
		t.startAsking(&e)
	}
	t.commit(cmd, Created, e)
	return t.planned(e)
}

func (c Command) namesAMoment() bool { return !c.When.IsZero() || c.Repeat.repeats() }

// limit takes up the command's cap and its count for getting louder.
func (e *entry) limit(cmd Command) {
	e.Cap = max(0, cmp.Or(cmd.Cap, e.Cap))
	e.LouderAfter = max(0, cmp.Or(cmd.LouderAfter, e.LouderAfter))
}

// checkPhrase reports whether the command's phrase can be used, and if it was said, why not.
func (t *turn) checkPhrase(cmd Command) (Problem, bool) {
	key := t.setup.Language.Key(cmd.Phrase)
	_, taken := t.Phrase(key)
	asked, _ := t.question(t.State)
	switch {
	case key == "":
		return "", false
	case key == t.setup.Language.Key(GiveUpPhrase):
		return PhraseReserved, false
	case taken && cmd.Answers && (asked.Problem == PhraseTaken || asked.Problem == PhraseAlsoUsed):
		return PhraseAlsoUsed, false
	case taken:
		return PhraseTaken, false
	}
	return "", true
}

// startAsking begins a grid of prompts now. The first is one interval away.
func (t *turn) startAsking(e *entry) {
	e.Raised = raised{Stage: prompting, Again: t.in(e.Interval), Due: t.Wall.UTC()}
}

func (t *turn) runLoop(cmd Command) Result {
	var idle func(entry) bool
	if !cmd.namesAMoment() {
		idle = func(e entry) bool { return !e.isRaised() }
	}
	entries, result := t.choose(cmd, idle)
	if entries == nil {
		return result
	}
	return t.each(cmd, entries, func(e entry) Result {
		switch {
		case cmd.namesAMoment():
			e.Paused = false
			if !t.schedule(&e, cmd.When, cmd.Repeat) {
				return t.askFor(cmd, e, NeedWhen, InThePast)
			}
		case e.isRaised():
			return t.about(Already, e)
		default:
			t.startAsking(&e)
		}
		e.limit(cmd)
		t.commit(cmd, Started, e)
		return t.planned(e)
	})
}

// stopLoop ends a run. With the loop's Phrase in the command, the thing was done; without, it was only stopped.
func (t *turn) stopLoop(cmd Command) Result {
	entries, result := t.choose(cmd, entry.isRaised)
	if entries == nil {
		return result
	}
	return t.each(cmd, entries, func(e entry) Result {
		if !e.isRaised() {
			return t.about(Already, e)
		}
		what := Stopped
		if cmd.Phrase != "" {
			what = Completed
		}
		e.Raised = raised{}
		t.commit(cmd, what, e)
		return t.about(Done, e)
	})
}

func (t *turn) addAlias(cmd Command) Result {
	e, result := t.chooseOne(cmd, nil)
	if e == nil {
		return result
	}
	if len(e.Aliases) >= MaxAliases {
		return t.about(TooMany, *e)
	}
	if problem, ok := t.checkPhrase(cmd); !ok {
		return t.askFor(cmd, *e, NeedPhrase, problem)
	}
	e.Aliases = append(slices.Clone(e.Aliases), cmd.Phrase)
	t.commit(cmd, Changed, *e)
	return t.about(Done, *e)
}

func (t *turn) removeAlias(cmd Command) Result {
	key := t.setup.Language.Key(cmd.Phrase)
	if key == "" {
		return t.ask(cmd, NeedPhrase)
	}
	use, _ := t.Phrase(key)
	if !use.Alias {
		return Result{Outcome: NotFound}
	}
	e, _ := entryOf(t, use.Loop)
	e.Aliases = slices.DeleteFunc(slices.Clone(e.Aliases), func(alias string) bool { return t.setup.Language.Key(alias) == key })
	t.commit(cmd, Changed, e)
	return t.about(Done, e)
}
