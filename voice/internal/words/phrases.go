package words

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// Phrases is a vocabulary: phrases parted by commas. Within a phrase "a|b" is either word and a
// final "?" makes that place optional, as in "get rid of, turn|switch it? off". The longest match wins.
type Phrases string

// Table gives vocabularies a meaning.
type Table[T any] struct {
	byFirstWord map[string][]meant[T]
}

type meant[T any] struct {
	places  []place
	meaning T
}

// NewTable makes a table. Where two vocabularies hold the same phrase, the one that sorts first has it.
func NewTable[T any](meanings map[Phrases]T) Table[T] {
	t := Table[T]{map[string][]meant[T]{}}
	for _, phrases := range slices.Sorted(maps.Keys(meanings)) {
		for word, starting := range phrases.index() {
			for _, places := range starting {
				t.byFirstWord[word] = append(t.byFirstWord[word], meant[T]{places, meanings[phrases]})
			}
		}
	}
	return t
}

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
	longest := 0
	for _, entry := range t.byFirstWord[s.Word(0)] {
		if n := matchPlaces(entry.places, *s, 0); n > longest {
			meaning, longest = entry.meaning, n
		}
	}
	*s = (*s)[longest:]
	return meaning, longest > 0
}

// Find gives the meaning and the place of the first phrase of the table in s.
func (t Table[T]) Find(s Sentence) (meaning T, at Span, ok bool) {
	for i := range s {
		rest := s[i:]
		if meaning, ok = t.Eat(&rest); ok {
			return meaning, Span{i, len(s) - len(rest)}, true
		}
	}
	return meaning, Span{len(s), len(s)}, false
}

// Take is Find, and marks the phrase as used.
func (t Table[T]) Take(s Sentence) (meaning T, ok bool) {
	meaning, at, ok := t.Find(s)
	s.Use(at)
	return meaning, ok
}
