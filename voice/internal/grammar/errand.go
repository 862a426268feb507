package grammar

import (
	"strings"
	"time"

	"mynah/loops"
	"mynah/voice/internal/words"
)

// Errand is the command in a sentence about orders, sending or standing notices.
func Errand(text string, now time.Time) (loops.Command, bool) {
	s := request(text)
	for _, try := range []rule{parser.order, parser.sending, parser.sentQuery, parser.notice, parser.noticeUpkeep, parser.listUpkeep, parser.abilities} {
		if command := try(parser{now}, s.Left()); command.Intent != "" {
			return command, true
		}
	}
	return loops.Command{}, false
}

// ListName is a list's name in the answer to "which list?".
func ListName(text string) string {
	return listName(request(text).TrimStart("call|name it, to|on|for|from|the|my|our|its|use, put|add it|that|them").TrimEnd("list|one"))
}

// ContactName is the name in "to the manager".
func ContactName(text string) string { return contactName(request(text)) }

func contactName(s sentence) string {
	return s.TrimStart("send it, to|the|my|our").TrimEnd("now|again, by email|mail").Said()
}

// namedList is the list in "the produce list", or "" for "this list" and "the order".
func namedList(s sentence) string {
	return strings.ToLower(listName(s.TrimStart("to|on|onto|for|the|my|our|this|that|whole|current").TrimEnd("list|order")))
}

func (p parser) order(s sentence) loops.Command {
	if rest := s; rest.Eat("take|start|begin down? an|my|the|this|a new? order|dictation, take|start a new? list down, take this|these down, start taking an order") {
		if len(rest) == 0 || rest.Starts("for|on|to") && (rest.Ends("list") || len(rest) <= 3) {
			return loops.Command{Intent: loops.ListOrder, List: namedList(rest)}
		}
	}
	s = s.TrimStart("add|order|get|put|do|just|need|want|i|we|ill|have|the|make|it")
	if !s.Eat("same things|items|order|list|stuff? as, repeat|reorder|copy the|my|our?, what we|i ordered|sent") {
		return loops.Command{}
	}
	when, list, _ := s.Cut("to|on|onto|for the|my|our|this")
	command := loops.Command{Intent: loops.ListAgain, List: namedList(list)}
	repeatsAnOrder := s.Has("order|list") || !s.Starts("last") || when.Is("last week|time|month") || when[1:].Is(weekdayNames)
	when = when.TrimEnd("order|list|again")
	switch today := loops.DateOf(p.now); {
	case !repeatsAnOrder:
		return loops.Command{}
	case when.Is("last week|weeks, a week ago"):
		command.When.Day = today.AddDays(-7)
	case when.Is("last month|months"):
		command.When.Day = today.AddDays(-30)
	case when.Is("last time?, before, usual, previous"):
	default:
		day := p.schedule(when)
		if command.When.Day = day.Past(p.now); !day.HasDay() || len(when.Left()) > 0 {
			return loops.Command{}
		}
	}
	return command
}

const weekdayNames phrases = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"

// EndsOrder reports whether the sentence closes an order.
func EndsOrder(text string) bool {
	return request(text).Trim("and|ok|okay|thanks|no, thank you, for now|today").
		Is("thats|that is|will? be? all|it|everything, thatll be all, that will do, nothing else|more, end|finish|close of? the? order, end")
}

