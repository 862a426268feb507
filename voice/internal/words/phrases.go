package words

import (
	"slices"
	"strings"
	"sync"
)

// Phrases is a vocabulary: phrases parted by commas. Within a phrase "a|b" is either word and a
// final "?" makes that place optional, as in "get rid of, turn|switch it? off". The longest match wins.
type Phrases string

// Table gives vocabularies a meaning.
type Table[T any] map[Phrases]T

type place struct {
	words    []string
	optional bool
}

// index holds a vocabulary's phrases under each word that can start them.
type index map[string][][]place

var indexes sync.Map // Phrases to index; vocabularies are constants, so it stays small

func (p Phrases) index() index {
	if known, ok := indexes.Load(p); ok {
		return known.(index)
	}
	made := index{}
	for phrase := range strings.SplitSeq(string(p), ",") {
		var places []place
		for field := range strings.FieldsSeq(phrase) {
			choices, optional := strings.CutSuffix(field, "?")
			places = append(places, place{strings.Split(choices, "|"), optional})
		}
		for _, first := range places {
			for _, word := range first.words {
				made[word] = append(made[word], places)
			}
			if !first.optional {
				break
			}
		}
	}
	indexes.Store(p, made)
	return made
}

// match is the number of words in the longest phrase that s starts with.
func (x index) match(s Sentence) int {
	longest := 0
	for _, places := range x[s.Word(0)] {
		longest = max(longest, matchPlaces(places, s, 0))
	}
	return longest
}

// matchPlaces is where the places end when they start at that word, or -1.
func matchPlaces(places []place, s Sentence, at int) int {
	if len(places) == 0 {
		return at
	}
	end := -1
	if slices.Contains(places[0].words, s.Word(at)) {
		end = matchPlaces(places[1:], s, at+1)
	}
	if places[0].optional {
		end = max(end, matchPlaces(places[1:], s, at))
	}
	return end
}

// Eat drops from s the longest phrase of the table that starts it, and gives its meaning.
func (t Table[T]) Eat(s *Sentence) (meaning T, ok bool) {
	var best Phrases
	longest := 0
	for phrases := range t {
		if n := s.Match(phrases); n > longest || n == longest && n > 0 && phrases < best {
			best, longest = phrases, n
		}
	}
	*s = (*s)[longest:]
	return t[best], longest > 0
}

// Find gives the meaning and the place of the first phrase of the table in s.
func (t Table[T]) Find(s Sentence) (meaning T, at Span, ok bool) {
	first := len(s)
	for phrases := range t {
		if span, found := s.Find(phrases); found {
			first = min(first, span.From)
		}
	}
	rest := s[first:]
	meaning, ok = t.Eat(&rest)
	return meaning, Span{first, len(s) - len(rest)}, ok
}

// Take is Find, and marks the phrase as used.
func (t Table[T]) Take(s Sentence) (meaning T, ok bool) {
	meaning, at, ok := t.Find(s)
	s.Use(at)
	return meaning, ok
}
