package words

import (
	"slices"
	"strings"
)

// Sentence is a run of tokens. Its slices share their marks, so a word used in a part is used in the whole.
type Sentence []Token

// Span is the tokens from From up to, but not including, To.
type Span struct{ From, To int }

// Word is the word at i, or "" if there is none or it is used or quoted.
func (s Sentence) Word(i int) string {
	if i < 0 || i >= len(s) || s[i].Used || s[i].Quoted {
		return ""
	}
	return s[i].Word
}

// Match is the number of words in the longest of the phrases that s starts with.
func (s Sentence) Match(p Phrases) int { return p.index().match(s) }

// Starts reports whether s starts with one of the phrases.
func (s Sentence) Starts(p Phrases) bool { return s.Match(p) > 0 }

// Is reports whether s is one of the phrases and no more.
func (s Sentence) Is(p Phrases) bool { return len(s) > 0 && s.Match(p) == len(s) }

// Ends reports whether s ends with one of the phrases.
func (s Sentence) Ends(p Phrases) bool { return s.ending(p) < len(s) }

// ending is where the longest of the phrases that ends s starts.
func (s Sentence) ending(p Phrases) int {
	known := p.index()
	for i := range s {
		if known.match(s[i:]) == len(s)-i {
			return i
		}
	}
	return len(s)
}

// Eat drops one of the phrases from the start of s, and reports whether there was one.
func (s *Sentence) Eat(p Phrases) bool {
	n := s.Match(p)
	*s = (*s)[n:]
	return n > 0
}

// Find gives the place of the first of the phrases in s.
func (s Sentence) Find(p Phrases) (Span, bool) {
	known := p.index()
	for i := range s {
		if n := known.match(s[i:]); n > 0 {
			return Span{i, i + n}, true
		}
	}
	return Span{len(s), len(s)}, false
}

// FindLast gives the place of the last of the phrases in s.
func (s Sentence) FindLast(p Phrases) (last Span, found bool) {
	for at, ok := s.Find(p); ok; at, ok = s[last.To:].Find(p) {
		last, found = Span{last.To + at.From, last.To + at.To}, true
	}
	return last, found
}

// Has reports whether one of the phrases is anywhere in s.
func (s Sentence) Has(p Phrases) bool {
	_, ok := s.Find(p)
	return ok
}

// Cut gives what stands before and after the first of the phrases. Without one, all is before.
func (s Sentence) Cut(p Phrases) (before, after Sentence, ok bool) {
	at, ok := s.Find(p)
	return s[:at.From], s[at.To:], ok
}

// Use marks those tokens as understood.
func (s Sentence) Use(at Span) {
	for i := at.From; i < at.To; i++ {
		s[i].Used = true
	}
}

// Take marks each of the phrases in s as used, and reports whether there was one.
func (s Sentence) Take(p Phrases) bool {
	at, found := s.Find(p)
	for ok := found; ok; at, ok = s.Find(p) {
		s.Use(at)
		s = s[at.To:]
	}
	return found
}

// Left is a copy of the tokens that are not used.
func (s Sentence) Left() Sentence {
	return slices.DeleteFunc(slices.Clone(s), func(t Token) bool { return t.Used })
}

// Without is a copy of the tokens that are neither used nor among the phrases.
func (s Sentence) Without(p Phrases) Sentence {
	rest := slices.Clone(s)
	rest.Take(p)
	return rest.Left()
}

// Only reports whether every unused word belongs to one of the phrases.
func (s Sentence) Only(p Phrases) bool { return len(s.Without(p)) == 0 }

// TrimStart drops used words and any of the phrases from the start of s.
func (s Sentence) TrimStart(p Phrases) Sentence {
	for len(s) > 0 {
		if s[0].Used {
			s = s[1:]
		} else if !s.Eat(p) {
			break
		}
	}
	return s
}

// TrimEnd drops used words and any of the phrases from the end of s.
func (s Sentence) TrimEnd(p Phrases) Sentence {
	for len(s) > 0 {
		end := len(s) - 1
		if !s[end].Used {
			if end = s.ending(p); end == len(s) {
				break
			}
		}
		s = s[:end]
	}
	return s
}

// Trim is TrimStart and TrimEnd.
func (s Sentence) Trim(p Phrases) Sentence { return s.TrimStart(p).TrimEnd(p) }

// Unquoted is a copy of s in which phrases are found inside quotation marks too.
func (s Sentence) Unquoted() Sentence {
	open := slices.Clone(s)
	for i := range open {
		open[i].Quoted = false
	}
	return open
}

// Fresh is a copy of s in which no word is used.
func (s Sentence) Fresh() Sentence {
	fresh := slices.Clone(s)
	for i := range fresh {
		fresh[i].Used = false
	}
	return fresh
}

// Said is the unused words as they were written, without the quotation marks around them.
// A closing "?" or "!" is kept only where it was quoted.
func (s Sentence) Said() string {
	left := s.Left()
	var said strings.Builder
	for i, token := range left {
		said.WriteString(token.Raw)
		switch {
		case i == len(left)-1:
			said.WriteString(token.closing(said.String()))
		case left[i+1].index == token.index+1 && left[i+1].Quoted == token.Quoted:
			said.WriteString(token.After)
		default:
			said.WriteString(token.closing(said.String()) + " ")
		}
	}
	return strings.Join(strings.Fields(said.String()), " ")
}

// closing is the punctuation that belongs to a text which ends with this token.
func (t Token) closing(text string) string {
	switch {
	case t.Quoted:
		return t.After[:len(t.After)-len(strings.TrimLeft(t.After, "?!)"))]
	case strings.HasPrefix(t.After, ")") && strings.Contains(text, "("):
		return ")"
	}
	return ""
}
