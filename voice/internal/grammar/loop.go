package grammar

import (
	"cmp"
	"time"

	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

const (
	// untilSaid opens a stop phrase.
	untilSaid phrases = `until|unless i|we|you|someone|they say|says|said|reply|replies|answer|respond|shout with?, until i|we tell you, until you hear,
		until|till eyes|ice|isay|essay, and? stop|stops|stopping when i|we say, with? the|a? stop phrase|word of|is?`
	// opensMessage opens what a loop says.
	opensMessage phrases = "saying|asking|sing|sane|seeing|staying|say|says, that|which says|asks, to say|ask, with the message, to remind me to|about, to|about|that"
)

func (p parser) loop(s sentence, noun words.Span) loops.Command {
	if at, ok := s.Find("alias|aliases"); ok && at.From < noun.From {
		return loops.Command{Intent: loops.LoopQuery, Target: p.loopTarget(s[at.To:], words.Span{From: noun.From - at.To, To: noun.To - at.To})}
	}
	number := loopNumber(s[noun.To:].Left())
	fresh := s[:noun.From].Has("a|new|another") || s[noun.To:].Has(untilSaid) && number == 0
	runs := s.Starts("run|start|begin|play|launch|activate|enable|turn|switch|schedule|kick")
	var command loops.Command
	if number != 0 || s[:noun.From].Has("the|my") {
		takeLoopOptions(s, &command)
	}
	optioned := command.Cap != 0 || command.LouderAfter != 0
	switch act := p.actionOn(s, noun); {
	case act == query:
		return loops.Command{Intent: loops.LoopQuery, Target: p.loopTarget(s, noun)}
	case act == decline, act == silence, act == skip:
		return refused
	case (act == create || act == noAction) && number == 0 && (fresh || !runs && !s[:noun.From].Has("the|my") && !s[noun.From:noun.To].Has(pluralNouns)):
		return p.newLoop(s, noun, act)
	case act == create && runs, act == resume, act == restart:
		command.Intent = loops.LoopRun
		command.Target.Number = itemNumber(s[noun.To:])
		after := s[noun.To:]
		schedule := p.schedule(after)
		if p.setTime(&command, schedule); schedule.Unclear || times.Unread(after) || after.Has(meals) {
			return refused
		}
	case optioned, act == create, act == change, act == rename, act == lengthen, act == shorten:
		command.Intent = loops.LoopChange
		command.Target.Number = itemNumber(s[noun.To:])
		p.changeLoop(s, noun, &command)
	case act == stop, act == pause, act == finish, act == cancel && !s.Fresh().Has("delete|remove|erase|rid|forget|clear|discard|deleted|removed"):
		command.Intent = loops.LoopStop
	case act == cancel:
		command.Intent = loops.LoopDelete
	case act == snooze:
		command.Target.Number = itemNumber(s[noun.To:])
		snoozed := p.snoozeItem(s, noun)
		snoozed.Target.Number = command.Target.Number
		return snoozed
	case number != 0 && len(s.Without("number")) > noun.To-noun.From+2:
		return refused
	default:
		command.Intent = loops.LoopQuery
	}
	if command.Target.Number == 0 {
		command.Target = p.loopTarget(s, noun)
	}
	return command
}

func loopNumber(s sentence) int {
	if rest := s.TrimStart("number"); len(rest) > 1 && rest[1:].Starts(timeUnits) {
		return 0
	}
	return itemNumber(s)
}

func (p parser) loopTarget(s sentence, noun words.Span) loops.Target {
	if number := itemNumber(s[noun.To:]); number != 0 {
		return loops.Target{Number: number}
	}
	return p.target(s, noun)
}

// newLoop reads "a looping reminder for five minutes saying X until I say Y", with its parts in any order.
func (p parser) newLoop(s sentence, noun words.Span, act action) loops.Command {
	s.Use(noun)
	command := loops.Command{Intent: loops.LoopCreate}
	command.Phrase = takeStopPhrase(s, &command)
	found := times.Scan(s, p.now)
	start := noun.To
	var chosen []times.Phrase
	for _, phrase := range found {
		if phrase.From <= start || s[start:phrase.From].Only("set|that|to|repeats|repeating|runs|goes|off|with|an|interval|and|me|for") {
			chosen, start = append(chosen, phrase), max(start, phrase.To)
		} else if so := times.Merge(chosen, p.now); phrase.Repeats() && so.Interval+so.Length == 0 {
			chosen = append(chosen, phrase)
		}
	}
	command.Marks = takeMarks(s[:start])
	message := s[start:]
	unread := false
	if opening, ok := message.Find(opensMessage); ok && (opening.From == 0 || message[opening.From:].Starts("saying") || len(chosen) == 0 && message.Starts("for|every")) {
		unread, message = message[:opening.From].HasNumber(), message[opening.To:]
	} else if message.Starts("for") && message[1:].Numeric() {
		unread = true
	}
	schedule := p.use(s, chosen)
	if act == noAction && len(chosen) == 0 && command.Phrase == "" && len(s.Left()) > 1 {
		return refused
	}
	if !unread && (!schedule.Weak || schedule.Repeats()) {
		p.setTime(&command, schedule)
		if command.Interval != 0 {
			command.Cap = max(command.Cap, int(schedule.Length/command.Interval))
		}
		command.Interval = cmp.Or(command.Interval, schedule.Length)
	}
	if s[:start].Fresh().Has("0|zero "+timeUnits) && command.Interval == 0 {
		command.Interval = time.Nanosecond // too short, where zero would mean that none was said
	}
	command.Text = messageOf(message.TrimEnd("and"))
	return command
}

// messageOf is a loop's words. A question keeps its mark, unless that ends the whole sentence.
func messageOf(s sentence) string {
	text := s.Said()
	if last := len(s) - 1; last >= 0 && !s[last].Quoted && len(s[last].After) > 1 && s[last].After[:2] == "? " {
		return text + "?"
	}
	return text
}

// takeStopPhrase reads and marks "until I say done", and the options of a loop that has one or an interval.
func takeStopPhrase(s sentence, command *loops.Command) string {
	at, ok := s.FindLast(untilSaid) // the last, so that a message may itself say "until I say so"
	if ok || s.Fresh().Has("every|loop|looping|louder") {
		takeLoopOptions(s, command)
	}
	if !ok {
		return ""
	}
	phrase := s[at.To:]
	if end, ok := phrase.Find("saying, every " + numberish + ", every day|weekday, starting at|tomorrow|on"); ok && end.From > 0 {
		phrase = phrase[:end.From]
	}
	said := phrase.TrimEnd("and").Said()
	s.Use(words.Span{From: at.From, To: at.To + len(phrase)})
	return said
}

// counted is a setting that is said with a number between two phrases.
type counted struct{ before, after phrases }

var (
	caps = []counted{
		{"but|and? ask? at most, but|and? no more than, up to, with? a? maximum|max|limit|cap of?, but|and? only ask|repeat?, and? stop|give up? after", "times|repeats|prompts|tries|reminders|attempts"},
		{"", "times at most, times max|maximum"},
	}
	louder = []counted{{"and? get|gets|getting|go|be|turn? louder after, and? escalate|escalating after", "unanswered|missed|ignored? times|repeats|prompts|tries|reminders?"}}
)

func takeLoopOptions(s sentence, command *loops.Command) {
	command.LouderAfter = cmp.Or(command.LouderAfter, takeCount(s, louder, true))
	command.Cap = cmp.Or(command.Cap, takeCount(s, caps, false))
	if s.Take("with? no limit|cap|maximum, without a? limit|cap, remove|drop the limit|cap on|from|of|for?") {
		command.Cap = loops.Unset
	}
	if s.Take("not|never|dont|stop to? get|getting louder") {
		command.LouderAfter = loops.Unset
	}
}

// takeCount finds and marks the number of one of the settings. With open, the words after it may be left out.
func takeCount(s sentence, ways []counted, open bool) int {
	for i := range s {
		for _, way := range ways {
			rest := s[i:]
			if way.before != "" && !rest.Eat(way.before) {
				continue
			}
			if n, ok := words.Number(&rest); ok && n > 0 && (rest.Eat(way.after) || open && !rest.Starts(timeUnits) || len(rest) == 0 && way.before != "") {
				s.Use(words.Span{From: i, To: len(s) - len(rest)})
				return n
			}
		}
	}
	return 0
}

// changeLoop reads the new interval, message, stop phrase or start of a loop.
func (p parser) changeLoop(s sentence, noun words.Span, command *loops.Command) {
	after := s[noun.To:]
	if s[:noun.From].Take("the? stop? phrase|word of|for|on?") || after.Has("phrase|word to") && after.Take("s? stop? phrase|word") {
		_, phrase, _ := after.Cut("to")
		command.Phrase = newText(phrase)
		return
	}
	if s[:noun.From].Take("the? limit|cap|maximum of|for|on?") || s[:1].Fresh().Has("limit|cap") {
		_, count, _ := after.Cut("to|at")
		command.Cap = cmp.Or(command.Cap, itemNumber(count))
		after.Take("times")
		return
	}
	command.Phrase = takeStopPhrase(after, command)
	opening, worded := after.Find("to? say|ask|saying|asking, so it says|asks, message|text to")
	if s[:noun.From].Take("the? message|text|wording of|for|on?") || s[:1].Fresh().Has("reword|rename") {
		opening, worded = after.Find("to say?, as")
	}
	if worded && !after[opening.To:].Starts("every") {
		command.Text = messageOf(after[opening.To:])
		after.Use(words.Span{From: opening.From, To: len(after)})
	}
	command.Marks = takeMarks(s)
	schedule := p.schedule(after)
	if p.setTime(command, schedule); !schedule.Unclear {
		command.Interval, command.Cap = cmp.Or(command.Interval, schedule.Length), cmp.Or(command.Cap, schedule.Repeat.Times)
	}
	s.Take("interval|repeat|ask|run|start")
}

// alias reads "alias run loop 1 as remember the dishes", "when I say X run loop 1" and "remove the alias X".
func (parser) alias(s sentence) loops.Command {
	const runLoop phrases = "run|start? loop, run|start? looping reminder"
	if rest := s; rest.Eat("remove|delete|forget|cancel|drop|clear|erase the|my? alias called|named|for?, get rid of the|my? alias, unalias") {
		return loops.Command{Intent: loops.LoopUnalias, Phrase: rest.Said()}
	}
	if rest := s; rest.Eat("remove|delete|forget the|my?") && rest.Ends("alias") {
		return loops.Command{Intent: loops.LoopUnalias, Phrase: rest[:len(rest)-1].Said()}
	}
	if s.Starts(asks) && s.Has("alias|aliases") && !s.Has(runLoop) {
		return loops.Command{Intent: loops.LoopQuery, Target: loops.Target{All: true}}
	}
	rest := s
	if !rest.Eat("alias|elias|alliance|aliens|alice|aliased, add|create|make|set up? an|the? alias for|of|called?, when|whenever|if i say, give") {
		return loops.Command{}
	}
	open := rest.Unquoted()
	at, ok := open.Find(runLoop)
	number := itemNumber(open[at.To:])
	if !ok || number == 0 || s.Starts("give") && !s.Has("alias") {
		return loops.Command{}
	}
	phrase := rest[:at.From].TrimEnd("for|to|as|then|means|please")
	if at.From == 0 {
		phrase = rest[len(rest)-len(open[at.To:].TrimStart("")):]
		phrase.Eat("as|to|called|with|is|has|us|at|and, the|an alias")
	}
	return loops.Command{Intent: loops.LoopAlias, Target: loops.Target{Number: number}, Phrase: phrase.Said()}
}
