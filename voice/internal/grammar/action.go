package grammar

import (
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

// actionOn finds what a sentence does with the noun at that place, and marks the verb and all before it as used.
func (p parser) actionOn(s sentence, noun words.Span) action {
	before, after := s[:noun.From], s[noun.To:]
	act, at, found := verbs.Find(before)
	// In "I set a timer, cancel it" and "find the alarm and delete it", the verb with the pronoun counts.
	if !found || before.Starts(asks) || before[:at.From].Has("i|we") {
		if act, verb, ok := pronounVerb(after); ok {
			after.Use(verb)
			before.Take(asks + ", set|made|have|had")
			return act
		}
	}
	if act, ok := actionAsNoun(before, after); ok {
		return act
	}
	if isQuestion(before, at) || (act == create || act == shorten || !found) && fetches(s, noun) {
		if article, ok := before.FindLast("my|the|our|a|an"); ok && !before.Has("all|next") {
			p.passOver(s, article.From)
		}
		return query
	}
	if !found {
		return actionAfter(before, after)
	}
	act, at = nearestVerb(before, act, at)
	if act == create && before[at.To:].Has("my|the") && after.Take("doesnt|dont|wont|not go|ring|sound off?") {
		before.Take("sure")
		act = cancel // "make sure my alarm doesn't go off"
	}
	if before.Starts("dont|never ring|sound, do not ring|sound") {
		p.passOver(s, at.To)
		return cancel
	}
	if before[:at.From].Ends(disowns) || act == create && before[at.To:].Has("no") {
		return decline
	}
	verb := before[at.From:at.To]
	if verb.Is("put") && after.Starts("off until|to|for") {
		after[0].Used = true
		p.passOver(s, at.To)
		return lengthen
	}
	act = withParticle(act, verb, after)
	if verb.Is("make") && act == create && before[at.To:].Starts("my|the|that|this") && !after.Starts("for") {
		act = change
	}
	p.passOver(s, at.To)
	return act
}

// nearestVerb moves on from the first verb to that of the last clause, as in "take a nap, so set a timer".
func nearestVerb(s sentence, act action, at words.Span) (action, words.Span) {
	for i := max(at.To, 2); i < len(s); i++ {
		rest := s[i:]
		if next, ok := verbs.Eat(&rest); ok && i >= at.To && startsClause(s, i) {
			act, at = next, words.Span{From: i, To: len(s) - len(rest)}
		}
	}
	return act, at
}

// startsClause reports whether a new clause seems to start at that word.
func startsClause(s sentence, i int) bool {
	return i == 0 || s[i-1].Pause() || s[:i].Ends("so|and|please|you|then")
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
		adds := (phrase.HasDay() || phrase.Repeats()) && !rest.HasDay()
		if phrase.HasTime() || phrase.Length != 0 {
			adds = !rest.HasTime() && rest.Length == 0
		}
		if adds && (!phrase.Weak || phrase.Lead != "") {
			copy(s[phrase.From:], s[phrase.From:phrase.To].Fresh())
		}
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
	plural, after := s[noun.From:noun.To].Has(pluralNouns), s[noun.To:]
	switch {
	case s[noun.From:].Starts("list"):
		return true
	case !before.Starts(wants + ", send|give|bring"), after.Has("to|off|set|ready|going|running|started," + erased):
		return false
	case before.Is("get my|the?, give me"):
		return plural && (before.Starts("get") || len(after) == 0) || before.Ends("my|the") && !after.HasNumber()
	}
	return plural && before.Has("my|all|the|today|tomorrow") || after.Starts("details|times|info|information")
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
	if !verb.Is("turn|switch|shut|take|put|place|start|set|mark|cut|bring|get") && !after.Is("go away") {
		return act
	}
	if verb.Is("turn|switch") && after.Starts("on") && !after.Has("to|off") {
		after[:1].Take("on")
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

// pronounVerb finds a clause such as "delete it" or "turn them off".
func pronounVerb(s sentence) (act action, at words.Span, ok bool) {
	for i := range s {
		rest := s[i:]
		if act, ok = verbs.Eat(&rest); !ok || act == create || !rest.Eat("it|them|that") || !startsClause(s, i) {
			continue
		}
		if rest.Eat("off") {
			act = stop
		}
		return act, words.Span{From: i, To: len(s) - len(rest)}, true
	}
	return noAction, at, false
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
	if clause.Is("set|made|scheduled") && before.Has("the|my") && !before.Starts(wants) {
		return noAction // it describes them: "the alarms set"
	}
	if act, at, ok := verbs.Find(clause); ok && !clause.Has(recounts) && (len(before) > 0 || !clause.Starts("set for")) {
		clause.Use(words.Span{From: at.From, To: at.To})
		return act
	}
	switch {
	case before.Is("no") && before.Take("no"):
		return cancel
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
