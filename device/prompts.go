package device

import (
	"context"
	"log/slog"
	"slices"

	"mynah/loops"
	"mynah/voice"
	"mynah/voice/speaking"
)

// promptsAhead is how many items of each kind, the soonest, have their prompts in the speech cache.
const promptsAhead = 100

// promptMaker makes the items' prompts ahead of time, so that an alert needs no model.
type promptMaker struct {
	voice  *speaking.Voice
	wanted chan []string // holds the latest list only
	last   []string
}

func newPromptMaker(voice *speaking.Voice) *promptMaker {
	return &promptMaker{voice: voice, wanted: make(chan []string, 1)}
}

// follow brings the cache into line with the items. It never waits.
func (p *promptMaker) follow(state *loops.State) {
	var texts []string
	for _, kind := range loops.Kinds() {
		for _, item := range state.Soonest(kind, promptsAhead) {
			texts = append(texts, voice.Prompt(item).Text)
		}
	}
	if slices.Equal(texts, p.last) {
		return
	}
	p.last = texts
	select {
	case <-p.wanted:
	default:
	}
	p.wanted <- texts
}

func (p *promptMaker) run(ctx context.Context) {
	made := map[string]bool{}
	for {
		select {
		case <-ctx.Done():
			return
		case texts := <-p.wanted:
			made = p.make(ctx, texts, made)
		}
	}
}

func (p *promptMaker) make(ctx context.Context, texts []string, before map[string]bool) map[string]bool {
	p.voice.Keep(texts)
	made := map[string]bool{}
	for _, text := range texts {
		if !before[text] && !made[text] {
			if err := p.voice.PrepareRemote(ctx, text); err != nil {
				if ctx.Err() == nil {
					slog.Warn("a prompt could not be made ahead of time", "error", err)
				}
				break
			}
		}
		made[text] = true
	}
	return made
}
