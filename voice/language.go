package voice

import (
	"strings"

	"mynah/loops"
	"mynah/voice/internal/grammar"
)

// Language is how the engine compares the household's words.
func Language() loops.Language {
	return loops.Language{Key: phraseKey, Terms: grammar.Content, Noun: nounKey}
}

// nounKey drops no more than the marks of a plural, where a stem would make "icing" of "ice".
func nounKey(name string) string {
	words := grammar.Words(name)
	for i, word := range words {
		if !strings.HasSuffix(word, "ss") && len(word) > 2 {
			word = strings.TrimSuffix(word, "s")
		}
		if len(word) > 3 {
			word = strings.TrimSuffix(word, "e")
		}
		if stem, ok := strings.CutSuffix(word, "y"); ok {
			word = stem + "i"
		} else if stem, ok := strings.CutSuffix(word, "f"); ok {
			word = stem + "v"
		}
		words[i] = word
	}
	return strings.Join(words, " ")
}

func phraseKey(phrase string) string { return strings.Join(grammar.Words(phrase), " ") }
