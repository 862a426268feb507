package grammar

import "mynah/loops"

// listUpkeep reads what is rarely done to a list: renaming it, unticking, and clearing what is ticked.
func (parser) listUpkeep(s sentence) loops.Command {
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

// listCorrection reads "change the milk to oat milk on the shopping list" and "swap butter for margarine on my list".
func (parser) listCorrection(s sentence) loops.Command {
	if !s.Eat("change|swap|replace|switch out?") {
		return loops.Command{}
	}
	ref, ok := findList(s)
	if !ok || ref.foreign() || !ref.follows("on", "in") {
		return loops.Command{}
	}
	old, replacement, _ := append(s[:ref.From].Left(), s[ref.To:]...).Cut("to|for|with")
	entry := correctedEntry(replacement)
	name := old.TrimStart(determiners).Said()
	if entry == (loops.Entry{}) || name == "" {
		return refused
	}
	return loops.Command{Intent: loops.ListCorrect, List: ref.name, Target: loops.Target{Name: name}, Entries: []loops.Entry{entry}}
}
