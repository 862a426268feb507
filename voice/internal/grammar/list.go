package grammar

import (
	"strings"

	"mynah/loops"
	"mynah/voice/internal/words"
)

const (
	listNouns phrases = "list|lists|checklist|checklists|todo|todolist, shopping cart|basket"
	toDo      phrases = `all? the? things|stuff|tasks|items|chores? that? i? need|have? to do|complete|accomplish|finish, to get done,
		things|tasks|stuff to get|be done, todo items?, things`
	// beforeName are the words at which the name of a list starts, reading back from "list".
	beforeName = determiners + `, to|on|onto|in|into|from|off|of|for|me|us|is|are|with|and|new|fresh|blank|empty|up|out|whole|entire|current,
		all|what|whats|which|many|another|have|it|rid|about|down|back|available|existing|saved|old|s,` + listVerbs
	listVerbs = addsEntry + "," + removesEntry + "," + ticksEntry + "," + clearsList + "," + makesList + "," + asks
	// foreignThings are other services' things, which our verbs must leave alone.
	foreignThings phrases = `song|songs|track|tracks|playlist|playlists|album|music|artist|station|podcast|episode|favorites|favourites|queue|radio|channel,
		contact|contacts|calendar|email|emails|mail|message|messages|tweet|post|photo|photos|picture|file|app|account|card|payment|transaction,
		reservation|booking|subscription|flight|order|light|lights|alert|alerts|dollars|money|funds|user|address|password|video|movie|stain|stains,
		meeting|meetings|event|events|route|trip|tune|pandora|spotify|itunes|library|thermostat|temperature|tv|brightness|shuffle|bass|taste,
		tip|toll|tolls|charge|friend|comment|history|bookmark|filter|waypoint`
	foreignLists phrases = "contact|contacts|play|mailing|email|song|songs|music|friends|friend|block|blocked|waiting|wait|call|favorites|favorite|spam"

	addsEntry    phrases = "add|adding|added|put|putting|place|placed|include|included|insert|append|write|jot|note|stick|throw|pop|enter|tack|save|record|toss|slap"
	removesEntry phrases = `remove|removing|removed|delete|deleting|deleted|erase|erased|take|taking|taken|drop|cancel|scratch|strike|nix|eliminate|discard|scrap|cut,
		trash|ditch|axe|kill|omit|exclude|destroy|dump|abolish|knock|pull|bin|forget, get rid of?, throw away|out, do away with, dont|not need|want, no longer need|want`
	ticksEntry phrases = "tick|cross|crossed|ticked|checked|mark|complete|finish, check"
	clearsList phrases = "clear|cleared|clearing|empty|emptied|wipe|wiped|reset|blank|purge|nuke|refresh, clean, start over"
	makesList  phrases = "create|creating|make|making|start|begin|new|build|generate|compile|prepare|setup|draft|produce|establish|fresh|form|together, set|draw up"
)

// listRef is where a sentence names a list, with the preposition before it.
type listRef struct {
	words.Span
	name        string // in lower case
	title       string // as it was said
	preposition string
	plural      bool
	indefinite  bool // "a list", which may be any list in the world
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
	if s[:ref.From].Ends("things to do") {
		ref.From -= 3
	}
	ref.named = s[ref.From:noun.From]
	if s[noun.From:].Starts("todo|todolist|shopping") {
		ref.named = s[ref.From : noun.From+1]
	}
	head := s[:ref.From].TrimEnd(determiners + ", new|fresh|blank|whole|entire|current|another|existing|old")
	ref.indefinite = s[len(head):ref.From].Has("a|an|new|another|fresh") || s.Starts("list") && noun.From == 0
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
	if !ref.indefinite || !ref.topic || before.Starts("is there, do i|we have") {
		return false
	}
	personal := before.Has("new") || ref.named.Has("to|my|i|we")
	return before.Starts("give|get|compile|provide|generate|send,"+asks) || !personal && len(ref.named) > 4 ||
		ref.named.Has("that|who|which|near|nearby|best|top")
}

func listName(named sentence) string {
	if named.Is(toDo+", to do, todolist") || named.Ends("todo") {
		return "to do"
	}
	if len(named) > 1 {
		named = named.TrimEnd("items|list")
	}
	if named.Is("things|items|stuff to buy|get, grocery shopping") {
		return "shopping"
	}
	return named.Said()
}

func (parser) list(s sentence) loops.Command {
	s.Eat("dont forget to, do not forget to")
	ref, ok := findList(s)
	switch {
	case !ok:
		return refused
	case ref.named.Ends(foreignLists) && (!ref.topic || ref.named.Has("contacts")), s.Starts("play|shuffle|send|email|text|share|print|sort"),
		s.Has("place an|the|my order") || s.Has("order|ordered|buy|purchase") && s.Has(everything):
		return refused
	}
	before, after := s[:ref.From], s[ref.To:]
	command := loops.Command{List: ref.name}
	if entries, ok := entriesChange(before, after, ref, &command); ok {
		command.Entries = readEntries(entries, ref.name)
		if entries.Has("song|track|album|artist|playlist") && entries.Has("this|that|current") {
			return refused
		}
		return command
	}
	return wholeList(s, ref, command)
}

// wholeList reads what is done to a list itself.
func wholeList(s sentence, ref listRef, command loops.Command) loops.Command {
	before, after := s[:ref.From], s[ref.To:]
	whole := append(before.Left(), after.Left()...)
	opensNew := ref.indefinite && before.Starts("open, bring up")
	question := before.Starts(asks) && !opensNew && !after.Has("and|then delete|remove|clear|erase|empty")
	wishedFor := ref.indefinite && !s.Has("list of") && (opensNew || before.Has(wants+", add|write|set|have|do|keep"))
	removes := whole.Has(removesEntry+","+ticksEntry) || ref.preposition == "off"
	command.Target.All = ref.plural
	switch {
	case ref.general(before), after.Starts("price"), s.Starts("list") && len(s) > 1 && !s.Has("my|items|everything|things|lists"):
		return refused
	case question, s.Starts("list"):
		command.Intent, command.Entries = loops.ListQuery, readEntries(askedAbout(before, after, ref), ref.name)
	case before.Has(negates) && !before.Has("need|want"):
		return refused
	case whole.Has(clearsList) && (!ref.indefinite || !before.Has(makesList)), removes && whole.Has(everything) && !ref.plural:
		command.Intent = loops.ListClear
	case whole.Has(removesEntry):
		command.Intent = loops.ListDelete
	case (s[:ref.To].Has(makesList) || after.Is("together")) && !ref.plural, wishedFor:
		_, entries, _ := after.Cut("with, and add|put, containing")
		command.Intent, command.Text, command.Entries = loops.ListCreate, ref.title, readEntries(entries, ref.name)
	case before.Has("update|edit|change"):
		command.Intent = loops.ListAdd
	case ref.indefinite && ref.topic, whole.Has(recounts), len(whole.Without(smallWords)) > 3 && !whole.Has(asks):
		return refused
	default:
		command.Intent = loops.ListQuery
	}
	return command
}

// askedAbout is the milk in "did I put milk on the list" and "does the list have milk".
func askedAbout(before, after sentence, ref listRef) sentence {
	const around = smallWords + "," + asks + "," + addsEntry +
		", if|already|down|written|listed|anything|something|still|remember|items|things|else|today|tomorrow"
	switch {
	case before.Has("if|whether"), ref.preposition != "" && before.Starts("is|are|do|did|have|has|will|check|see"):
		return before.Trim(around)
	case !ref.plural && after.Eat("have|has|contain|contains|include|includes|for"):
		return after.Trim(around)
	}
	return nil
}
