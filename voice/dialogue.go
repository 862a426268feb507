package voice

import (
	"strings"
	"time"
	"unicode/utf8"

	"mynah/loops"
	"mynah/voice/internal/grammar"
	"mynah/voice/internal/reply"
)

// MaxLength is the most characters in an utterance. A longer one is refused.
const MaxLength = grammar.MaxLength

// How long "it" can mean what was last spoken of.
const attentionSpan = 15 * time.Minute

// Language is how the engine compares the household's words.
func Language() loops.Language { return loops.Language{Key: phraseKey, Terms: grammar.Content} }

func phraseKey(phrase string) string { return strings.Join(grammar.Words(phrase), " ") }

// Utterance is one thing that a person said or typed.
type Utterance struct {
	Text      string
	Overheard bool // it came in the open window after a prompt or a question, with no wake word or press
}

// Dialogue reads utterances in the light of the engine's state and of what was just said.
// It keeps nothing that has to outlive the process.
type Dialogue struct {
	state *loops.State

	lastSaid string
	about    []loops.ID
	aboutAt  time.Duration // on the boot clock
}

// NewDialogue only ever reads the state.
func NewDialogue(state *loops.State) *Dialogue { return &Dialogue{state: state} }

// Understand turns an utterance into a command, which is [loops.None] if it was not understood.
// It is false for overheard talk that answers nothing: that gets no reply and is not kept.
func (d *Dialogue) Understand(utterance Utterance, now loops.Now) (loops.Command, bool) {
	if utf8.RuneCountInString(utterance.Text) > MaxLength {
		return loops.Command{Intent: loops.None, Text: utterance.Text}, !utterance.Overheard
	}
	h := d.sentence(utterance, now)
	for _, reading := range []func() (loops.Command, bool){
		h.silencing, h.answer, h.wholePhrase, h.brief, h.command, h.finishingReport, h.phraseInside, h.idlePhrase, h.report,
	} {
		cmd, fits := reading()
		if !fits || utterance.Overheard && !h.asked && !h.answersPrompt(cmd) {
			continue
		}
		if cmd.About == nil && now.Uptime-d.aboutAt < attentionSpan {
			cmd.About = d.about
		}
		return cmd, true
	}
	return loops.Command{Intent: loops.None}, !utterance.Overheard
}

// Reply is what to say to a result.
func (d *Dialogue) Reply(result loops.Result, now loops.Now) string {
	switch {
	case result.Command.Intent == loops.SayAgain && d.lastSaid == "":
		return "I haven't said anything yet."
	case result.Command.Intent == loops.SayAgain:
		return d.lastSaid
	case result.Outcome == loops.NotUnderstood && result.Command.Text != "":
		return reply.TooLong(MaxLength)
	case result.Outcome == loops.NotUnderstood:
		return reply.NotUnderstood
	}
	text := reply.To(result)
	if result.Command.Intent != loops.AlertStop {
		d.lastSaid = text
	}
	if result.Items != nil {
		d.about, d.aboutAt = nil, now.Uptime
		for _, item := range result.Items {
			d.about = append(d.about, item.ID)
		}
	}
	return text
}

// Said notes that an announcement was given, for "say that again" and "it".
func (d *Dialogue) Said(message Announcement, now loops.Now) {
	d.lastSaid, d.about, d.aboutAt = message.Text(), message.Items, now.Uptime
}

// Describing is a query for the item that words such as "loop 1" or "the tablets reminder" describe.
func Describing(words string, now time.Time) loops.Command {
	cmd := loops.Command{Intent: loops.ItemQuery, Target: grammar.Choice(words, now)}
	for _, word := range grammar.Words(words) {
		if intent := loops.Intent(word + ".query"); intent.Kind() != "" {
			cmd.Intent = intent
		}
	}
	if cmd.Intent == loops.ItemQuery && cmd.Target == (loops.Target{}) {
		cmd.Intent = loops.None
	}
	return cmd
}
