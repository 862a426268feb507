package grammar

import (
	"mynah/loops"
	"mynah/voice/internal/words"
)

const (
	everything phrases = "everything|all|every|contents|entire|whole|whats|whatever, what is, the items|things|tasks|entries"
	ticked     phrases = "off|done|complete|completed|finished|bought"
	pronouns   phrases = "it|that|them|this|those|these|some|more|one, that|this one|item, some more, it|them|that on|in? there"
	// lacks opens the thing that a later "it" stands for.
	lacks phrases = `out of?, low on, need|needs|want|like to? get|pick? up? some|more?, dont have any?, havent got? any?, have? no more, have|got no, bought|got|finished|did|done|completed, my mind about, done with,
		is|are there? any|no?, theres no?, there is|are no?, do i|we have, check|look for, have|has|contain enough?, have plenty of, if, dont need, no longer need, forgot, remind me to, remember to, have to, ran out of,
		used|ate|drank|finished all|up? the? last|rest? of?`
)

// entryChange is what can be done to an entry.
type entryChange struct {
	intent loops.Intent
	tick   bool
}

var entryVerbs = words.NewTable(map[phrases]entryChange{
	addsEntry + ", write|jot|note|put|mark down, throw|pencil|add in, add|tack|put|throw on, new, make sure that?, ensure, make a note to|of?, update": {intent: loops.ListAdd},
	removesEntry + ", clear|wipe|leave, take|leave off|out|away, scratch|strike off":                                                                   {intent: loops.ListRemove},
	ticksEntry + ", tick|cross|check|mark off|out":                                                                                                     {intent: loops.ListRemove, tick: true},
})

var (
	addition = entryChange{intent: loops.ListAdd}
	removal  = entryChange{intent: loops.ListRemove}
)

// entryEdit is a change, with the words for the entries that it is made to.
type entryEdit struct {
	entryChange
	entries sentence
}

// entryEdit finds what a sentence adds or removes. It reports false if the sentence is about the whole list.
func (l listSentence) entryEdit() (entryEdit, bool) {
	edit, ok := l.shouldHave()
	if !ok {
		edit, ok = l.editAfter()
	}
	if !ok {
		edit, ok = l.editBefore()
	}
	clearsOff := l.before.Is(clearsList) && l.ref.follows("off")
	if !ok || clearsOff || edit.intent == loops.ListRemove && meansEverything(edit.entries) {
		return edit, false
	}
	edit.entries = edit.entries.TrimStart("that? i|we need|have to?, that, to")
	// "Buy" belongs to a task, and not to a thing on a shopping list.
	isTask := l.ref.name == "to do" || l.before.Has("add|put buy|get|pick")
	if edit.intent == loops.ListAdd && !isTask && len(edit.entries) > 1 {
		edit.entries.Eat("buy|purchase some|more?")
	}
	return edit, true
}

func meansEverything(entries sentence) bool {
	const unnamed = everything + "," + smallWords + ", items|item|things|thing|tasks|chores|jobs|entries|stuff|off|out|single"
	return entries.Has(everything) && entries.Only(unnamed)
}

// editBefore reads "add milk to" and "I'm out of milk, put it on", which come before the list.
func (l listSentence) editBefore() (entryEdit, bool) {
	change, at, found := entryVerb(l.before)
	c := entryClause{earlier: l.before[:at.From], verb: l.before[at.From:at.To], object: l.before[at.To:]}
	switch {
	case !l.isPlaceFor(change, c), c.asks(), c.earlier.Ends("dont|not|never"):
		return entryEdit{}, false
	case !found:
		return l.wished()
	case c.verb.Starts("make sure, ensure") && (c.object.Ends("not|isnt|arent|longer") || l.ref.follows("off")):
		change = removal
	case change == addition && l.ref.follows("from", "off"), c.verb.Is("check") && !l.saysTicked(c):
		return entryEdit{}, false
	case c.verb.Is("take|pull|cut") && l.ref.follows("to"), c.verb.Is("mark") && !l.saysTicked(c):
		change = addition
	case c.verb.Is("leave") && !l.ref.follows("off", "out"):
		return entryEdit{}, false
	}
	return entryEdit{change, l.entriesOf(c)}, true
}

