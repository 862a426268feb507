package voice

import (
	"slices"
	"strings"

	"mynah/loops"
	"mynah/voice/internal/grammar"
)

// Words, as grammar.Words gives them, around a stop phrase that mean that the thing is not done.
var (
	negations = strings.Fields(`not no never nothing none neither nor hardly almost nearly half halfway
		aint arent cant cannot couldnt didnt doesnt dont hadnt hasnt havent isnt wasnt werent wont wouldnt`)
	betweenNegationAndPhrase = strings.Fields(`yet quite really even actually exactly entirely completely fully totally
		all been be being got get gotten have had finished started think to i it that im ive`)
	postponements = []string{"later", "soon", "tomorrow", "not yet", "in a minute", "in a bit", "in a moment"}
)

// padding is the words that people put around a phrase without changing what they mean.
var padding = strings.Fields("ok okay alright right fine well yes yeah yep oh now just already thanks the my i im ive its thats")

// phraseAt is a stop phrase that stands in words[from:to].
type phraseAt struct {
	loops.PhraseUse
	from, to int
}

// wholePhrase is a sentence that is just an alias, or the stop phrase of a loop that is running.
func (h sentence) wholePhrase() (loops.Command, bool) {
	use, known := h.state.Phrase(strings.Join(h.words, " "))
	switch {
	case h.isForQuestion():
		return loops.Command{}, false
	case !known:
		return h.paddedPhrase()
	case use.Alias:
		return loops.Command{Intent: loops.LoopRun, Target: loops.Target{ID: use.Loop}}, true
	}
	return h.stopping(use.Loop), use.Running
}

// paddedPhrase is "OK, the timer is set now" for the phrase "timer is set", which would pass for a command.
func (h sentence) paddedPhrase() (loops.Command, bool) {
	found := h.longestPhrases()
	if len(found) != 1 || !found[0].Running {
		return loops.Command{}, false
	}
	rest := slices.Concat(h.words[:found[0].from], h.words[found[0].to:])
	return h.stopping(found[0].Loop), !slices.ContainsFunc(rest, func(word string) bool { return !slices.Contains(padding, word) })
}

// idlePhrase is the stop phrase of a loop that is not running, which deserves better than "I didn't understand".
func (h sentence) idlePhrase() (loops.Command, bool) {
	use, known := h.state.Phrase(strings.Join(h.words, " "))
	return h.stopping(use.Loop), known && !use.Running && !use.Alias
}

func (h sentence) stopping(ids ...loops.ID) loops.Command {
	return loops.Command{Intent: loops.LoopStop, Phrase: h.Text, Among: ids, Target: loops.Target{All: true}}
}

// phraseInside finds stop phrases as whole words of a longer sentence.
func (h sentence) phraseInside() (loops.Command, bool) {
	if h.isForQuestion() || h.Overheard && h.mayBeOwnPrompt() {
		return loops.Command{}, false
	}
	var stopped []loops.ID
	for _, phrase := range h.longestPhrases() {
		if phrase.Running && !isDenied(h.words[:phrase.from], h.words[phrase.to:]) && !slices.Contains(stopped, phrase.Loop) {
			stopped = append(stopped, phrase.Loop)
		}
	}
	return h.stopping(stopped...), stopped != nil
}

// longestPhrases are the stop phrases in the sentence, less each that overlaps a longer one.
func (h sentence) longestPhrases() []phraseAt {
	var found []phraseAt
	for length := len(h.words); length > 0; length-- {
		for from := 0; from+length <= len(h.words); from++ {
			to := from + length
			use, known := h.state.Phrase(strings.Join(h.words[from:to], " "))
			overlaps := func(other phraseAt) bool { return other.from < to && from < other.to }
			if known && !use.Alias && !slices.ContainsFunc(found, overlaps) {
				found = append(found, phraseAt{use, from, to})
			}
		}
	}
	return found
}

func isDenied(before, after []string) bool {
	if slices.Contains(postponements, strings.Join(after, " ")) {
		return true
	}
	for i, word := range slices.Backward(before) {
		// In "no, I'm done" the no is an answer of its own.
		if slices.Contains(negations, word) && (word != "no" || i == len(before)-1) {
			return true
		}
		if !slices.Contains(betweenNegationAndPhrase, word) {
			return false
		}
	}
	return false
}

// mayBeOwnPrompt reports whether the sentence asks what a prompt has just asked: an echo, another speaker in
// the house, or someone passing the question on.
func (h sentence) mayBeOwnPrompt() bool {
	said := " " + strings.Join(h.words, " ") + " "
	return slices.ContainsFunc(h.state.Prompted(mostScored), func(item loops.Item) bool {
		prompt := grammar.Words(item.Text)
		return len(prompt) > 2 && strings.HasSuffix(said, " "+strings.Join(prompt, " ")+" ")
	})
}
