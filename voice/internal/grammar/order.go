package grammar

import "mynah/loops"

// order reads "take an order" and "the same as last week".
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
