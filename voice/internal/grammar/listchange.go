package grammar

import (
	"strings"

	"mynah/loops"
	"mynah/voice/internal/words"
)

const (
	everything phrases = "everything|all|every|contents|entire|whole, the items|things|tasks|entries"
	pronouns   phrases = "it|that|them|this|those|these|some|more|one, that|this one|item, some more"
	// lacks opens the thing that a later "it" stands for.
	lacks phrases = `out of, low on, need|needs|want|like to? get|pick? up? some|more?, dont have any?, have? no more, have no, bought|got|finished|did|completed, done with,
		is|are there? any?, do i|we have, have|has|contain, if, dont need, no longer need, forgot, remind me to, remember to, have to, ran out of, used up`
)

// entryChange is what can be done to an entry.
type entryChange struct {
	intent loops.Intent
	tick   bool
}

var entryVerbs = words.NewTable(map[phrases]entryChange{
	addsEntry + ", write|jot|note|put|mark down, throw|pencil|add in, make sure that?, ensure, make a note to|of?, update": {intent: loops.ListAdd},
	removesEntry + ", clear|wipe, take off|out|away":                                                                       {intent: loops.ListRemove},
	ticksEntry + ", tick|cross|check|mark off|out":                                                                         {intent: loops.ListRemove, tick: true},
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
	if change.intent == loops.ListRemove && entries.Has(everything) && entries.Only(everything+","+smallWords+", items|item|things|thing|tasks|entries|stuff|off|out|single") {
		return nil, false
	}
	entries = entries.TrimStart("that? i|we need|have to?, that, to")
	if ref.name != "to do" && !before.Has("add|put buy") {
		entries.Eat("buy|purchase some|more?")
	}
	command.Intent, command.Tick = change.intent, change.tick
	return entries, true
}

// changeBefore reads "add milk to" and "I'm out of milk, put it on", which come before the list.
func changeBefore(before, after sentence, ref listRef) (entryChange, sentence, bool) {
	change, verb, ok := entryVerbs.Find(before)
	if before.Ends("should|must|to|can not? be|go, no longer needed") && !before.Starts("make sure") {
		ok = false // in "take out the bins should be on my list" the verb is part of the entry
	}
	// In "I need to take out the bins, put it on my list" the verb with the pronoun counts.
	for i := verb.To; i < len(before); i++ {
		rest := before[i:]
		if later, found := entryVerbs.Eat(&rest); found && rest.TrimEnd("off|down|out").Is(pronouns) && (before[i-1].Pause() || before[:i].Ends("so|and|please|you|then") || verb.From > 0) {
			change, verb = later, words.Span{From: i, To: len(before) - len(rest)}
		}
	}
	earlier, entries := before[:verb.From], before[verb.To:]
	checks := before[verb.From:verb.To].Is("check") && ref.preposition != "off" && !entries.Ends("off")
	switch {
	case ref.preposition == "" || ref.plural || ref.preposition == "of" && change.intent != loops.ListRemove:
		return change, nil, false
	case earlier.Starts(asks) && !entries.Is(pronouns) && !earlier.Has("way"), checks, earlier.Ends("dont|not|never"), earlier.Starts(asks) && earlier.Ends("i|we|you") && earlier.Has("did|have"):
		return change, nil, false
	case !ok:
		return wished(before, ref)
	case before[verb.From:].Starts("make sure, ensure") && entries.Ends("not|isnt|arent|longer") || before[verb.From:].Starts("make sure, ensure") && ref.preposition == "off":
		change.intent = loops.ListRemove
	case change.intent == loops.ListAdd && (ref.preposition == "from" || ref.preposition == "off"):
		return change, nil, false
	case before[verb.From:].Starts("take|pull|cut") && ref.preposition == "to", before[verb.From:].Starts("mark") && !before.Has("off|done|complete|completed|finished|bought") && !after.Has("done|complete|completed|finished") && ref.preposition != "off":
		change = entryChange{intent: loops.ListAdd}
	}
	entries = entries.TrimEnd("off|is|are|gets|get|not|no|longer|isnt|arent|listed|written|put|added|too|also, as? a|an? new? item|entry|task, as? done|complete|completed|finished|bought, as well")
	switch {
	case len(entries) == 0 && verb.From > 0:
		entries = antecedent(earlier.TrimEnd("should|must|needs|need|has|have|can|to|be|get")) // "milk should be added"
	case entries.Only(noEntry) && len(after) > 0 && !after.Has("if|unless|for"):
		entries = after // "add to my list: milk"
	case entries.Is(pronouns):
		entries = antecedent(earlier)
	case after.Starts("and|plus") && !after.Has(listVerbs+","+listNouns+", i|it|that|then"):
		entries = append(entries.Left(), after.TrimEnd("too|also, as well")...)
	}
	return change, entries, true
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
	case ref.preposition == "to" || ref.preposition == "onto" || ref.preposition != "from" && (before.Starts(wants+", list|set") || before.Ends("go|goes|be|belongs")):
		return entryChange{intent: loops.ListAdd}, entries.TrimStart("list|set"), true
	}
	return entryChange{}, nil, false
}

