package voice

import (
	"reflect"
	"slices"
	"strings"

	"mynah/loops"
	"mynah/voice/internal/grammar"
)

// An Ending says how likely someone is to go on, after some words and a pause.
type Ending int

const (
	// Whole words are a command that people seldom add to.
	Whole Ending = iota + 1
	// Open words can stand as they are, but may not be all: a command that ends in a number or a free text.
	Open
	// Talk is no command, so nothing tells where it ends.
	Talk
	// Unfinished words stop short of what a command needs, or are often its first half.
	Unfinished
)

const (
	// The chances of a sentence's ending there, by the model of commands.
	oftenEnds, seldomEnds = 0.2, 0.05
	// Words are taken for the start of a command if that model scores them this well, on average.
	commandLike = -5.5
	// So few are taken for one anyway, since the first words of a sentence are often misheard.
	fewWords = 3
	// A reading this close to the plain one shows that a last "the" or "to" may have been misheard.
	danglingReach = 2
)

// details are what the engine asks for when a command lacks them.
var details = []loops.Need{
	loops.NeedText, loops.NeedPhrase, loops.NeedInterval, loops.NeedLength, loops.NeedShift, loops.NeedWhen, loops.NeedVolume, loops.NeedEntries,
}

// Ending judges an utterance so far, by the words that were chosen for it and by its other readings. The first of
// those is the plain one, which counts because steering likes to finish a sentence.
func (g Guide) Ending(chosen string, readings []Reading) Ending {
	ending, plain := g.endingOf(chosen), readings[0]
	mayDangle := func(r Reading) bool { return r.Score > plain.Score-danglingReach && grammar.Dangles(r.Text) }
	switch {
	case grammar.Dangles(plain.Text), strings.HasSuffix(plain.Text, "..."), ending != Whole && slices.ContainsFunc(readings, mayDangle):
		return Unfinished
	case !strings.HasSuffix(plain.Text, ","):
		return ending
	case ending == Whole: // the recogniser hears the voice staying up
		return Open
	}
	return Unfinished
}

func (g Guide) endingOf(text string) Ending {
	cmd := g.meaning(text)
	switch brief := grammar.Brief(text); {
	case brief == grammar.Stop:
		return Whole
	case brief != grammar.Other:
		return Open
	case cmd.IsSafety():
		return Talk
	case grammar.Dangles(text), g.Need == "" && (lacksDetail(cmd) || lacksObject(text, cmd)):
		return Unfinished
	}
	said := g.Language().Write(answerLeads[g.Need] + " " + text + " ")
	ends, free := said.Ends(), closingFreeWords(text, cmd)
	if cmd.Intent == loops.None {
		tally := said.Tally()
		beginsCommand := tally.Score > commandLike*float64(tally.Words) || g.Need == "" && tally.Words <= fewWords
		if beginsCommand && ends < oftenEnds {
			return Unfinished
		}
		return Talk
	}
	if cmd.Intent.IsQuery() { // an answer that comes too soon changes nothing
		ends *= 2
	}
	switch {
	case free > 0 && cmd.Phrase != "": // a stop phrase may end with any word
		return Open
	case ends < seldomEnds, ends < oftenEnds && free == 1 && cmd.Text != "": // "remind me at six to call"
		return Unfinished
	case cmd.Intent == loops.ListQuery && cmd.Entries != nil: // "is milk on the list? If not, add it"
		return Unfinished
	case ends < oftenEnds, free > 0, grammar.EndsInAmount(text) && !endsInLoopNumber(cmd):
		return Open
	}
	return Whole
}

// endsInLoopNumber is for a number that no other can follow, as "one" could follow "twenty".
func endsInLoopNumber(cmd loops.Command) bool {
	return cmd.Target.Number > 0 && cmd.Target.Number < 20 && cmd.Intent.Kind() == loops.Loop && namesOnlyTarget(cmd)
}

func namesOnlyTarget(cmd loops.Command) bool {
	return reflect.DeepEqual(cmd, loops.Command{Intent: cmd.Intent, Target: cmd.Target})
}

func lacksDetail(cmd loops.Command) bool {
	if verb := cmd.Intent.Verb(); verb == "change" || verb == "adjust" { // a blank state would miss the item first
		return namesOnlyTarget(cmd)
	}
	blank := loops.NewState(loops.Setup{Boot: "blank", Language: Language(), Contacts: func() []string { return nil }})
	result := blank.Step(loops.Now{Wall: anyTime, Trusted: true}, cmd).Result
	return result.Outcome == loops.Asked && slices.Contains(details, result.Need) && result.Problem == ""
}

// lacksObject is for a command that would act on a guess, where people mostly go on to say which timer or to whom.
func lacksObject(text string, cmd loops.Command) bool {
	return cmd.Intent == loops.ListSend && cmd.Contact == "" ||
		cmd.Intent == loops.TimerAdjust && cmd.Shift != 0 && grammar.LeavesTimerUnsaid(text)
}

// closingFreeWords counts the words with which a text ends, if they are the person's own and not the command's.
func closingFreeWords(text string, cmd loops.Command) int {
	own := []string{cmd.Text, cmd.Phrase, cmd.Target.Name}
	for _, entry := range cmd.Entries {
		own = append(own, entry.Said)
	}
	for _, words := range own {
		if words != "" && strings.HasSuffix(phraseKey(text), phraseKey(words)) {
			return len(grammar.Words(words))
		}
	}
	return 0
}
