package grammar

import (
	"strings"

	"mynah/loops"
)

// These read what is said about a list where only the conversation shows that one is meant.

// ListName is a list's name in the answer to "which list?".
func ListName(text string) string {
	return listName(request(text).TrimStart("call|name it, to|on|for|from|the|my|our|its|use, put|add it|that|them").TrimEnd("list|one"))
}

// ContactName is the name in "to the manager".
func ContactName(text string) string { return contactName(request(text)) }

// EndsOrder reports whether the sentence closes an order.
func EndsOrder(text string) bool {
	return request(text).Trim("and|ok|okay|thanks|no, thank you, for now|today").
		Is("thats|that is|will? be? all|it|everything, thatll be all, that will do, nothing else|more, end|finish|close of? the? order, end")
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
	entry := correctedEntry(s)
	command.Entries = []loops.Entry{entry}
	return command, entry != loops.Entry{}
}