// entryClause is the words before a list, parted at the verb that acts on an entry.
type entryClause struct{ earlier, verb, object sentence }

// asks is "did I add milk", and not "is there milk? Add it" or "is there a way to add milk".
func (c entryClause) asks() bool {
	requests := c.object.Is(pronouns) || c.earlier.Has("way")
	return c.earlier.Starts(asks) && (!requests || c.earlier.Ends("did|have i|we|you"))
}

// isPlain is an everyday verb and a thing, with nothing before them.
func (c entryClause) isPlain() bool {
	const noThing = smallWords + "," + everything + ", out|off|away|together|down|or|old|last|first|second|previous"
	return len(c.earlier) == 0 && c.verb.Is("add|put|remove|delete|include|erase|take|complete, take|cross|check off") && !c.object.Only(noThing)
}

// isPlaceFor reports whether the list's preposition makes it the place of an entry.
func (l listSentence) isPlaceFor(change entryChange, c entryClause) bool {
	switch l.ref.preposition {
	case "": // it was left out: "add milk my list"
		return !l.ref.plural && !l.ref.indefinite && c.isPlain()
	case "for": // "a new item for the list", and not "make room for the list"
		return !l.ref.plural && len(c.verb) > 0 && !c.earlier.Has(makesList)
	case "of": // a slip for "off"
		return !l.ref.plural && change.intent == loops.ListRemove
	}
	return !l.ref.plural
}

// saysTicked tells "check milk off" and "mark milk as done" from "check for milk" and "mark milk on the list".
func (l listSentence) saysTicked(c entryClause) bool {
	return l.ref.follows("off") || c.object.Ends("off") || c.verb.Is("mark") && (c.object.Has(ticked) || l.after.Has(ticked))
}

// entriesOf finds the entries of a clause, which may stand elsewhere in the sentence.
func (l listSentence) entriesOf(c entryClause) sentence {
	const trailing = "is|are|gets|get|not|no|longer|isnt|arent|listed|written|put|added|down|away|back|too|also, as well, " +
		"as? a|an? new? item|entry|task, as? " + ticked
	entries := c.object.TrimEnd(trailing)
	switch {
	case len(entries) == 0 && len(c.earlier) > 0: // "milk should be added"
		return antecedent(c.earlier.TrimEnd("should|must|needs|need|has|have|can|to|be|get"))
	case entries.Only(noEntry) && len(l.after) > 0 && !l.after.Has("if|unless|for") && (len(c.earlier) == 0 || !entries.Is(pronouns)): // "add to my list: milk"
		return l.after
	case entries.Is(pronouns): // "we need milk, add it"
		return antecedent(c.earlier)
	case l.after.Starts("and|plus") && !l.after.Has(listVerbs+","+listNouns+", i|it|that|then"): // "add milk to my list, and eggs"
		return append(entries.Left(), l.after.TrimEnd("too|also, as well")...)
	}
	return entries
}

// entryVerb finds the verb that acts on an entry, and not one that is part of it.
func entryVerb(s sentence) (change entryChange, at words.Span, ok bool) {
	if s.Ends("should|must|to|can not? be|go, no longer needed") && !s.Starts("make sure") {
		return change, words.Span{From: len(s), To: len(s)}, false // "take out the bins should be on"
	}
	change, at, ok = entryVerbs.Find(s)
	for i := at.To; i < len(s); i++ {
		rest := s[i:]
		later, found := entryVerbs.Eat(&rest)
		if found && rest.TrimEnd("off|down|out").Is(pronouns) && (at.From > 0 || startsClause(s, i)) {
			return later, words.Span{From: i, To: len(s) - len(rest)}, true // "take out the bins, put it on"
		}
	}
	return change, at, ok
}

