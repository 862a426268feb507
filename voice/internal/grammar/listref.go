package grammar

import (
	"slices"
	"strings"

	"mynah/voice/internal/words"
)

const (
	listNouns phrases = "list|lists|checklist|checklists|todo|todolist, shopping cart|basket"
	toDo      phrases = `all? the? things|stuff|tasks|items|chores? that? i? need|have? to do|complete|accomplish|finish, to get done,
		things|tasks|stuff to get|be done, todo items?, things`
	// beforeName are the words at which the name of a list starts, reading back from "list".
	beforeName = determiners + `, to|on|onto|in|into|from|off|of|for|me|us|is|are|with|and|new|fresh|blank|empty|up|out|whole|entire|current,
		all|what|whats|which|many|another|have|it|rid|about|down|back|available|existing|saved|old|s|update|edit|change,` + listVerbs
	listVerbs = addsEntry + "," + removesEntry + "," + ticksEntry + "," + clearsList + "," + makesList + "," + asks
)

// listRef is where a sentence names a list, with the preposition before it.
type listRef struct {
	words.Span
	name        string // in lower case
	title       string // as it was said
	preposition string
	plural      bool
	indefinite  bool // "a list", which may be any list in the world
	fresh       bool // "a new list", which is the person's own
	topic       bool // named by what follows: "a list of airlines"
	named       sentence
}

// findList finds the list that a sentence speaks of: the first one after a preposition, or else the first.
func findList(s sentence) (first listRef, found bool) {
	for i := range s {
		n := s[i:].Match(listNouns)
		if n == 0 || s[i:].Starts("todo list|lists") || i == 0 && s.Starts("list") && s[1:].Has(listNouns) {
			continue
		}
		ref := listAt(s, words.Span{From: i, To: i + n})
		if ref.preposition != "" && !ref.plural {
			return ref, true
		}
		if !found {
			first, found = ref, true
		}
	}
	return first, found
}

func listAt(s sentence, noun words.Span) listRef {
	ref := listRef{Span: noun, plural: s[noun.From:].Starts("lists|checklists")}
	for ref.From > 0 && noun.From-ref.From < 4 && (ref.From == noun.From || !s[ref.From-1].Pause()) && !startsName(s, ref.From, noun.From) {
		ref.From--
	}
	if startsWithEntry(s[:ref.From], s[ref.From:noun.From]) {
		ref.From = noun.From - 1
	}
	if s[:ref.From].Ends("things to do") {
		ref.From -= 3
	}
	ref.named = s[ref.From:noun.From]
	if s[noun.From:].Starts("todo|todolist|shopping") {
		ref.named = s[ref.From : noun.From+1]
	}
	head := s[:ref.From].TrimEnd(determiners + ", new|fresh|blank|whole|entire|current|another|existing|old")
	ref.indefinite = s[len(head):ref.From].Has("a|an|new|another|fresh") || s.Starts("list") && noun.From == 0
	ref.fresh = s[len(head):ref.From].Has("new|fresh|blank")
	head = head.TrimEnd("the? very? top|bottom|end|start|beginning of")
	ref.From = len(head)
	if rest := head.TrimEnd("to|on|onto|in|into|from|off|of|for, out of"); len(rest) < len(head) && !rest.Ends("rid") {
		if head.Ends("off of|from, out of|from, on|in to") {
			ref.From--
		}
		ref.From--
		ref.preposition = s[ref.From].Word
	}
	ref.readTopic(s)
	ref.title = listName(ref.named)
	ref.name = strings.ToLower(ref.title)
	return ref
}

// startsWithEntry reports whether a name, after that verb, is the "milk shopping" of "add milk shopping list".
func startsWithEntry(verb, name sentence) bool {
	if len(name) < 2 || !name.Ends("shopping|grocery|todo") || name.Starts("grocery") {
		return false
	}
	return verb.Is("add|put") || verb.Is("remove|delete") && name.Starts(foods)
}

// startsName reports whether the name that ends at the noun can reach no further back than i.
func startsName(s sentence, i, noun int) bool {
	// A verb's spelling names a list after a determiner: "my check list", "the bin list".
	if i == noun && i >= 2 && s[i-2:].Starts("my|the|our") && !s[i-1:].Starts("new|whole|entire|current|old") {
		return false
	}
	return s[:i].Ends(beforeName) || s[:i].Ends("things to do")
}

// readTopic reads a name that follows the noun: "list of chores", "list for the party", "list called camping".
func (ref *listRef) readTopic(s sentence) {
	rest := s[ref.To:]
	called := rest.Eat(naming + ", and name|call it")
	switch {
	case called:
	case len(ref.named) > 0, rest.Is("for today|tomorrow|tonight|me|us"):
		return
	case rest.Eat("of|for"), rest.Starts("to do"):
	case ref.preposition != "", !s.Starts("create|make|new|start|delete|remove|clear"), rest.Starts(smallWords + ", from"):
		return // and not "create list Produce"
	}
	end := rest.Match(toDo + ", to do")
	if end == 0 || end == 1 && rest[1:].Starts("to|for") {
		name, _, _ := rest.Cut("please|and|from|so|because|if|as|is|are|have|has|contain|contains|include|with, for me")
		end = len(name)
	}
	ref.named, ref.topic, ref.To = rest[:end].TrimStart(determiners), !called && end > 0, len(s)-len(rest)+end
}

// general reports whether it is a list of things in the world, such as "a list of the best films".
func (ref listRef) general(before sentence) bool {
	switch {
	case !ref.indefinite, !ref.topic, ref.fresh, before.Starts("is there, do i|we have"):
		return false
	case before.Starts("give|get|compile|provide|generate|send," + asks):
		return true
	case ref.named.Has("my|i|we"):
		return false
	}
	return ref.named.Has("that|who|which|near|nearby|best|top|most|biggest|largest|tallest|cheapest") || len(ref.named) > 4 && !ref.named.Has("to")
}

// foreign reports whether it is another service's, such as "my contact list".
func (ref listRef) foreign() bool {
	return ref.named.Ends(foreignLists) && (!ref.topic || ref.named.Has("contacts"))
}

// follows reports whether its preposition is one of those.
func (ref listRef) follows(prepositions ...string) bool {
	return slices.Contains(prepositions, ref.preposition)
}

func listName(named sentence) string {
	if named.Is(toDo+", to do?, do, todolist") || named.Ends("todo") {
		return "to do"
	}
	if len(named) > 1 {
		named = named.TrimEnd("items|list")
	}
	if named.Is("things|items|stuff that? i|we? need|have? to buy|get, grocery shopping") {
		return "shopping"
	}
	if named.Is("shopping|grocery|groceries") && !strings.EqualFold(named[0].Raw, named[0].Word) {
		return named[0].Word // a slip makes no new list
	}
	return named.Said()
}

// namedList is the list in "the produce list", or "" for "this list" and "the order".
func namedList(s sentence) string {
	return strings.ToLower(listName(s.TrimStart("to|on|onto|for|the|my|our|this|that|whole|current").TrimEnd("list|order")))
}
