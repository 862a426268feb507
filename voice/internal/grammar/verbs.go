package grammar

import (
	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

// action is what is to be done with an item. Most are the verb of an intent.
type action string

const (
	noAction action = ""
	create   action = "create"
	cancel   action = "cancel"
	stop     action = "stop" // cancels, where nothing is ringing
	silence  action = "silence"
	pause    action = "pause"
	resume   action = "resume"
	restart  action = "restart"
	skip     action = "skip"
	finish   action = "done"
	change   action = "change"
	rename   action = "rename"
	lengthen action = "lengthen"
	shorten  action = "shorten"
	snooze   action = "snooze"
	query    action = "query"
	decline  action = "decline" // "don't set a timer"
)

// verbs stand before the noun, or after it where none does.
var verbs = words.NewTable(map[phrases]action{
	`set|setting|setup|create|creating|make|making|start|starting|begin|add|adding|put|schedule|give|new|another|program|run|launch,
		activate|enable|initiate|establish|place|leave|save|write|jot|note|ring|sound|book|arrange|send|use|issue|generate|prepare|engage,
		turn|switch on, do|open a|an, set up|off, get me, kick off, fire up`: create,
	`cancel|cancelling|canceling|cancelled|delete|deleting|deleted|remove|removing|removed|erase|erased|clear|cleared|drop|discard|scrap|trash|ditch,
		kill|abort|terminate|dump|wipe|destroy|eliminate|nix|axe|forget|unset|undo|void|disregard|scratch|purge|abolish|lose|omit|cut|revoke,
		get|getting rid of?, do away with, call off, throw out|away, take off|out|down|away, never mind, nevermind, no more, dont|not|wont want|need, wont be needing,
		no longer want|need|needed, no need for, not needed`: cancel,
	"stop|stopping|stopped|end|ended|quit|disable|disabled|deactivate|disarm|close|exit|cease|discontinue|dismiss, turn|turning|turned|switch|shut|cut off, shut down": stop,
	"silence|quiet|mute|hush|shush": silence,
	"pause|pausing|paused|suspend|suspended|halt|freeze|hold|interrupt, on hold|pause, temporarily stop|disable, take a break": pause,
	`resume|resuming|resumed|unpause|unpaused|continue|continuing|unfreeze|reactivate|unsuspend|reenable|restore|proceed|play, re enable|activate,
		carry|go on, keep going, take off pause|hold, turn|switch back on, start back up?, pick back? up`: resume,
	"restart|restarted|reset|redo|rerun|repeat, start over": restart,
	"skip|skipping|miss": skip,
	"mark|complete|finish|finished|completed, tick|check|cross off, done with, ive|weve done":                                                     finish,
	"change|changing|changed|move|moved|reschedule|update|edit|modify|adjust|switch|shift|alter|amend|correct|replace|swap|revise|turn|limit|cap": change,
	"rename|reword|relabel|retitle|label": rename,
	"extend|extended|increase|increased|lengthen|prolong|delay|postpone|push|bump|raise|plus|defer, tack on":   lengthen,
	"decrease|decreased|reduce|reduced|shorten|subtract|deduct|lower|minus|shave|knock|trim|lessen|bring|take": shorten,
	"snooze": snooze,
})

// particles finish a verb after its noun, as in "turn the timer off".
var particles = words.NewTable(map[phrases]action{
	"off, to stop": stop,
	"back on|up, off of? pause|hold, from pause": resume,
	"on hold|pause":                        pause,
	"over, from the beginning|start|top":   restart,
	"as? done|complete|completed|finished": finish,
})

const (
	// wants opens a wish for the thing itself: "I need a timer".
	wants phrases = "i|we? want|need, i|we would like, id|wed like, can|could|may i|we have|get, i could use, get, ill take|need|have"
	// recounts marks a remark about what happened, which asks for nothing.
	recounts phrases = "was|were|went|didnt|woke|broke|broken|hate|love|forgot|missed|slept|annoying|bought|lost|buy|order"
	erased   phrases = "deleted|removed|cancelled|erased|cleared|gone"
	// enquires marks a question wherever it stands.
	enquires phrases = "what|whats|which|status|left|remaining|remain|remains, how much|many|long, tell|show me, let me know, is|are there, do i have"
)

// actionOn finds what a sentence does with the noun at that place, and marks the verb and all before it as used.
func (p parser) actionOn(s sentence, noun words.Span) action {
	before, after := s[:noun.From], s[noun.To:]
	act, at, found := verbs.Find(before)
	if pronounAct, ok := pronounVerb(after.Left()); ok && pronounAct != create && (!found || before.Starts(asks) || before[:at.From].Has("i|we")) {
		// In "I set a timer, cancel it" and "find the alarm and delete it", the verb with the pronoun counts.
		pronounVerb(after)
		before.Take(asks)
		before.Take("set|made|have|had")
		return pronounAct
	}
	if act, ok := actionAsNoun(before, after); ok {
		return act
	}
	if isQuestion(before, at) || (act == create || !found) && fetches(s, noun) {
		if article, ok := before.FindLast("my|the|our|any|a|an"); ok && !before[article.From:].Starts("any") && !before.Has("all|next") {
			p.passOver(s, article.From)
		}
		return query
	}
	if !found {
		return actionAfter(before, after)
	}
	if before[:at.From].Ends("dont|never|not, dont want|need you? to") || act == create && before[at.To:].Has("no") {
		return decline
	}
	// "Set the timer, no, cancel the timer" and "I'm done so turn off the timer" go by the nearest clause.
	for {
		next, span, ok := verbs.Find(before[at.To:])
		if !ok || at.From == 0 && span.From == 0 || !before[:at.To+span.From].Ends("so|please|and|you|no|then") && !before[at.To+span.From-1].Pause() {
			break
		}
		act, at = next, words.Span{From: at.To + span.From, To: at.To + span.To}
	}
	verb := before[at.From:at.To]
	act = withParticle(act, verb, after)
	if act == create && verb.Is("make") && before[at.To:].Starts("my|the|that|this") && !after.Starts("for") {
		act = change
	}
	p.passOver(s, at.To)
	return act
}

// passOver marks the first n words as used, but for what they say about time and the rest does not.
func (p parser) passOver(s sentence, n int) {
	early := times.Scan(s[:n], p.now)
	s.Use(words.Span{To: n})
	if len(early) == 0 {
		return
	}
	rest := times.Merge(times.Scan(s[n:], p.now), p.now)
	for _, phrase := range early {
		timed := phrase.HasTime() || phrase.Length != 0
		if phrase.Weak && phrase.Lead == "" || timed && (rest.HasTime() || rest.Length != 0) || !timed && (rest.HasDay() || !phrase.HasDay() && !phrase.Repeats()) {
			continue
		}
		copy(s[phrase.From:], s[phrase.From:phrase.To].Fresh())
	}
}

// actionAsNoun reads "put a pause on the timer", "end the pause on it" and "a timer update".
func actionAsNoun(before, after sentence) (action, bool) {
	act := noAction
	switch {
	case before.Has("end|remove|stop|cancel|release|undo|lift the? pause|pausing|hold"):
		act = resume
	case before.Has("a pause|hold on"), after.Is("a pause|break|rest"):
		act = pause
	case before.Has("an|the update on|of|about"), after.Is("update|check|report"):
		act = query
	default:
		return act, false
	}
	before.Take("end|remove|stop|cancel|release|undo|lift|put|place|give|pause|pausing|hold|update")
	after.Take("pause|break|rest|update|check|report")
	return act, true
}

// fetches reports whether a wish is for the items that there are: "get me all my reminders", "I need a list of alarms".
func fetches(s sentence, noun words.Span) bool {
	before := s[:noun.From]
	return s[noun.From:].Starts("list") ||
		s[noun.From:noun.To].Has(pluralNouns) && before.Starts(wants+", send|give") && before.Has("my|all|the") && !s[noun.To:].Has("to|off|set,"+erased)
}

// isQuestion reports whether the words before a noun ask about it. The verb there, if any, is at that place.
func isQuestion(before sentence, verb words.Span) bool {
	if before.Starts("repeat|open a|an, check off, name the") {
		return false
	}
	if before.Starts("find|open|locate|when") && before.Has("and|please") || before.Starts("when|tell|let") && before.Has("with|set|start a|an") {
		return false
	}
	return before.Starts(asks) || before[:verb.From].Has(enquires+", check|know|see")
}

func withParticle(act action, verb, after sentence) action {
	if verb.Is("start|run|play|begin|turn|switch") && after.Is("up|on? again, back") {
		after.Take("up|on? again, back")
		return resume
	}
	if !verb.Is("turn|switch|shut|take|put|place|start|set|mark|cut|bring|get") {
		return act
	}
	if verb.Is("turn|switch") && after.Is("on") {
		after.Take("on")
		return create
	}
	particle, at, ok := particles.Find(after)
	inText := after[:at.From].Has("to|go|goes|about|that|saying|called|named|until") && !verb.Is("mark|turn|take")
	if !ok || inText || verb.Is("set|start|put") && particle == stop || particle == finish && !verb.Is("mark") {
		return act
	}
	after.Use(at)
	return particle
}

// pronounVerb finds "delete it" or "turn them off".
func pronounVerb(s sentence) (action, bool) {
	for i := range s {
		rest := s[i:]
		act, ok := verbs.Eat(&rest)
		if ok && rest.Eat("it|them|that") && (i == 0 || s[i-1].Pause() || s[:i].Ends("and|so|please|then|you")) {
			if rest.Starts("off") {
				act = stop
			}
			s.Use(words.Span{From: i, To: len(s) - len(rest.TrimStart("off"))})
			return act, true
		}
	}
	return noAction, false
}

// actionAfter is the action of a sentence that has no verb before its noun: "timer off", "my alarm can be cancelled".
func actionAfter(before, after sentence) action {
	if at, ok := after.FindLast("can|should|must|needs? to? be " + erased); ok && at.To == len(after) {
		after.Use(at)
		return cancel
	}
	clause, _, _ := after.Cut("about|that|regarding|saying|called|named")
	if infinitive, ok := clause.Find("to"); ok && !clause[infinitive.To:].Starts("be|stop|pause|resume|continue|end") {
		clause = clause[:infinitive.From]
	}
	if before.Starts("keep|let|get the|my|that") && clause.Take("going|running|run|continue") {
		before.Take("keep|let|get")
		return resume
	}
	if clause.Has(enquires) {
		return query
	}
	if act, at, ok := verbs.Find(clause); ok && !clause.Has(recounts) && (len(before) > 0 || !clause.Starts("set for")) {
		clause.Use(words.Span{From: at.From, To: at.To})
		return act
	}
	switch {
	case before.Is("no") && before.Take("no"):
		return skip
	case clause.Is("off"), before.Starts("shut") && len(clause.Without("off|down")) < len(clause):
		clause.Take("off|down")
		before.Take("shut")
		return stop
	case before.Starts(wants) && before.Has("all|my|the") && !after.Has("to|for|at|on"), before.Starts(wants) && before.Has("all"):
		return query
	case before.Take(wants):
		return create
	case before.Has(recounts), clause.Has(recounts), before.Has(negates):
		return decline
	}
	return noAction
}

// intentFor is the intent of doing that to a kind of item; with no kind, to whichever item is meant.
func intentFor(kind loops.Kind, act action) loops.Intent {
	if kind == "" {
		kind = "item"
	}
	return loops.Intent(string(kind) + "." + string(act))
}
