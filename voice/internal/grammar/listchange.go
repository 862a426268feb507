package grammar

import (
	"mynah/loops"
	"mynah/voice/internal/words"
)

const (
	everything phrases = "everything|all|every|contents|entire|whole, the items|things|tasks|entries"
	ticked     phrases = "off|done|complete|completed|finished|bought"
	pronouns   phrases = "it|that|them|this|those|these|some|more|one, that|this one|item, some more"
	// lacks opens the thing that a later "it" stands for.
	lacks phrases = `out of, low on, need|needs|want|like to? get|pick? up? some|more?, dont have any?, have? no more, have no, bought|got|finished|did|done|completed, my mind about, done with,
		is|are there? any?, do i|we have, have|has|contain, if, dont need, no longer need, forgot, remind me to, remember to, have to, ran out of, used up`
)

// entryChange is what can be done to an entry.
type entryChange struct {
	intent loops.Intent
	tick   bool
}

var entryVerbs = words.NewTable(map[phrases]entryChange{
	addsEntry + ", write|jot|note|put|mark down, throw|pencil|add in, add on, new, make sure that?, ensure, make a note to|of?, update": {intent: loops.ListAdd},
	removesEntry + ", clear|wipe, take off|out|away, scratch|strike off":                                                                {intent: loops.ListRemove},
	ticksEntry + ", tick|cross|check|mark off|out":                                                                                      {intent: loops.ListRemove, tick: true},
})

// entriesChange finds the words for the entries that a sentence adds or removes, and sets the intent.
// It reports false if the sentence is about the whole list.
func entriesChange(before, after sentence, ref listRef, command *loops.Command) (sentence, bool) {
	change, entries, ok := changeAfter(before, after, ref)
	if !ok {
		if change, entries, ok = changeBefore(before, after, ref); !ok {
			return nil, false
		}
	}
	const unnamed = everything + "," + smallWords + ", items|item|things|thing|tasks|entries|stuff|off|out|single"
	if change.intent == loops.ListRemove && entries.Has(everything) && entries.Only(unnamed) {
		return nil, false
	}
	entries = entries.TrimStart("that? i|we need|have to?, that, to")
	if ref.name != "to do" && !before.Has("add|put buy|get|pick") && len(entries) > 1 && change.intent == loops.ListAdd {
		entries.Eat("buy|purchase some|more?")
	}
	command.Intent, command.Tick = change.intent, change.tick
	return entries, true
}

// changeBefore reads "add milk to" and "I'm out of milk, put it on", which come before the list.
func changeBefore(before, after sentence, ref listRef) (entryChange, sentence, bool) {
	change, at, found := entryVerb(before)
	earlier, verb, entries := before[:at.From], before[at.From:at.To], before[at.To:]
	question := earlier.Starts(asks) && (!entries.Is(pronouns) && !earlier.Has("way") || earlier.Ends("did|have i|we|you"))
	looks := verb.Is("check") && ref.preposition != "off" && !entries.Ends("off")
	switch {
	case ref.preposition == "", ref.plural, ref.preposition == "for" && (!found || earlier.Has(makesList)), ref.preposition == "of" && change.intent != loops.ListRemove:
		return change, nil, false
	case question, looks, earlier.Ends("dont|not|never"):
		return change, nil, false
	case !found:
		return wished(before, ref)
	case verb.Starts("make sure, ensure") && (entries.Ends("not|isnt|arent|longer") || ref.preposition == "off"):
		change.intent = loops.ListRemove
	case change.intent == loops.ListAdd && (ref.preposition == "from" || ref.preposition == "off"):
		return change, nil, false
	case verb.Is("take|pull|cut") && ref.preposition == "to",
		verb.Is("mark") && ref.preposition != "off" && !entries.Has(ticked) && !after.Has(ticked):
		change = entryChange{intent: loops.ListAdd}
	}
	entries = entries.TrimEnd("is|are|gets|get|not|no|longer|isnt|arent|listed|written|put|added|down|away|too|also, as well, " +
		"as? a|an? new? item|entry|task, as? " + ticked)
	switch {
	case len(entries) == 0 && at.From > 0:
		entries = antecedent(earlier.TrimEnd("should|must|needs|need|has|have|can|to|be|get")) // "milk should be added"
	case entries.Only(noEntry) && len(after) > 0 && !after.Has("if|unless|for"):
		entries = after // "add to my list: milk"
	case entries.Is(pronouns):
		entries = antecedent(earlier)
	case after.Starts("and|plus") && !after.Has(listVerbs+","+listNouns+", i|it|that|then"):
		entries = append(entries.Left(), after.TrimEnd("too|also, as well")...) // "add milk to my list, and eggs"
	}
	return change, entries, true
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
func wished(before sentence, ref listRef) (entryChange, sentence, bool) {
	if before.Starts(asks) || len(before) == 0 || before.Has(enquires) || before.Only(smallWords+","+everything+", items|things|tasks|stuff") {
		return entryChange{}, nil, false
	}
	entries := antecedent(before.TrimStart(wants))
	switch {
	case ref.preposition == "off", ref.preposition == "from" && before.Has("gone"), before.Has("not|doesnt|dont|shouldnt, no longer"):
		return entryChange{intent: loops.ListRemove}, entries, true
	case ref.preposition == "from":
	case ref.preposition == "to", ref.preposition == "onto", before.Starts(wants + ", list|set"), before.Ends("go|goes|be|belongs"):
		return entryChange{intent: loops.ListAdd}, entries.TrimStart("list|set"), true
	}
	return entryChange{}, nil, false
}

// changeAfter reads "on my list, add milk" and "is milk on my list? If not, add it".
func changeAfter(before, after sentence, ref listRef) (entryChange, sentence, bool) {
	rest := after
	needs := (len(before) == 0 || before.Starts("update")) && rest.Eat("should|must|needs also? to? have|include|contain, needs, with")
	if needs || before.Starts("make sure, ensure") && ref.preposition == "" && rest.Eat("has|includes|contains") {
		return entryChange{intent: loops.ListAdd}, rest.TrimEnd("on|in it, added"), true
	}
	change, verb, found := entryVerbs.Find(after)
	between := after[:verb.From]
	_, _, hasOwnVerb := entryVerbs.Find(before)
	switch {
	case !found, ref.indefinite && before.Has(makesList),
		hasOwnVerb && ref.preposition != "" && !before.Starts(asks+", i|we|im"),
		before.Starts(asks) && after.Starts("include|contain"),        // "does my list include milk"
		between.Has("i|we|that") && !between.Has("if|need|want|like"): // "the list that I put milk on"
		return change, nil, false
	}
	entries, _, _ := after[verb.To:].Cut("if|because|since|as|so, to|on|from|off it|there")
	if entries = entries.TrimEnd("off|on|too|please"); len(entries) > 0 && !entries.Is(pronouns) {
		return change, entries, true
	}
	if between.Eat("have|has|contain|include|for") {
		return change, antecedent(between), true
	}
	return change, antecedent(before), ref.preposition != "" && len(before) > 0
}

// antecedent is the thing in a clause such as "we're out of milk, so".
func antecedent(s sentence) sentence {
	const (
		opening = smallWords + ", almost|all|running|already|nearly|run|ran|check|see|think|looks|completely|changed"
		ending  = smallWords + `, by|not|doesnt|dont|shouldnt|no|longer|needed|gone|isnt|arent|come|then|already|anymore,
			should|must|needs|go|goes|belongs|also|done|finished|today`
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
