package grammar

import "mynah/loops"

// sending reads "send the list to the manager", "e-mail Priya the shopping list" and "send it".
func (parser) sending(s sentence) loops.Command {
	sends := s.Starts("send|email|mail|submit, e mail") // "text that to Jo" is about a message
	if !s.Eat("send|email|mail|text|share|forward|submit off|out|over?, e mail") || s.Has("a|an|of|contact|contacts|song|songs|playlist|mailing") {
		return loops.Command{}
	}
	noun, named := s.Find("list|order|todo")
	if !named {
		if rest := s; sends && rest.Eat("it|this|that off|out|over?") && (len(rest) == 0 || rest.Eat("to") && len(rest) <= 3) {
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
	if command.List = namedList(what); s.Ends("with me|us") {
		return loops.Command{Intent: loops.ListQuery, List: command.List}
	}
	return command
}

// sentQuery reads "did the order go through".
func (parser) sentQuery(s sentence) loops.Command {
	if !s.Eat("was|is|has|did|have, when was|did") || !s.Has("sent|send|delivered, go|gone through|out") {
		return loops.Command{}
	}
	noun, named := s.Find("list|order")
	if !named || s[noun.To:].Has("on") {
		return loops.Command{}
	}
	return loops.Command{Intent: loops.OutboxQuery, List: namedList(s[:noun.To].TrimStart("you|i|we|send|sent"))}
}

func contactName(s sentence) string {
	return s.TrimStart("send it, to|the|my|our").TrimEnd("now|again, by email|mail").Said()
}
