// Package words splits a sentence into words, finds phrases and numbers among them, and gives back
// any part of it as the person said it.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Token is one word or number.
type Token struct {
	Word   string // lower case, without apostrophes, respelled
	Raw    string // as written
	After  string // the spaces and punctuation between it and the next
	Quoted bool   // inside quotation marks, where no phrase is looked for
	Used   bool   // already understood, so no phrase is looked for here either
	index  int
}

// Pause reports whether a comma or a stronger mark follows the word.
func (t Token) Pause() bool { return strings.ContainsAny(t.After, ",;:.!?") }

const (
	apostrophes = "'’‘`"
	quotes      = apostrophes + `"“”«»`
)

var symbols = map[rune]string{'%': "percent", '&': "and", '@': "at", '+': "plus", '#': "number", '½': "1/2", '¼': "1/4", '¾': "3/4"}

// Split cuts text into tokens. Letters and digits part, so "8am" is two; "6:30" and "21st" are one.
func Split(text string) Sentence {
	var s Sentence
	opening, end := "", 0
	for at := 0; at < len(text); {
		size, word := tokenAt(text, at)
		if word != "" {
			if len(s) == 0 {
				opening = text[:at]
			} else {
				s[len(s)-1].After = text[end:at]
			}
			end = at + size
			s = append(s, Token{Word: word, Raw: text[at:end], After: text[end:]})
		}
		at += size
	}
	s.markQuotes(opening)
	s = respell(s)
	for i := range s {
		s[i].index = i
	}
	return s
}

// tokenAt gives the size of what starts at that byte, and its word if it is one.
func tokenAt(text string, at int) (size int, word string) {
	rest := text[at:]
	r, size := utf8.DecodeRuneInString(rest)
	// A sign or a leading point stays with its number, so that ".5" and "-5" are never read as 5.
	signed := (r == '.' || r == '-') && digitAt(rest, 1) && (at == 0 || text[at-1] == ' ')
	switch {
	case unicode.IsLetter(r):
		size = lettersSize(rest)
		if first := runTogether(rest[:size]); first > 0 {
			size = first
		}
		return size, strings.Map(foldLetter, rest[:size])
	case digitAt(rest, 0) || signed:
		size = digitsSize(rest)
		return size, strings.ToLower(strings.ReplaceAll(rest[:size], ",", ""))
	}
	return size, symbols[r]
}

func foldLetter(r rune) rune {
	if strings.ContainsRune(apostrophes, r) {
		return -1
	}
	return unicode.ToLower(r)
}

func lettersSize(text string) int {
	for at, r := range text {
		if unicode.IsLetter(r) || unicode.IsMark(r) {
			continue
		}
		if !strings.ContainsRune(apostrophes, r) || !letterAt(text, at+utf8.RuneLen(r)) {
			return at
		}
	}
	return len(text)
}

func digitsSize(text string) int {
	size := 1
	for size < len(text) {
		joins := strings.IndexByte(":./-", text[size]) >= 0 && digitAt(text, size+1)
		thousands := text[size] == ',' && strings.HasPrefix(text[size+1:], "00") && digitAt(text, size+3)
		if !digitAt(text, size) && !joins && !thousands {
			break
		}
		size++
	}
	if end := size + 2; end <= len(text) && isOrdinalSuffix(strings.ToLower(text[size:end])) && !letterAt(text, end) {
		return end
	}
	return size
}

func isOrdinalSuffix(s string) bool { return s == "st" || s == "nd" || s == "rd" || s == "th" }

func digitAt(text string, at int) bool { return at < len(text) && '0' <= text[at] && text[at] <= '9' }

func letterAt(text string, at int) bool {
	r, _ := utf8.DecodeRuneInString(text[at:])
	return unicode.IsLetter(r)
}

// markQuotes marks from each opening mark to the last closing one before the next opens, which lets
// a quotation hold a word like kids'. Marks around the whole sentence mean nothing.
func (s Sentence) markQuotes(opening string) {
	from := -1
	if strings.ContainsAny(opening, quotes) {
		from = 0
	}
	for i, token := range s {
		closing, next, _ := strings.Cut(token.After, " ")
		if from >= 0 && strings.ContainsAny(closing, quotes) {
			for j := from; j <= i; j++ {
				s[j].Quoted = from > 0 || i < len(s)-1
			}
		}
		if strings.ContainsAny(next, quotes) {
			from = i + 1
		}
	}
}
