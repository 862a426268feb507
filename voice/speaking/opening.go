package speaking

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"mynah/voice/internal/onnx"
)

// The first words of a common reply are cached, and play while the whole reply is being made. That takes over at
// their last stop or hiss, where the voice has no pitch to match.
const (
	stopsAndHisses = "ptkbdɡfsʃzθ"

	longestHoldOff = 3 * time.Second
)

// An Opening is the first words of some replies, and a way in which they go on, from which they get their tune.
type Opening struct{ Words, Then string }

func (o Opening) key() string { return "\x00opening\x00" + o.Words + "\x00" + o.Then }

// opens takes an opening with no way to go on for a sentence of its own.
func (o Opening) opens(text string) bool {
	if o.Then == "" {
		return strings.HasPrefix(text, o.Words+". ")
	}
	return strings.HasPrefix(text, o.Words+" ") && len(phrases(text)[0]) >= len(clauses(o.Words)) // a long reply may be cut at its comma
}

// A head is an opening's sound, with a little more to fade out.
type head struct {
	sounds  int // how many phonemes it has
	samples []int16
}

// PrepareOpenings makes those of the Config that are not in the cache, as Prepare does.
func (v *Voice) PrepareOpenings(ctx context.Context) error {
	for _, opening := range v.openings {
		if err := v.prepare(ctx, opening.key(), func(proceed func() error) ([]int16, error) {
			made, err := v.piper.makeHead(ctx, opening, proceed)
			return slices.Insert(made.samples, 0, int16(made.sounds)), err
		}); err != nil {
			return err
		}
	}
	return nil
}

// headOf is the longest cached opening of a text, or none.
func (v *Voice) headOf(text string) (longest head) {
	for _, opening := range v.openings {
		if !opening.opens(text) {
			continue
		}
		if cached, _ := v.cache.load(opening.key()); len(cached) > 1+joinFade && int(cached[0]) > longest.sounds {
			longest = head{int(cached[0]), cached[1:]}
		}
	}
	return longest
}

// holdOff is how long a head has to wait on a slow board, so that it does not end before the rest is ready.
func (v *Voice) holdOff(h head) time.Duration {
	return min(time.Duration(v.firstChunk.Load())*5/4-time.Duration(len(h.samples))*time.Second/SampleRate, longestHoldOff)
}

func (p *piper) makeHead(ctx context.Context, opening Opening, proceed func() error) (made head, _ error) {
	alone, err := p.phonemes(ctx, []clause{{words: opening.Words}})
	if err != nil {
		return head{}, err
	}
	for _, phoneme := range alone[:strings.LastIndexAny(alone, stopsAndHisses)+1] {
		if isSound(phoneme) {
			made.sounds++
		}
	}
	whole, err := p.phonemes(ctx, phrases(opening.Words + " " + opening.Then)[0])
	if err := errors.Join(err, proceed()); err != nil {
		return head{}, err
	}
	defer onnx.Trim()
	z, err := p.encode(whole)
	if err != nil {
		return head{}, err
	}
	end := z.endOf(made.sounds)
	var wave []float32
	if err := p.vocodeChunks(z, 0, end+1, proceed, func(chunk []float32, _ int) { wave = append(wave, chunk...) }); err != nil {
		return head{}, err
	}
	out := shaper{gain: p.gain, emit: func(samples []int16) { made.samples = samples }}
	out.write(wave[:quietest(wave, end)+joinFade])
	return made, nil
}

// isSound leaves out spaces, and the marks of stress and length, which depend on the words around.
func isSound(phoneme rune) bool { return unicode.IsLetter(phoneme) && !unicode.Is(unicode.Lm, phoneme) }

// endOf is the frame at which that many sounds have been said.
func (z latent) endOf(sounds int) (frame int) {
	for _, part := range z.parts {
		if isSound(part.phoneme) {
			if sounds--; sounds < 0 {
				break
			}
		}
		frame += part.frames
	}
	return min(frame, z.frames-1)
}