// sending reads "send the list to the manager", "e-mail Priya the shopping list" and "send it".
func (p parser) sending(s sentence) loops.Command {
	if !s.Eat("send|email|mail|text|share|forward|submit off|out|over?, e mail") || s.Has("a|an|of|contact|contacts|song|songs|playlist|mailing") {
		return loops.Command{}
	}
	noun, named := s.Find("list|order|todo")
	if !named {
		if rest := s; rest.Eat("it|this|that off|out|over?") && (len(rest) == 0 || rest.Eat("to") && len(rest) <= 3) {
			return loops.Command{Intent: loops.ListSend, Contact: contactName(rest)}
		}
		return loops.Command{}
	}
	what, rest := s[:noun.To], s[noun.To:].TrimStart("list|off|out|over|now|again")
	command := loops.Command{Intent: loops.ListSend}
	switch {
	case rest.Eat("to|with"):
		command.Contact = contactName(rest)
	case len(rest) > 0:
		return loops.Command{}
	default:
		// The contact may come first: "send the manager the list".
		if at, found := what[1:].Find("the|my|our|this"); found {
			command.Contact, what = contactName(what[:at.From+1]), what[at.From+1:]
		}
	}
	command.List = namedList(what)
	return command
}

func (p parser) sentQuery(s sentence) loops.Command {
	if !s.Eat("was|is|has|did|have, when was|did") || !s.Has("sent|send|delivered, go|gone through|out") {
		return loops.Command{}
	}
	noun, named := s.Find("list|order")
	if !named || s[noun.To:].Has("on") {
		return loops.Command{}
	}
	return loops.Command{Intent: loops.OutboxQuery, List: namedList(s[:noun.To].TrimStart("you|i|we|send|sent"))}
}

const (
	notifies   phrases = "tell|notify|alert|email|text|message|inform|warn|ping|let"
	unanswered phrases = `goes|go|is|are|gets|get|stays|stay left? unanswered|missed|ignored|unacknowledged, isnt|arent|not answered|done|taken|acknowledged,
		dont|doesnt|not answer|respond|acknowledge to?, nobody|noone answers, no one answers, miss|misses|ignore|ignores|forget|forgets to?, dont|doesnt|havent|hasnt`
	allIsWell phrases = "all|everything is well|ok|okay|fine|alright, alls|everythings well|ok|okay|fine, im|shes|hes|were|am|are|is ok|okay|fine|well|alright, all well"
	daily     phrases = "every|each day|morning|evening|night, once a day, daily"
)

// notice reads "tell Priya if the tablets go unanswered" and "tell Priya every day at six that all is well".
func (p parser) notice(s sentence) loops.Command {
	if s.Starts("if|when|whenever") { // the condition may come first
		if at, found := s.Find(notifies); found {
			s = append(s[at.From:].Left(), s[:at.From].TrimEnd("then|please")...)
		}
	}
	if !s.Eat(notifies) || s.Starts("me|us") {
		return loops.Command{}
	}
	end, found := s.Find("know|if|when|whenever|that|at," + daily + "," + allIsWell)
	if !found || end.From == 0 || end.From > 3 {
		return loops.Command{}
	}
	command := loops.Command{Intent: loops.NoticeSet, Contact: contactName(s[:end.From])}
	rest := s[end.From:].TrimStart("know")
	if rest.Eat("if|when|whenever") && rest.Take(unanswered) {
		command.Length = p.schedule(rest).Duration()
		rest = rest.Left().TrimEnd("for|after|within|is|are")
		if rest.Has("any|anything") {
			command.Target.All = true
		} else {
			command.Target = Choice(rest.TrimStart("i|we|she|he|they|do").Said(), p.now)
		}
		return command
	}
	if !rest.Has(daily) || !rest.Take(allIsWell) {
		return loops.Command{}
	}
	rest.Take("once a day")
	if schedule := p.schedule(rest); schedule.HasTime() || schedule.HasPart() {
		command.When = schedule.When(p.now)
	}
	command.Repeat.Period = loops.Daily
	return command
}