// wished reads "I need milk on", "milk should go on" and "get milk off", which have no verb of ours.
func (l listSentence) wished() (entryEdit, bool) {
	before := l.before
	entries := antecedent(before.TrimStart(wants + ", move, no more"))
	unwanted := l.ref.follows("off") || l.ref.follows("from") && before.Has("gone") || before.Has("not|doesnt|dont|shouldnt, no longer|more")
	wanted := l.ref.follows("to", "onto") || before.Starts(wants+", list|set") || before.Ends("go|goes|be|belongs, i|we need|want")
	switch {
	case before.Starts(asks), before.Has(enquires), before.Only(smallWords + "," + everything + ", items|things|tasks|stuff|list|go|navigate|switch|nothing"):
		return entryEdit{}, false
	case unwanted:
		return entryEdit{removal, entries}, true
	}
	return entryEdit{addition, entries.TrimStart("list|set")}, wanted && !l.ref.follows("from")
}

// shouldHave reads "the list needs milk", "update the list with milk" and "make sure the list has milk".
func (l listSentence) shouldHave() (entryEdit, bool) {
	const (
		needs    phrases = "should|must|needs also? to? have|include|contain, needs, with, could use|do with?, is missing, i|we need|want"
		needsNot phrases = "shouldnt|mustnt have|include|contain, should|must not have|include|contain, doesnt need, no longer needs"
	)
	rest, change := l.after, addition
	opens := len(l.before) == 0 || l.before.Is("update|append|amend|extend")
	ensures := l.before.Starts("make sure, ensure") && l.ref.preposition == ""
	switch {
	case opens && rest.Eat(needsNot):
		change = removal
	case opens && rest.Eat(needs) && !rest.Starts("to|you"), ensures && rest.Eat("has|includes|contains"):
	default:
		return entryEdit{}, false
	}
	return entryEdit{change, rest.TrimEnd("on|in it, added|anymore")}, true
}

// editAfter reads "on my list, add milk" and "is milk on my list? If not, add it".
func (l listSentence) editAfter() (entryEdit, bool) {
	change, verb, found := entryVerbs.Find(l.after)
	between := l.after[:verb.From]
	if !found || !l.mainVerbFollows(between) {
		return entryEdit{}, false
	}
	entries, _, _ := l.after[verb.To:].Cut("if|because|since|as|so, to|on|from|off it|there")
	if entries = entries.TrimEnd("off|on|too|please"); len(entries) > 0 && !entries.Is(pronouns) {
		return entryEdit{change, entries}, true
	}
	if between.Eat("have|has|contain|include|for") {
		return entryEdit{change, antecedent(between)}, true
	}
	return entryEdit{change, antecedent(l.before)}, len(l.before) > 0 && (l.ref.preposition != "" || change == addition)
}

// mainVerbFollows reports whether a verb that comes after the list, and after those words, is the request.
func (l listSentence) mainVerbFollows(between sentence) bool {
	_, _, earlierVerb := entryVerbs.Find(l.before)
	switch {
	case l.ref.indefinite && l.before.Has(makesList): // "make a list and add milk"
		return false
	case earlierVerb && l.ref.preposition != "" && !l.before.Starts(asks+", i|we|im"): // "add to my list: take out the bins"
		return false
	case l.before.Starts(asks) && l.after.Starts("include|contain"): // "does my list include milk"
		return false
	}
	return !between.Has("i|we|that") || between.Has("if|need|want|like") // not "the list that I put milk on"
}

// antecedent is the thing in a clause such as "we're out of milk, so".
func antecedent(s sentence) sentence {
	const (
		opening = smallWords + ", almost|all|running|already|nearly|run|ran|check|see|think|looks|completely|changed"
		ending  = smallWords + `, by|not|doesnt|dont|shouldnt|no|longer|needed|gone|isnt|arent|come|then|already|anymore,
			should|must|needs|go|goes|belongs|also|done|finished|today|left|something`
	)
	for at, ok := s.Find(lacks); ok && at.To < len(s) && s[:at.From].Only(opening); at, ok = s.Find(lacks) {
		s = s[at.To:]
	}
	if len(s) > 1 && s[1:].Starts(foods) {
		s.Eat("get")
	}
	s, _, _ = s.Cut("so|if|because|please, can|could|would|will you, on it")
	return s.TrimStart("i|we|im|just|already|the|can|could").TrimEnd(ending)
}
