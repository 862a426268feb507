package grammar

import "mynah/loops"

const (
	// foreignThings are other services' things, which our verbs must leave alone.
	foreignThings phrases = `song|songs|track|tracks|playlist|playlists|album|music|artist|station|podcast|episode|favorites|favourites|queue|radio|channel,
		contact|contacts|calendar|email|emails|mail|message|messages|tweet|post|photo|photos|picture|file|app|account|card|payment|transaction,
		reservation|booking|subscription|flight|order|light|lights|alert|alerts|dollars|money|funds|user|address|password|video|movie|stain|stains,
		meeting|meetings|event|events|route|trip|tune|pandora|spotify|itunes|library|thermostat|temperature|tv|brightness|shuffle|bass|taste,
		tip|toll|tolls|charge|friend|comment|history|bookmark|filter|waypoint|fee|fees|payee|draft|voicemail|spam|text|texts|driver|car`
	foreignLists phrases = "contact|contacts|play|mailing|email|song|songs|music|friends|friend|block|blocked|waiting|wait|call|favorites|favorite|spam"

	addsEntry    phrases = "add|adding|added|put|putting|place|placed|include|included|insert|append|write|jot|note|stick|throw|pop|enter|tack|save|record|toss|slap"
	removesEntry phrases = `remove|removing|removed|delete|deleting|deleted|erase|erased|take|taking|taken|drop|cancel|scratch|strike|nix|eliminate|discard|scrap|cut|subtract,
		trash|ditch|axe|kill|omit|exclude|destroy|dump|abolish|knock|pull|bin|forget, get rid of?, throw away|out, do away with, dont|not need|want, no longer need|want`
	ticksEntry phrases = "tick|cross|crossed|ticked|checked|mark|complete|finish, check"
	clearsList phrases = "clear|cleared|clearing|empty|emptied|wipe|wiped|reset|blank|purge|nuke|refresh, clean, start over"
	makesList  phrases = "create|creating|make|making|start|begin|new|build|generate|compile|prepare|setup|draft|produce|establish|fresh|form|together, set|draw up"
)

// list reads a sentence that names a list.
func (parser) list(s sentence) loops.Command {
	s.Eat("dont forget to, do not forget to")
	s.Eat("open|find|check|show me? my|the lists and|then")
	ref, ok := findList(s)
	movesBetween := s.Starts("move") && s.Has("from") && s.Has("to") // which no command can say
	if !ok || ref.foreign() || needsAnotherService(s) || movesBetween {
		return refused
	}
	l := listSentence{before: s[:ref.From], ref: ref, after: s[ref.To:], all: s}
	edit, ok := l.entryEdit()
	switch {
	case !ok:
		return l.wholeList()
	case edit.entries.Has("song|track|album|artist|playlist") && edit.entries.Has("this|that|current"), edit.entries.Is("the song|track|album"):
		return refused
	}
	return loops.Command{Intent: edit.intent, Tick: edit.tick, List: ref.name, Entries: readEntries(edit.entries, ref.name)}
}

// needsAnotherService reports whether a list is to be played, printed or bought.
func needsAnotherService(s sentence) bool {
	buysAll := s.Has("order|ordered|buy|purchase") && s.Has(everything) && !s.Starts(asks)
	return buysAll || s.Starts("play|shuffle|send|email|text|share|print|sort") || s.Has("place an|the|my order")
}

// listSentence is a sentence, parted at the list that it names.
type listSentence struct {
	all, before, after sentence
	ref                listRef
}

// has reports whether one of the phrases stands outside the list's name.
func (l listSentence) has(p phrases) bool { return l.before.Has(p) || l.after.Has(p) }

// wholeList reads what is done to a list itself.
func (l listSentence) wholeList() loops.Command {
	command := loops.Command{List: l.ref.name, Target: loops.Target{All: l.ref.plural}}
	switch {
	case l.isOfTheWorld():
		return refused
	case l.asks():
		command.Intent, command.Entries = loops.ListQuery, readEntries(l.askedAbout(), l.ref.name)
	case l.before.Has(negates) && !l.before.Has("need|want"):
		return refused
	case l.clears():
		command.Intent = loops.ListClear
	case l.has(removesEntry), l.before.Starts("toss|chuck"), l.after.Is("gone"):
		command.Intent = loops.ListDelete
	case l.creates():
		_, entries, _ := l.after.Cut("with, and add|put, containing")
		command.Intent, command.Text, command.Entries = loops.ListCreate, l.ref.title, readEntries(entries, l.ref.name)
	case l.before.Has("update|edit|change"):
		command.Intent = loops.ListAdd
	case l.isTalk():
		return refused
	default:
		command.Intent = loops.ListQuery
	}
	return command
}

// isOfTheWorld is "a list of airlines", "the list price" and "list the planets".
func (l listSentence) isOfTheWorld() bool {
	enumerates := l.all.Starts("list") && len(l.all) > 1 && !l.all.Has("my|items|everything|things|lists|delete|remove")
	return enumerates || l.ref.general(l.before) || l.after.Starts("price")
}

// opensNew is "open a new list".
func (l listSentence) opensNew() bool {
	return l.ref.indefinite && l.before.Starts("open, bring|pull up")
}

// asks is "what's on my list", and not "find my list and delete it".
func (l listSentence) asks() bool {
	goesOn := l.after.Has("and|then delete|remove|clear|erase|empty")
	return l.all.Starts("list") && !l.after.Is(removesEntry) || l.before.Starts(asks) && !l.opensNew() && !goesOn
}

// clears is "empty the list" and "take everything off the list", and not "make a blank list".
func (l listSentence) clears() bool {
	if l.before.Starts("start") && l.after.Starts("over|again|afresh") || l.before.Starts(wants) && l.before.Ends("nothing") {
		return true
	}
	if l.has(clearsList) && (!l.ref.indefinite || !l.before.Has(makesList)) {
		return true
	}
	removes := l.has(removesEntry+","+ticksEntry) || l.ref.follows("off")
	return removes && l.has(everything) && !l.ref.plural
}

// creates is "start a list" and "I need a packing list".
func (l listSentence) creates() bool {
	if l.all[:l.ref.To].Has(makesList) || l.after.Is("together") {
		return !l.ref.plural
	}
	wished := l.opensNew() || l.before.Has(wants+", add|write|set|have|do|keep")
	return wished && l.ref.indefinite && !l.all.Has("list of")
}

// isTalk reports whether a sentence with no verb of ours says too much to be a call for the list.
func (l listSentence) isTalk() bool {
	unplaced := len(l.before.Without(smallWords)) + len(l.after.Without(smallWords))
	return l.ref.indefinite && l.ref.topic || l.has(recounts) || unplaced > 3 && !l.has(asks)
}

// askedAbout is the milk in "did I put milk on the list" and "does the list have milk".
func (l listSentence) askedAbout() sentence {
	const around = smallWords + "," + asks + "," + addsEntry +
		", if|already|down|written|listed|anything|something|still|remember|items|things|else|today|tomorrow"
	yesOrNo := l.ref.preposition != "" && l.before.Starts("is|are|do|did|have|has|will|check|see")
	switch {
	case yesOrNo, l.before.Has("if|whether"):
		return l.before.Trim(around)
	case !l.ref.plural && l.after.Eat("have|has|contain|contains|include|includes|for"):
		return l.after.Trim(around)
	}
	return nil
}
