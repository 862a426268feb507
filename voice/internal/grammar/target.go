package grammar

import (
	"cmp"
	"strings"

	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

var selectors = words.NewTable(map[phrases]loops.Target{
	"all|every|each|both|everything, all of, any": {All: true},
	"oldest|original|old":                         {Order: 1},
	"last|latest|newest|previous|recent, most recent, i? just set|made|created|started|added": {Order: loops.Last},
	"next|upcoming|soonest|earliest|nearest":                                                  {Next: true},
	"paused|stopped|suspended|frozen|disabled|inactive, on hold|pause":                        {Paused: loops.On},
})

const (
	pluralNouns phrases = "timers|countdowns|alarms|reminders|loops|calls|clocks|ones|list"
	// naming opens the name or the text of an item.
	naming phrases = "called|named|labeled|labelled|titled|entitled, with the name|label|title of?, name|call|label it, that says, saying"
	// describing opens what an item is for.
	describing = naming + ", to|about|for|regarding|concerning|of|on|re, that|which? reminds|reminding|tells|telling me to|about|of, to remind me to|about|of"
	// modifiers may stand right before the noun without being its name.
	modifiers = smallWords + `, current|active|existing|present|scheduled|pending|set|made|created|saved|programmed|whole|entire,
		ongoing|recurring|repeating|other|stored|one|only|remaining|wake|wakeup`
	// idle words are said around an item's noun and tell nothing about which is meant.
	idle = modifiers + ", " + asks + `,
		one|ones|much|many|long|longer|left|remaining|remain|remains|time|status|go|goes|going|off|until|before|more|still|from|out|down|back,
		again|away|anymore|only|already|earlier|progress|ongoing|ring|rings|sound|sounds|end|ends|done|finished|coming|due|info|information,
		details|being|rest|short|about|list|lists|if|all|by|needs|needed|no|not|dont|get|give|minutes|seconds|hours|alert|alerts|other|stored|listed|phone,
		device|recurring|repeating|completely|immediately|far|yet|over|run|runs|expires|expire|elapsed|passed|as|well|too|rid|share|refresh|memory|them|next|upcoming`
	// aside opens a reason or a remark that is no part of the command.
	aside phrases = "because|since|cause, so that? i|we, as i|we|it, its already, i already, i dont|no need|longer, when i|it, while i, until i, from? where"
)

// target reads which items the noun at that place stands for, from the unused words around it.
// Words that it cannot place stay in the name, where they match nothing, rather than widen the choice.
func (p parser) target(s sentence, noun words.Span) loops.Target {
	target := loops.Target{All: s[noun.From:noun.To].Has(pluralNouns)}
	s.Use(noun)
	if reason, ok := s[noun.To:].Find(aside); ok {
		s = s[:noun.To+reason.From]
	}
	vague := p.targetTime(s, &target) || s.Has("recurring|repeating")
	before, after := s[:noun.From], s[noun.To:]
	after.Take("in progress, on my phone|list|calendar|device, for now, from my|the list|reminders|phone|calendar")
	label := sentence{}
	if lead, ok := after.Find(describing); ok {
		after, label = after[:lead.From], after[lead.To:]
	}
	readSelectors(before, &target)
	target.Order = cmp.Or(target.Order, itemNumber(after))
	if after.Has("paused|just, on hold|pause, all") {
		readSelectors(after, &target)
	}
	if after.Take("running") || before.Ends("currently running") && before.Take("running") {
		target.Paused = loops.Off
	}
	if label.Only(smallWords + ", go|goes off, ring|end|finish|being|done|left|remaining|time|again|anymore|longer|today") {
		label = nil
	}
	head := len(before)
	if at, ok := before.FindLast("the|my|our|that|this"); ok {
		head = at.To
	}
	name := before[:head].Without(idle).Said() + " " + before[head:].Without(modifiers).Said() + " " + after.Without(idle).Said() + " " + label.Trim(smallWords+", anymore|only|by|from|again|longer|left|remaining").Said()
	target.Name = strings.Join(strings.Fields(name), " ")
	if strings.EqualFold(target.Name, "running") {
		target.Name, target.Paused = "", loops.Off
	}
	target.All = target.All && !vague
	target.Next = target.Next && !s.Fresh()[noun.From:noun.To].Has(pluralNouns) // "upcoming alarms"
	return target
}

// targetTime reads "the ten minute", "7 am" or "tomorrow's". It is vague if a Target cannot hold all that was said.
func (p parser) targetTime(s sentence, target *loops.Target) (vague bool) {
	var found []times.Phrase
	for _, phrase := range times.Scan(s, p.now) {
		if s[phrase.From:phrase.To].Is("the first|second|third|fourth|fifth|1st|2nd|3rd") {
			continue // "the second" picks an item here, not a date
		}
		counted := phrase.Weak && phrase.Lead == "" && !phrase.HasDay() && phrase.To-phrase.From == 1 &&
			(s[:phrase.From].Ends("number|all|the") || phrase.From > 0 && s[phrase.From-1].Used)
		if !counted && (phrase.HasTime() || phrase.HasDay() || phrase.Length != 0 || phrase.Repeats()) {
			found = append(found, phrase)
		}
	}
	whole := times.Merge(found, p.now)
	if whole.Unclear || whole.Spans {
		return true
	}
	p.use(s, found)
	target.Length = whole.Length
	target.When, target.Until = whole.Stated(p.now)
	if whole.Repeat.Period == loops.Weekly && whole.Repeat.Days != 0 && target.When.Time == nil {
		for target.When.Day = loops.DateOf(p.now).AddDays(1); !whole.Repeat.Days.Has(target.When.Day.Weekday()); {
			target.When.Day = target.When.Day.AddDays(1)
		}
	}
	return whole.Repeats() || whole.HasPart() && !whole.HasTime()
}

func readSelectors(s sentence, target *loops.Target) {
	for found, ok := selectors.Take(s); ok; found, ok = selectors.Take(s) {
		target.All, target.Next = target.All || found.All, target.Next || found.Next
		target.Order, target.Paused = cmp.Or(target.Order, found.Order), cmp.Or(target.Paused, found.Paused)
	}
	for i := range s {
		rest := s[i:]
		if n, ok := words.Ordinal(&rest); ok {
			target.Order = n
			s.Use(words.Span{From: i, To: len(s) - len(rest)})
		}
	}
	if s.Ends("two|three|four|five|2|3|4|5") && target.All && target.Order == 0 && !target.Next {
		s[len(s)-1].Used = true
	}
}

// itemNumber reads and marks the "3" or "number 3" that s starts with, and is 0 without one.
func itemNumber(s sentence) int {
	rest := s
	rest.Eat("number|no")
	n, _ := words.Number(&rest)
	if n != 0 {
		s.Use(words.Span{To: len(s) - len(rest)})
	}
	return n
}
