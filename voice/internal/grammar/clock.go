package grammar

import (
	"mynah/loops"
	"mynah/voice/internal/times"
)

// aboutClock are the words that a question about the time or the date may hold besides.
const aboutClock = smallWords + "," + asks + `, current|exact|exactly|full|present|correct|local|give|get|happen|here|again|going,
	clock|by|chance|idea|moment|info|information|about|calendar|numerical|share|s|remind|whatll|itll|time|number|forgot|sure|not|yet,
	in|on, anyway|anyways|already|says|happens|actual|actually|precise|complete|specific|wonder|wondering|curious|if|gonna|out|figure|update|ask|which`

// clock reads questions about the time and the date, and the setting of them.
func (p parser) clock(s sentence) loops.Command {
	if command := p.setClock(s.Left()); command.Intent != "" {
		return command
	}
	if s.Has("time|hour|late, clock say") && s.Only(aboutClock+", hour|late, of day") && !s.Has("up|my|have time, an hour, time up, to time") {
		return loops.Command{Intent: loops.ClockTime}
	}
	return p.date(s)
}

// date reads "what's the date", "what day is Christmas" and "is today Friday".
func (p parser) date(s sentence) loops.Command {
	const dates phrases = "date|day|month|year|weekday, day of? the? week|month|year"
	if !s.Has(dates) && !s.Has("what|whats|is|when|whens|fall") || s.Has("my") {
		return loops.Command{}
	}
	s = s.Without("fall|falls|land|lands on?") // "what day does the 22nd fall on this month"
	weekday := s.Take("what|which weekday")
	if s.Starts("is today|tomorrow|it|the") && s.Has("or") {
		s, _, _ = s.Cut("or")
	}
	schedule := p.schedule(s)
	asked := schedule.HasDay() && s.Only("what|whats|when|whens|is|it|will|be|or|a|the|yet|calendar|say|does, this year, tell me, do you know")
	if s.Has(dates) || weekday {
		asked = s.Only(aboutClock+", or,"+dates) && !s.Has("your, do|did|should|will|was|were i|we, did|were|are you")
	}
	if !asked || schedule.Repeats() || schedule.HasTime() && schedule.Duration() == 0 {
		return loops.Command{}
	}
	command := loops.Command{Intent: loops.ClockDate}
	if day := schedule.When(p.now).Day; day != loops.DateOf(p.now) && !s.Starts("is") {
		command.When.Day = day
	}
	return command
}

// setClock reads "set the time to 3:15 pm", "it's quarter past three" and "today is the fifth of March".
func (p parser) setClock(s sentence) loops.Command {
	ordered := s.Eat("set|change|correct|update|fix|adjust the|your? time|clock|date and? the? time|date? to|as?")
	stated := !ordered && s.Eat("the? current|correct|right? time|date now? is now?, today date? is, todays date is")
	if !ordered && !stated && !s.Eat("its now?, it is now?") {
		return loops.Command{}
	}
	schedule := p.schedule(s)
	if !s.Only("now|right|today|and|its|the|time|is") || schedule.Duration() != 0 || schedule.Repeats() {
		return loops.Command{}
	}
	command := loops.Command{Intent: loops.TimeSet}
	if !schedule.Unclear {
		command.When = schedule.Present(p.now)
	}
	// "It's Friday" and "it's morning" are remarks.
	if !ordered && (command.When.IsZero() || !stated && (!schedule.HasTime() && !schedule.HasDate() || schedule.Weak && len(s) == 1)) {
		return loops.Command{}
	}
	return command
}

// history reads questions about what has happened, "undo" and "say that again".
func (p parser) history(s sentence) loops.Command {
	const (
		undo phrases = `undo|revert|reverse that|it|this?, undo|revert the|my|that last? thing|change|command|one|action?, take that|it back, scratch that,
			put it|that back, bring it|that back, oops undo that?, undo what i|you just? did|said, i didnt mean that, i didnt mean to do that`
		again phrases = `say|repeat that|it again|back?, say that|it one more time, say again, repeat yourself?, repeat what you just? said, come again, pardon me?,
			what did you just? say, what was that, i didnt hear|catch|get that|you, one more time, repeat the last thing you? said?, what`
		missed phrases = `what did|have i|we miss|missed, whatd i miss, did|have i|we miss|missed anything|something, anything i? missed, what was missed,
			what happened while i|we was|were out|away|gone, catch me up, missed reminders|alarms|timers, did|have i|we miss|missed any|a|an|my,
			reminders|alarms|timers did|have? i|we miss|missed`
	)
	switch {
	case s.Is(undo):
		return loops.Command{Intent: loops.Undo}
	case s.Is(again) && !s.Is("say that|it"):
		return loops.Command{Intent: loops.SayAgain}
	case s.Take(missed):
		p.schedule(s)
		if s.Only(smallWords + "," + asks + ", while|out|away|gone|asleep|reminder|reminders|alarm|alarms|timer|timers") {
			return loops.Command{Intent: loops.MissedQuery}
		}
		return loops.Command{}
	}
	return p.didI(s)
}

// didI reads "did I take my tablets today".
func (p parser) didI(s sentence) loops.Command {
	const opens phrases = `did|have i|we already|ever?, when did i|we last?, what time did i|we last?,
		did|has anyone|someone|anybody|somebody|mum|mom|dad|gran|grandma|grandpa|nan|he|she, tell me if i|we, check if i|we`
	if !s.Eat(opens) || s.Has("reminder|reminders|alarm|alarms|timer|timers|remind,"+listNouns) ||
		s.Starts("got|have|get|receive|ask|tell|want|need|set") {
		return loops.Command{}
	}
	s.Eat("remember to")
	command := loops.Command{Intent: loops.HistoryQuery}
	if found := times.Scan(s, p.now); len(found) > 0 && found[len(found)-1].HasDay() {
		command.When.Day = p.use(s, found[len(found)-1:]).Past(p.now)
	}
	if command.Text = s.TrimEnd("yet|already").Said(); command.Text == "" || s.Has(foreignThings) {
		return loops.Command{}
	}
	return command
}
