package grammar

import (
	"time"

	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

// unnamed reads commands that name no kind of item: "cancel it", "skip the next one", "move the dentist to 4".
func (p parser) unnamed(s sentence) loops.Command {
	if command := p.unnamedTimer(s.Left()); command.Intent != "" {
		return command
	}
	if command := p.agenda(s.Left()); command.Intent != "" {
		return command
	}
	if rest := s.Left(); rest.Starts("its|thats, it|that|this is") {
		if marked := takeMarks(rest); marked != (loops.Marks{}) && rest.Only(smallWords) {
			return loops.Command{Intent: loops.ItemChange, Marks: marked}
		}
	}
	_, verb, ok := verbs.Find(s)
	noun, pronoun := s.Find("it|that|this|them|everything, one|ones")
	if one, ok := s.Find("one|ones"); ok && one.From <= 4 && !s[:one.From].Ends("to|at|for|by") {
		noun = one
	}
	if !ok || verb.From != 0 || s.Has(foreignThings+", skip to|ahead|forward|this") {
		return loops.Command{}
	}
	if !pronoun || noun.From > 4 || noun.From > verb.To && !s[noun.From:].Starts("one|ones") {
		return p.unnamedWithoutPronoun(s, verb)
	}
	everything, set := s[noun.From:].Starts("everything|them"), s.Starts("make|set")
	act := p.actionOn(s, noun)
	if act == create && !set || act == stop && !s.Has("until") || act == query || s[0].Word == "play" {
		return loops.Command{}
	}
	bareNumber := set && len(s[noun.To:]) == 1
	command := p.manage("", act, s, noun)
	command.Target.All = command.Target.All || everything
	edits := command.Text != "" || !command.When.IsZero() || command.Shift != 0 || command.Repeat.Period != "" || command.Marks != loops.Marks{} || command.Interval != 0
	if command.Intent == loops.ItemChange && (!edits || bareNumber && command.When.Bare) || command.Target.Name != "" && !s[noun.From].Used ||
		command.Target.Name != "" && s[noun.From].Word != "one" || command.Intent == loops.None {
		return loops.Command{}
	}
	return command
}

// unnamedWithoutPronoun reads "skip tomorrow", "pause until Monday" and "mark the bins as done".
func (p parser) unnamedWithoutPronoun(s sentence, verb words.Span) loops.Command {
	var command loops.Command
	switch {
	case s.Starts("skip"):
		command = p.manage("", skip, s, verb)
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
	if s.Has("more|another") {
		if command := p.snoozeItem(s, words.Span{}); command.Length != 0 && s.Only("give me, let me sleep, more, i need") {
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
