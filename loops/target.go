package loops

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// Kinds lists the kinds of item.
func Kinds() []Kind { return []Kind{Timer, Alarm, Reminder, Loop} }

func kindsOf(kind Kind) []Kind {
	if kind == "" {
		return Kinds()
	}
	return []Kind{kind}
}

// describes reports whether the target says anything of the items themselves, not only which or how many.
func (g Target) describes() bool {
	g.Order, g.Next, g.All = 0, false, false
	return g != Target{}
}

// matches are the items that a target fits, oldest first.
type matches struct {
	entries []entry
	count   int  // more than len(entries) where it would be a waste to read them all
	near    bool // they have only some words of the name
}

// find reads as few items as it can. With every, it returns all that fit.
func (t *turn) find(cmd Command, every bool) matches {
	kind, target := cmd.Intent.Kind(), cmd.Target
	var found matches
	if cmd.Among == nil && !target.describes() {
		found = t.findListed(kind, target, every)
	} else {
		found.entries = t.keepFitting(t.candidates(cmd), kind, target)
		if len(found.entries) == 0 && target.Name != "" {
			found.entries, found.near = t.findNear(cmd), true
		}
		found.count = len(found.entries)
	}
	slices.SortFunc(found.entries, func(a, b entry) int { return cmp.Compare(a.Serial, b.Serial) })
	if picked, picks := pick(found.entries, target); picks {
		found.entries, found.count = picked, len(picked)
	}
	return found
}

// findListed serves a target that fits every item of the kind.
func (t *turn) findListed(kind Kind, target Target, every bool) matches {
	var found matches
	for _, kind := range kindsOf(kind) {
		walk, limit := t.index.ascending(soonestTag(kind)), spokenItems
		switch {
		case target.Order > 0:
			walk, limit = t.index.ascending(listedTag(kind)), target.Order
		case target.Order < 0:
			walk, limit = t.index.descending(listedTag(kind)), -target.Order
		case every:
			limit = math.MaxInt
		case kind == Loop && !target.Next:
			walk = t.index.ascending(listedTag(kind))
		}
		found.entries = append(found.entries, entriesOf(t, ids(walk, limit))...)
		found.count += t.index.counts[listedTag(kind)]
	}
	return found
}

// pick takes "the first", "the last" or "the next" of entries that are oldest first.
func pick(entries []entry, target Target) (picked []entry, picks bool) {
	at := target.Order - 1
	switch {
	case target.Order < 0:
		at = len(entries) + target.Order
	case target.Order == 0 && (!target.Next || len(entries) == 0):
		return nil, false
	case target.Order == 0:
		return []entry{slices.MinFunc(entries, soonestFirst)}, true
	}
	if at < 0 || at >= len(entries) {
		return nil, true
	}
	return entries[at : at+1], true
}

// soonestFirst puts last what is not due at all.
func soonestFirst(a, b entry) int {
	x, y := a.next(), b.next()
	if x.IsZero() || y.IsZero() {
		return y.Wall.Compare(x.Wall)
	}
	return x.Wall.Compare(y.Wall)
}

// candidates are the items under the rarest tag that the target implies.
func (t *turn) candidates(cmd Command) []entry {
	target := cmd.Target
	switch {
	case target.ID != "":
		return entriesOf(t, []ID{target.ID})
	case cmd.Among != nil:
		return entriesOf(t, cmd.Among)
	case target.Number != 0:
		return t.filed(numberTag(target.Number))
	}
	var found []entry
	for _, kind := range kindsOf(cmd.Intent.Kind()) {
		var tags []tag
		for _, word := range t.setup.Language.Terms(target.Name) {
			tags = append(tags, wordTag(kind, word))
		}
		if target.Length != 0 {
			tags = append(tags, lengthTag(kind, target.Length))
		}
		switch {
		case tags != nil:
			found = append(found, t.filed(t.rarest(tags))...)
		case target.When.Time != nil:
			found = slices.Concat(found, t.filed(timeTag(kind, target.When.Time)), t.filed(timeTag(kind, nil)))
		default:
			found = append(found, t.filed(listedTag(kind))...)
		}
	}
	return found
}

func (t *turn) rarest(tags []tag) tag {
	return slices.MinFunc(tags, func(a, b tag) int { return cmp.Compare(t.index.counts[a], t.index.counts[b]) })
}

func (t *turn) filed(under tag) []entry {
	return entriesOf(t, ids(t.index.ascending(under), math.MaxInt))
}

// keepFitting prefers items that have just the target's name: "egg" is not "egg white" where both exist.
func (t *turn) keepFitting(entries []entry, kind Kind, target Target) []entry {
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
		return exact
	}
	return fitting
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
		target.Paused != Unchanged && t.isPaused(e) != (target.Paused == On),
		target.When.Time != nil && !t.isAt(e, target.When):
		return false
	}
	return target.When.Day.IsZero() || !t.occurrenceOn(e, target).IsZero()
}

func (t *turn) isPaused(e entry) bool {
	return e.Paused || e.PausedUntil.After(t.Wall) || e.Kind == Loop && !e.isRaised()
}

func (t *turn) isAt(e entry, when When) bool {
	clock := TimeOfDayOf(t.local(e.next()))
	if e.Schedule != nil {
		clock = e.Schedule.Time
	}
	return slices.ContainsFunc(when.readings(), func(c TimeOfDay) bool {
		return c.Hour == clock.Hour && c.Minute == clock.Minute
	})
}

// occurrenceOn is the entry's first occurrence on the target's day or days; with no day, its next one.
// It is the zero time if there is none.
func (t *turn) occurrenceOn(e entry, target Target) time.Time {
	first, last := target.When.Day, cmp.Or(target.Until, target.When.Day)
	at := t.local(cmp.Or(e.Due, e.next()))
	if first.IsZero() || at.IsZero() {
		return at
	}
	if DateOf(at).Before(first) && e.Schedule.Repeats() {
		at = e.Schedule.after(first.At(TimeOfDay{}, at.Location()).Add(-time.Nanosecond))
	}
	if DateOf(at).Before(first) || last.Before(DateOf(at)) {
		return time.Time{}
	}
	return at
}