func (p parser) noticeUpkeep(s sentence) loops.Command {
	command := loops.Command{Intent: loops.NoticeCancel}
	switch {
	case s.Is("who do|will|would you tell|notify|contact, who gets|is told|notified"),
		s.Starts("what|which|list|read|show") && s.Has("standing? notices"):
		return loops.Command{Intent: loops.NoticeQuery}
	case s.Eat("stop telling|notifying|emailing|texting|messaging") && len(s) > 0 && !s.Starts("me|us"):
		who, what, _ := s.Cut("about|if|when|that," + daily)
		command.Contact = contactName(who)
		if s.Has(daily + "," + allIsWell) {
			command.Repeat.Period = loops.Daily
		} else if what.Take(unanswered); len(what) > 0 {
			command.Target.Name = Choice(what.Left().Said(), p.now).Name
		}
	case s.Eat("cancel|delete|remove|stop all? the|my? standing? notice|notices"):
		command.Contact = contactName(s.TrimStart("for"))
	default:
		return loops.Command{}
	}
	return command
}

// listUpkeep reads what is rarely done to a list: renaming it, unticking, and clearing what is ticked.
func (p parser) listUpkeep(s sentence) loops.Command {
	switch rest := s; {
	case rest.Eat("rename") && rest.Has("list"):
		if old, name, ok := rest.Cut("list to|as"); ok && len(name) > 0 {
			return loops.Command{Intent: loops.ListRename, List: namedList(old), Text: name.TrimEnd("list").Said()}
		}
	case rest.Eat("untick|uncheck|unmark|reopen, un tick|check") && len(rest) > 0:
		name, list, _ := rest.Cut("on|from|in the|my|our")
		return loops.Command{Intent: loops.ListReopen, List: namedList(list), Target: loops.Target{Name: name.TrimStart("the|my").Said()}}
	case rest.Eat("clear|remove|delete all? the|my? ticked|checked|crossed|completed|finished off? items|things|ones|entries"):
		return loops.Command{Intent: loops.ListClear, Tick: true, List: namedList(rest.TrimStart("from|off|of"))}
	}
	return loops.Command{}
}

func (p parser) abilities(s sentence) loops.Command {
	if s.Is("what else? can you do, what can i say|ask you?, what do you do, how do i use you, how do you work") {
		return loops.Command{Intent: loops.HelpQuery}
	}
	return loops.Command{}
}

// Entries reads a whole sentence as things for that list. It is nil for a question.
func Entries(text, list string) []loops.Entry {
	s := request(text).TrimStart("and|also|then|next|um|uh|add, i|we|well need|want")
	if s.Starts("what|whats|who|where|when|why|how|is|are|do|did|can|could|have, i|im|you|we|she|he|they|its|thats") {
		return nil
	}
	return readEntries(s, strings.ToLower(list))
}

// Bought is the things in "I bought milk and eggs", or nil.
func Bought(text string) []loops.Entry {
	s := request(text).TrimStart("i|ive|we|weve|have|just|already")
	if !s.Eat("bought|got|purchased|ordered|finished|did, picked up") || s.Starts("to") {
		return nil
	}
	return readEntries(s.TrimEnd("today|already|now"), "")
}

// Correction reads "make that five", "I meant oat milk" and "change the onions to two cases". Its Target has
// a Name only if the sentence has. What the new entry leaves out stays as it was.
func Correction(text string) (loops.Command, bool) {
	s := request(text).TrimStart("no|sorry|actually|wait|oh|oops")
	command := loops.Command{Intent: loops.ListCorrect}
	switch {
	case s.Eat("make|change that|it|those|them to?, i meant|said, that|it should be, correction"):
	case s.Eat("change|update") && s.Has("to"):
		var name sentence
		name, s, _ = s.Cut("to")
		command.Target.Name = name.TrimStart("the|my").Said()
	case !s.Numeric() || !split(text).Starts("no|sorry|actually"):
		return command, false
	}
	s = s.TrimEnd("instead")
	var entry loops.Entry
	rest := s
	if amount, counted := words.Amount(&rest); counted && (len(rest) == 0 || len(rest) == 1 && measures[rest.Word(0)] != "") {
		entry = loops.Entry{Quantity: amount, Unit: measures[rest.Word(0)]}
	} else if entries := readEntries(s, ""); len(entries) == 1 {
		entry = entries[0]
	}
	command.Entries = []loops.Entry{entry}
	return command, entry != loops.Entry{}
}
