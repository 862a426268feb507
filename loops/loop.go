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
	if cmd.namesAMoment() {
		return t.toChosen(cmd, listed, t.runOne)
	}
	return t.toChosen(cmd, paused, t.runOne)
}

func (t *turn) runOne(cmd Command, e entry) Result {
	switch {
	case cmd.namesAMoment():
		was := e
		if e.dropPause(); !t.schedule(&e, cmd.When, cmd.Repeat) {
			return t.askFor(cmd, was, NeedWhen, InThePast)
		}
	case e.isRaised():
		return t.about(Already, e)
	default:
		t.runNow(&e)
	}
	e.limit(cmd)
	t.commit(cmd, Started, e)
	return t.planned(e)
}

// runNow starts a loop asking. That ends its pause, and takes the place of a run that the pause had put off.
func (t *turn) runNow(e *entry) {
	if e.hasPause() {
		e.dropPause()
		if e.Due = (deadline{}); e.Schedule.Repeats() {
			t.plan(e)
		}
	}
	t.startAsking(e)
}

func (t *turn) stopLoop(cmd Command) Result { return t.toChosen(cmd, asking, t.stopOne) }

// stopOne ends a run. With the loop's Phrase in the command, the thing was done; without, it was only stopped.
func (t *turn) stopOne(cmd Command, e entry) Result {
	switch {
	case e.isRaised():
		e.Raised = raised{}
	case e.isPutOff():
		e.dropPause()
		e.Due = deadline{}
	default:
		return t.about(Already, e)
	}
	what := Stopped
	if cmd.Phrase != "" {
		what = Completed
	}
	t.commit(cmd, what, e)
	return t.about(Done, e)
}

func (t *turn) addAlias(cmd Command) Result {
	e, result := t.chooseOne(cmd)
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
