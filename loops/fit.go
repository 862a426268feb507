package loops

import (
	"cmp"
	"slices"
	"time"
)

// keepFitting prefers items that have just the target's name: "egg" is not "egg white" where both exist.
func (t *turn) keepFitting(entries []entry, kind Kind, target Target, suits standing) []entry {
	name := t.setup.Language.Terms(target.Name)
	var fitting, exact []entry
	for _, e := range entries {
		if !t.fits(e, kind, target) {
			continue
		}
		words := t.setup.Language.Terms(e.Text)
		if shared(name, words) < len(name) {
			continue
		}
		fitting = append(fitting, e)
		if len(name) > 0 && shared(words, name) == len(words) {
			exact = append(exact, e)
		}
	}
	if exact != nil && !target.All {
		fitting = exact
	}
	return preferring(fitting, suits)
}

// findNear is the items that have the rarest word of the name that any has.
func (t *turn) findNear(cmd Command) []entry {
	var best []entry
	rest := cmd.Target
	rest.Name = ""
	for _, word := range t.setup.Language.Terms(cmd.Target.Name) {
		var have []entry
		for _, kind := range kindsOf(cmd.Intent.Kind()) {
			have = append(have, t.filed(wordTag(kind, word))...)
		}
		have = slices.DeleteFunc(have, func(e entry) bool {
			return !t.fits(e, "", rest) || cmd.Among != nil && !slices.Contains(cmd.Among, e.ID)
		})
		// On a tie the later word wins, since it is more often the thing and the earlier one the verb.
		if len(have) > 0 && (best == nil || len(have) <= len(best)) {
			best = have
		}
	}
	return best
}

// shared is how many of the words are among the others.
func shared(words, others []string) int {
	count := 0
	for _, word := range words {
		if slices.Contains(others, word) {
			count++
		}
	}
	return count
}

// fits checks all of the target but its name and its place in an order.
func (t *turn) fits(e entry, kind Kind, target Target) bool {
	switch {
	case kind != "" && e.Kind != kind,
		target.Number != 0 && e.Number != target.Number,
		target.Length != 0 && e.span() != target.Length,
		target.Paused != Unchanged && !e.is(target.Paused.standing()),
		target.When.Time != nil && !t.isAt(e, target.When):
		return false
	}
	return target.When.Day.IsZero() || !t.occurrenceOn(e, target).IsZero()
}

func (t *turn) isAt(e entry, when When) bool {
	clock := TimeOfDayOf(t.local(e.next()))
	if e.Schedule != nil {
		clock = e.Schedule.Time
	} else if e.next().IsZero() {
		return false
	}
	return slices.ContainsFunc(when.readings(), func(c TimeOfDay) bool {
		return c.Hour == clock.Hour && c.Minute == clock.Minute
	})
}

// occurrenceOn is the entry's first occurrence on the target's day or days; with no day, its next one.
// It is the zero time if there is none.
func (t *turn) occurrenceOn(e entry, target Target) time.Time {
	first := target.When.Day
	at := t.local(cmp.Or(e.Due, e.next()))
	if first.IsZero() || at.IsZero() {
		return at
	}
	if DateOf(at).Before(first) && e.Schedule.Repeats() {
		at = e.Schedule.after(first.At(TimeOfDay{}, at.Location()).Add(-time.Nanosecond))
	}
	if DateOf(at).Before(first) || at.After(target.end(at.Location())) {
		return time.Time{}
	}
	return at
}
