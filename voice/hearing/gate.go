package hearing

import (
	"errors"
	"math"
	"slices"
	"time"

	"mynah/voice/hearing/internal/moonshine"
)

const (
	wakeRest   = 1200 * time.Millisecond // one saying of a phrase wakes once
	gateMemory = 1500 * time.Millisecond // of sound, which is all that a sentry needs
	lookBack   = Rate / 4                // samples

	usualSpan   = 900 * time.Millisecond // holds a phrase of up to three syllables
	perSyllable = 200 * time.Millisecond // beyond those

	mostLeniency = 3.0 // how far the sensitivity moves the bars each way, in the recogniser's scores

	nearerVoice, loneVoice, inSilence = 4, 12, 32 // prominences, in dB

	// A phrase with no model has a lower bar the less ready the recogniser is to write it unprompted.
	barAtNoPrior, barPerPrior, lowestBar = -1.25, 0.22, -9.25
)

// A gate hears the wake phrases in two stages. Something cheap says when one may have been said: its wake model, or
// the onset of a voice. The recogniser then scores the phrase, without transcribing anything.
type gate struct {
	recogniser *moonshine.Model
	phrases    Phrases
	sentries   []*sentry
	untrained  []target
	span       time.Duration // that the longest phrase may last

	onsets onsets
	unfed  []int16       // to the sentries
	burst  *burst        // that is to be scored at this frame
	rest   time.Duration // a phrase that ends before this is not heard
	woken  Attempt       // the latest wake

	*tuning
}

func openGate(dir string, phrases Phrases, recogniser *moonshine.Model, tuning *tuning) (*gate, error) {
	g := &gate{recogniser: recogniser, phrases: phrases, span: usualSpan, tuning: tuning}
	for _, phrase := range phrases {
		if err := g.add(dir, phrase.Text); err != nil {
			g.close()
			return nil, err
		}
	}
	return g, nil
}

func (g *gate) add(dir, text string) error {
	if trained, is := modelOf(text); is {
		s, err := openSentry(dir, trained)
		if err == nil {
			g.sentries = append(g.sentries, s)
		}
		return err
	}
	prior, err := g.recogniser.Prior(writings(text))
	g.untrained = append(g.untrained, target{text, writings(text), max(barAtNoPrior+barPerPrior*prior, lowestBar)})
	g.span = max(g.span, usualSpan+perSyllable*time.Duration(min(syllables(text), mostSyllables+1)-3))
	return err
}

func (g *gate) close() {
	for _, s := range g.sentries {
		s.model.Close()
	}
}

// memory is how much sound the gate needs to be kept.
func (g *gate) memory() time.Duration {
	if g == nil || len(g.untrained) == 0 {
		return gateMemory
	}
	return roomLead + wideLead + g.span + burstTail
}

// suspects takes the frame that ends now, and says whether it is time to call confirm.
func (g *gate) suspects(frame []int16, now time.Duration) (suspected bool, err error) {
	if g.burst = nil; g.off {
		return false, nil
	}
	g.settle(now)
	g.onsets.feed(frame, now)
	// In a steady room the models would learn nothing new. When a sound rises they get its faint beginning too.
	if g.unfed = append(g.unfed[max(0, len(g.unfed)-lookBack):], frame...); g.onsets.steady() {
		return false, nil
	}
	for _, s := range g.sentries {
		err = errors.Join(err, s.feed(g.unfed, now, g.rest))
		suspected = suspected || s.asking
	}
	g.unfed = g.unfed[:0]
	if b, ready := g.onsets.next(g.span); ready && b.from >= g.rest-wakeRest && len(g.burstTargets(b, now)) > 0 {
		g.burst = &b
	}
	return suspected || g.burst != nil, err
}

// confirm says whether the tape ends with a phrase, and a time shortly before it began.
func (g *gate) confirm(sound *tape) (heard bool, from time.Duration, err error) {
	best := nothingFound
	for _, s := range g.sentries {
		if s.asking && err == nil {
			best, err = g.scoreSuspicion(best, sound, s)
		}
	}
	if g.burst != nil && err == nil {
		best, err = g.scoreBurst(best, sound, *g.burst)
	}
	if err != nil || best.margin < -mostLeniency {
		return false, 0, err
	}
	attempt := Attempt{Phrase: best.text, Score: scoreOf(best.margin), Woke: g.wakes(best.margin)}
	if g.note(attempt, sound.end); attempt.Woke {
		g.woken = attempt
		g.restAfter(sound.end)
	}
	return attempt.Woke, max(best.from, sound.start()), nil
}

// restAfter keeps what was said up to then from waking the speaker.
func (g *gate) restAfter(said time.Duration) {
	g.rest = said + wakeRest
	for _, s := range g.sentries {
		s.due = 0
	}
}

func (g *gate) scoreSuspicion(best find, sound *tape, s *sentry) (find, error) {
	probability := s.peak(confirmReach)
	best = best.or(find{s.text, s.ownMargin(probability), sound.end - slices.Max(confirmSpans)})
	t := trial{targets: []target{s.target(probability)}, prominence: g.onsets.prominence(sound.end - usualSpan - wideLead), leastViews: len(confirmSpans)}
	for _, span := range confirmSpans {
		t.views = append(t.views, view{sound.end - span, func() []float32 { return sound.cut(sound.end-span, sound.end) }})
	}
	return g.try(best, t)
}

// burstTargets are the phrases that a burst may be: those with no model, and the others if their model stirred during
// it or if it rises above other sound, in which a model can fail.
func (g *gate) burstTargets(b burst, now time.Duration) []target {
	targets, prominence := slices.Clip(g.untrained), g.onsets.prominence(b.from-wideLead)
	standsOut := prominence >= nearerVoice && prominence < inSilence
	for _, s := range g.sentries {
		if probability := s.peak(now - b.from); probability >= stirring || standsOut {
			targets = append(targets, s.target(max(probability, stirring/2)))
		}
	}
	return targets
}

func (g *gate) scoreBurst(best find, sound *tape, b burst) (find, error) {
	t := trial{targets: g.burstTargets(b, sound.end), prominence: g.onsets.prominence(b.from - wideLead), leastViews: 1}
	if t.prominence >= loneVoice {
		t.leastViews = 2 // it may be far off, and then only the dry look finds it
	}
	for _, look := range looks {
		t.views = append(t.views, view{b.from - wideLead, func() []float32 { return look(sound, b, g.span) }})
	}
	return g.try(best, t)
}

// forget drops half a phrase.
func (g *gate) forget() {
	g.onsets, g.unfed, g.rest = onsets{}, nil, 0
	g.settle(math.MaxInt64)
	for _, s := range g.sentries {
		s.forget()
	}
}

// gap forgets all but the level of the room's noise.
func (g *gate) gap() (err error) {
	g.forget()
	for _, s := range g.sentries {
		err = errors.Join(err, s.model.Gap())
	}
	return err
}

func (g *gate) reset() (err error) {
	g.forget()
	for _, s := range g.sentries {
		err = errors.Join(err, s.model.Reset())
	}
	return err
}
