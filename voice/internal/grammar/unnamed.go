package grammar

import (
	"time"

	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

// unnamed reads commands that name no kind of item: "cancel it", "skip the next one", "move the dentist to 4".
func (p parser) unnamed(s sentence) loops.Command {
	if s.Is("pause|resume|unpause") {
		return p.timer(s, words.Span{From: 1, To: 1})
	}
	_, verb, ok := verbs.Find(s)
	if !ok || verb.From != 0 || s.Has(foreignThings+", skip to|ahead|forward|this") {
		return loops.Command{}
	}
	pronoun, ok := s.Find("one|ones")
	isAmount := ok && (measures[s.Word(pronoun.To)] != "" || s[pronoun.To:].Starts(foods)) // "remove one case of onions"
	if !ok || isAmount || pronoun.From > 4 || s[:pronoun.From].Ends("to|at|for|by") {
		if pronoun = (words.Span{From: verb.To, To: verb.To + 1}); !s[verb.To:].Starts("it|that|this|them|everything") {
			return p.unnamedWithoutPronoun(s, verb)
		}
	}
	described, all, set := s[pronoun.From:].Starts("one|ones"), s.Has("everything|them"), s.Starts("make|set")
	bareNumber := set && len(s[pronoun.To:]) == 1 // "make that five" may as well be about a list
	act := p.actionOn(s, pronoun)
	if act == create && !set || act == stop && !s.Has("until") || act == query {
		return loops.Command{}
	}
	command := p.manage("", act, s, pronoun)
	command.Target.All = command.Target.All || all
	if command.Intent == loops.ItemChange && (!edits(command) || bareNumber && command.When.Bare) || command.Target.Name != "" && !described {
		return loops.Command{}
	}
	return command
}

// edits reports whether a change says what is to change.
func edits(c loops.Command) bool {
	return c.Text != "" || !c.When.IsZero() || c.Shift != 0 || c.Interval != 0 || c.Repeat.Period != "" || c.Marks != loops.Marks{}
}

// remark reads "it's important".
func (parser) remark(s sentence) loops.Command {
	if !s.Starts("its|thats, it|that|this is") {
		return loops.Command{}
	}
	if marked := takeMarks(s); marked != (loops.Marks{}) && s.Only(smallWords) {
		return loops.Command{Intent: loops.ItemChange, Marks: marked}
	}
	return loops.Command{}
}

// unnamedWithoutPronoun reads "skip tomorrow", "pause until Monday" and "mark the bins as done".
func (p parser) unnamedWithoutPronoun(s sentence, verb words.Span) loops.Command {
	var command loops.Command
	switch {
	case s.Starts("skip"):
		if command = p.manage("", skip, s, verb); s.Fresh().Starts("skip the|my") && !command.Target.When.Day.IsZero() {
			return command
		}
	case s.Starts("pause") && s.Has("until"):
		command = p.manage("", pause, s, verb)
	case s.Starts("mark") && s.Ends("done|complete|completed|finished"):
		return p.manage("", finish, s, verb)
	case s.Starts("move|reschedule|postpone") && s.Has("to|until|by"):
		if command = p.edit("", change, s, verb); command.When.IsZero() {
			return loops.Command{}
		}
		return command
	}
	if command.Target.Name != "" || command.When.IsZero() && command.Target.When.IsZero() {
		return loops.Command{}
	}
	return command
}

// agenda reads "what's coming up" and "when is the next one".
func (p parser) agenda(s sentence) loops.Command {
	const asking phrases = "whats|what coming up, what is coming up, whats next|due|set|scheduled, what is next|due|set|scheduled, " +
		"when is the next one, whens the next one, what do i have set, what have i got set, when is it due, when does it go off"
	at, ok := s.Find(asking)
	if !ok || at.From > 0 {
		return loops.Command{}
	}
	next := s.Has("next") && at.To == len(s)
	target := p.target(s, at)
	if target.Name != "" {
		return loops.Command{}
	}
	target.Next, target.All = next, !next && s[0].Word != "when"
	return loops.Command{Intent: loops.ItemQuery, Target: target}
}

// snooze reads "snooze", "snooze it for ten minutes" and "five more minutes".
func (p parser) snooze(s sentence) loops.Command {
	if s.Starts("snooze, hit|press snooze, ask me? again, ask me later") {
		return p.snoozeItem(s, words.Span{To: s.Match("snooze, hit|press snooze, ask me? again|later")})
	}
	if s.Eat("let me sleep for?") || s.Has("more|another") {
		if command := p.snoozeItem(s, words.Span{}); command.Length != 0 && s.Only("give me, more|another, i need") {
			return loops.Command{Intent: loops.AlertSnooze, Length: command.Length}
		}
	}
	return loops.Command{}
}

func (p parser) snoozeItem(s sentence, noun words.Span) loops.Command {
	command := loops.Command{Intent: loops.AlertSnooze}
	after := s[noun.To:]
	if found := times.Scan(after, p.now); len(found) > 0 {
		last := found[len(found)-1]
		command.Length = last.Duration()
		rest := after[last.From:].TrimStart("for")
		if n, ok := words.Number(&rest); ok && last.Weak && len(rest) == 0 && last.Lead != "until" {
			command.Length = time.Duration(n) * time.Minute
		} else if command.Length == 0 {
			command.When = last.When(p.now)
		}
		after.Use(last.Span)
	} else if at, ok := after.Find("for"); ok {
		command.Length = time.Duration(itemNumber(after[at.To:])) * time.Minute
	}
	command.Target = p.target(s, noun)
	return command
}
