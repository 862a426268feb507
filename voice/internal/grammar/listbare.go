package grammar

import (
	"slices"
	"strings"

	"mynah/loops"
)

// bareList reads commands that leave the word "list" out: "add tomatoes", "tick off the milk", "add butter to dairy".
func (p parser) bareList(s sentence) loops.Command {
	const wellKnown phrases = "shopping|groceries|grocery|chores|tasks|errands|cart, to do, things that? i|we? need|have? to do|buy"
	if s.Starts(asks) && !s.Starts("check") {
		return listQuestion(s)
	}
	if s.Ends("to|from|off|on the order") {
		s[len(s)-1].Word = "list"
		return p.list(s)
	}
	rest := s
	change, ok := entryVerbs.Eat(&rest)
	if !ok || s.Has(foreignThings) {
		return loops.Command{}
	}
	entries, place, placed := rest.Cut("to|from|on|onto|in|into|off")
	oneWordName := len(place) == 1 && !place.Numeric() && !place.Is(pronouns+", me|half") && rest.Has("to|from") && !entries.Has("my|the|a")
	place = place.TrimStart(determiners + ", of").TrimEnd("for today|tomorrow|tonight")
	command := loops.Command{Intent: change.intent, Tick: change.tick}
	switch {
	case place.Is(wellKnown), s.Starts(plainVerbs) && oneWordName:
		command.List = strings.ToLower(listName(place))
	case !s.Starts(plainVerbs) && !strikesOff(s), placed && !rest.Ends("off"), isAnotherMatter(entries):
		return loops.Command{}
	case change == removal && entries.Starts("a|an") && !entries.Has("item|entry,"+foods): // what is on a list is "the" thing
		return loops.Command{}
	}
	if change.intent == loops.ListRemove && entries.Starts("all") && entries.TrimStart("all|my|the|of").Is(wellKnown+", items") {
		return loops.Command{Intent: loops.ListClear, List: strings.ToLower(listName(entries[len(entries)-1:].Without("items")))}
	}
	if entries.Has("item|entry") && len(entries) <= 3 && !entries.Has(foods) {
		return command // "remove item 4": which one is asked
	}
	command.Entries = readEntries(entries.TrimEnd("too|also, as well"), command.List)
	if len(command.Entries) == 0 || slices.ContainsFunc(command.Entries, unlikelyEntry) {
		return loops.Command{}
	}
	return command
}

// plainVerbs are likelier to be about a list than about anything else.
const plainVerbs phrases = "add|remove|delete|erase|tick, clear all"

// strikesOff is "cross off the milk" and "take the milk off".
func strikesOff(s sentence) bool {
	return s.Starts("check|cross|scratch|strike") && s.Has("off") || s.Starts("take") && s.Ends("off") && s.Has(foods)
}

// isAnotherMatter is the object in "delete my voicemail", "add a new driver" and "delete this conversation".
func isAnotherMatter(object sentence) bool {
	pointsAt := object.Starts("this|that") && !object.Has("item|entry")
	return pointsAt || object.Has("my|your|for|with|at|me|up|about|except|but, a new") || len(object) > 1 && object.Ends("number")
}

// unlikelyEntry reports whether it would take the word "list" to believe that this belongs on one.
func unlikelyEntry(entry loops.Entry) bool {
	name := split(entry.Name)
	isLength := name.Ends(timeUnits + "|min|mins|sec|secs|time")
	return len(name) > 4 || isLength || name.Numeric() || name.Only(smallWords+", plus|times|everything|all|together")
}

// listQuestion reads "what do I need to buy", "do I need milk" and "what are my tasks".
func listQuestion(s sentence) loops.Command {
	const (
		plain = smallWords + ", " + asks + `, else|items|things|stuff|today|tomorrow|still|left|all|supposed|plan|planned|planning,
			going|meant|intend|wanted|needed|listed|out|loud|back|everything|remind,
			from|get|next|must|pending|about|remaining|needs`
		shopping phrases = "buy|buying|bought|purchase|groceries|grocery|store|supermarket|shop|shopping, need to get"
		tasks    phrases = "to do, tasks|task|chores|errands, get|be done"
	)
	thing := s
	switch {
	case s.Has(shopping) && s.Has("i|im|we|my, to be") && s.Only(plain+", pick,"+shopping):
		return loops.Command{Intent: loops.ListQuery, List: "shopping"}
	case s.Has(tasks) && s.Only(plain+", complete|finish,"+tasks):
		return loops.Command{Intent: loops.ListQuery, List: "to do"}
	case thing.Eat("do i|we need to buy|get any|more|some?, do i|we need any|more|some, tell me if i|we need|have to buy|get") && len(thing) <= 2 && !thing.Has(foreignThings+", a|an|my"):
		return loops.Command{Intent: loops.ListQuery, List: "shopping", Entries: readEntries(thing, "")}
	}
	return loops.Command{}
}