// changeAfter reads "on my list, add milk" and "is milk on my list? If not, add it".
func changeAfter(before, after sentence, ref listRef) (entryChange, sentence, bool) {
	if rest := after; rest.Eat("should|must|needs also? to? have|include|contain, needs, with") && !before.Starts(asks) && (before.Starts("update") || len(before) == 0) {
		return entryChange{intent: loops.ListAdd}, rest.TrimEnd("on|in it, added"), true
	}
	if rest := after; before.Starts("make sure, ensure") && ref.preposition == "" && rest.Eat("has|includes|contains") {
		return entryChange{intent: loops.ListAdd}, rest.TrimEnd("on|in it"), true
	}
	change, verb, ok := entryVerbs.Find(after)
	_, _, led := entryVerbs.Find(before)
	if !ok || led && ref.preposition != "" && !before.Starts(asks) && !before.Starts("i|we|im") || ref.indefinite && before.Has(makesList) ||
		before.Starts(asks) && verb.From == 0 && after.Starts("include|contain") || after[:verb.From].Has("i|we|that") && !after[:verb.From].Has("if|need|want|like") {
		return change, nil, false
	}
	entries, _, _ := after[verb.To:].Cut("if|because|since|as|so, to|on|from|off it|there")
	if entries = entries.TrimEnd("off|on|too|please"); len(entries) > 0 && !entries.Is(pronouns) {
		return change, entries, true
	}
	if rest := after[:verb.From]; rest.Eat("have|has|contain|include|for") {
		return change, antecedent(rest), true
	}
	return change, antecedent(before), ref.preposition != "" && len(before) > 0
}

// antecedent is the thing in a clause such as "we're out of milk, so".
func antecedent(s sentence) sentence {
	for at, ok := s.Find(lacks); ok && at.To < len(s) && (at.From == 0 || s[:at.From].Only(smallWords+", almost|all|running|already|nearly|run|ran|check|see|think|looks|completely")); at, ok = s.Find(lacks) {
		s = s[at.To:]
	}
	s, _, _ = s.Cut("so|if|because|please, can|could|would|will you, on it")
	return s.TrimStart("i|we|im|just|already|the|can|could").TrimEnd(smallWords + ", by|not|doesnt|dont|shouldnt|no|longer|needed|gone|isnt|arent|come|then|already|anymore|should|must|needs|go|goes|belongs|also|done|finished|today")
}

// bareList reads commands that leave the word "list" out: "add tomatoes", "tick off the milk", "what do I need to buy".
func (parser) bareList(s sentence) loops.Command {
	if command := listQuestion(s); command.Intent != "" {
		return command
	}
	rest := s
	if !s.Starts("add|remove|delete|erase, tick") && (!s.Starts("put|take|check|scratch|cross|strike") || !s.Has("on|off|to|from")) || s.Has(foreignThings) {
		return loops.Command{}
	}
	change, _ := entryVerbs.Eat(&rest)
	command := loops.Command{Intent: change.intent, Tick: change.tick}
	entries, place, placed := rest.Cut("to|from|on|onto|in|into|off")
	place = place.TrimStart(determiners + ",of")
	const wellKnown phrases = "shopping|groceries|grocery|chores|tasks|errands|cart, to do, things to do|buy"
	switch {
	case placed && place.Is(wellKnown):
		command.List = strings.ToLower(listName(place))
	case placed && len(place) == 0 && rest.Ends("off") && !s.Starts("put|take"):
	case placed && len(place) == 1 && !place.Numeric() && !place.Is(pronouns+", me|half") && s.Starts("add|remove|delete") && !rest.Has("my|the|a") && rest.Has("to|from"):
		command.List = strings.ToLower(listName(place))
	case placed, s.Starts("put|take"):
		return loops.Command{}
	}
	if entries.Starts("the? item") && len(entries) <= 3 && entries.HasNumber() {
		return command
	}
	command.Entries = readEntries(entries.TrimEnd("too|also, as well"), command.List)
	for _, entry := range command.Entries {
		name := words.Split(entry.Name)
		if len(name) > 4 || name.Only(smallWords+", plus|times|time|minutes|everything|all|together") || name.Numeric() || command.List == "" && entries.Has("my|your|for|with|at|me|up|about") {
			return loops.Command{}
		}
	}
	if len(command.Entries) == 0 && !entries.Has("item") {
		return loops.Command{}
	}
	return command
}

// listQuestion reads "what do I need to buy" and "what are my tasks".
func listQuestion(s sentence) loops.Command {
	const plain = smallWords + ", " + asks + ", else|items|things|stuff|today|tomorrow|still|left|all|supposed|plan|planned|from|get|next|must|pending|about|remaining|needs"
	if !s.Starts(asks) {
		return loops.Command{}
	}
	switch {
	case s.Has("buy|groceries|store|supermarket|shop|shopping") && s.Has("i|we|my") && s.Only(plain+", buy|groceries|grocery|store|supermarket|shop|shopping|pick"):
		return loops.Command{Intent: loops.ListQuery, List: "shopping"}
	case s.Starts("do i|we need to? buy|get|pick|any|more|some") && len(s) <= 7 && !s.Has(foreignThings+", a|an|my|for|to go|today|tomorrow"):
		return loops.Command{Intent: loops.ListQuery, List: "shopping", Entries: readEntries(s.TrimStart("do i|we need, to|buy|get|pick|up|any|more"), "")}
	case s.Has("to do, tasks|chores|errands|task, get|be done") && s.Only(plain+", tasks|task|chores|errands|done|complete|finish"):
		return loops.Command{Intent: loops.ListQuery, List: "to do"}
	}
	return loops.Command{}
}
