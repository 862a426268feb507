package speaking

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"mynah/voice/internal/onnx"
)

const (
	frameSamples  = 256
	chunkFrames   = 45
	contextFrames = 10 // as far as the vocoder looks to each side

	maxPhonemeBytes = 260 // a few digits or symbols can stand for many words
)

// A piper is a Piper voice in two halves. The front turns a phrase into latent frames;
// the vocoder, whose memory grows with its input, turns a few frames at a time into sound.
type piper struct {
	card   voiceCard
	scales []float32 // noise, length, noise of durations
	gain   float64
	rate   float64

	thread         *thread // runs the sessions
	front, vocoder *onnx.Session
}

type voiceCard struct {
	Audio struct {
		SampleRate int `json:"sample_rate"`
	}
	Espeak    struct{ Voice string }
	Inference struct {
		Noise         float32 `json:"noise_scale"`
		Length        float32 `json:"length_scale"`
		DurationNoise float32 `json:"noise_w"`
	}
	IDs map[string][]int64 `json:"phoneme_id_map"`
}

func openPiper(config Config) (*piper, error) {
	p := &piper{gain: gainOf(config.Voice), rate: config.Rate, thread: startThread()}
	if err := p.thread.do(func() error { return p.load(config) }); err != nil {
		p.close()
		return nil, fmt.Errorf("the voice %q cannot be loaded (`make models` mends it): %w", config.Voice, err)
	}
	inference := p.card.Inference
	p.scales = []float32{inference.Noise, inference.Length / float32(config.Rate), inference.DurationNoise}
	if config.Steady {
		p.scales[0], p.scales[2] = 0, 0
	}
	return p, nil
}

func (p *piper) load(config Config) error {
	dir := filepath.Join(config.Dir, "voices", config.Voice)
	card, err := os.ReadFile(filepath.Join(dir, "voice.json"))
	if err != nil {
		return err
	}
	if err := json.Unmarshal(card, &p.card); err != nil {
		return fmt.Errorf("voice.json: %w", err)
	}
	if rate := p.card.Audio.SampleRate; rate != SampleRate {
		return fmt.Errorf("it speaks at %d Hz, not %d", rate, SampleRate)
	}
	if err := onnx.Load(filepath.Join(config.Dir, "lib", "libonnxruntime.so")); err != nil {
		return err
	}
	if p.front, err = onnx.Open(filepath.Join(dir, "front.onnx"), max(config.Threads, 1)); err != nil {
		return err
	}
	p.vocoder, err = onnx.Open(filepath.Join(dir, "vocoder.onnx"), max(config.Threads, 1))
	return err
}

func (p *piper) close() {
	p.thread.stop(func() {
		p.front.Close()
		p.vocoder.Close()
	})
}

// say makes the text's sound, but for what a head has said. It calls proceed before each step, and stops
// at its error.
func (p *piper) say(ctx context.Context, text string, said head, proceed func() error, emit func([]int16)) error {
	out := shaper{gain: p.gain, emit: emit, sounding: said.sounds > 0}
	for _, phrase := range phrases(text) {
		if err := proceed(); err != nil {
			return err
		}
		phonemes, err := p.phonemes(ctx, phrase)
		if err != nil {
			return err
		}
		for _, piece := range cut(phonemes, maxPhonemeBytes) {
			if err := p.sayPhonemes(piece, said, proceed, out.write); err != nil {
				return err
			}
			said = head{}
		}
		out.pause(pauseAfter(phrase[len(phrase)-1].mark) / p.rate)
	}
	return nil
}

func (p *piper) sayPhonemes(phonemes string, said head, proceed func() error, emit func([]float32)) error {
	if err := proceed(); err != nil {
		return err
	}
	defer onnx.Trim()
	z, err := p.encode(phonemes)
	if err != nil {
		return err
	}
	join := z.endOf(said.sounds)
	first := max(0, join-2*joinReach-matchedFrames)
	if said.sounds == 0 {
		first = 0
	}
	var held [][]float32
	began := time.Now()
	return p.vocodeChunks(z, first, z.frames, proceed, func(wave []float32, to int) {
		if said.sounds > 0 && to <= first+chunkFrames {
			wave = wave[said.takeOver(wave, p.gain, join-first):]
		}
		if held = append(held, wave); staysAhead(to-first, z.frames-to, time.Since(began)) {
			for _, wave := range held {
				emit(wave)
			}
			held = nil
		}
	})
}

// vocodeChunks makes whole chunks until that many frames are covered, and gives each with the frame at which it ends.
func (p *piper) vocodeChunks(z latent, from, frames int, proceed func() error, each func(wave []float32, to int)) error {
	for ; from < frames; from += chunkFrames {
		if err := proceed(); err != nil {
			return err
		}
		to := min(from+chunkFrames, z.frames)
		wave, err := p.vocode(z, from, to)
		if err != nil {
			return err
		}
		each(wave, to)
	}
	return nil
}

// staysAhead reports whether the frames that are left will be made before they are due, if playing begins now. A board
// that is slower than speech then pauses between phrases, and not inside words.
func staysAhead(made, left int, took time.Duration) bool {
	beforeLastChunk := time.Duration(made+max(0, left-chunkFrames)) * frameSamples * time.Second / SampleRate
	return took*time.Duration(left)/time.Duration(made) <= beforeLastChunk
}

// A latent holds one row of frames for each channel.
type latent struct {
	values           []float32
	channels, frames int
	parts            []part
}

// A part is a phoneme, with the gap that the model puts after each.
type part struct {
	phoneme     rune
	ids, frames int
}

func (p *piper) encode(phonemes string) (latent, error) {
	var ids []int64
	var parts []part
	for _, phoneme := range "^" + phonemes {
		if known, ok := p.card.IDs[string(phoneme)]; ok {
			ids = append(append(ids, known...), p.card.IDs["_"]...)
			parts = append(parts, part{phoneme: phoneme, ids: len(known) + len(p.card.IDs["_"])})
		}
	}
	ids = append(ids, p.card.IDs["$"]...)
	outputs, err := p.run(p.front, map[string]*onnx.Tensor{
		"input":         onnx.NewTensor(ids, 1, len(ids)),
		"input_lengths": onnx.NewTensor([]int64{int64(len(ids))}, 1),
		"scales":        onnx.NewTensor(p.scales, len(p.scales)),
	}, "latent", "durations")
	if err != nil {
		return latent{}, err
	}
	z, durations := outputs[0], outputs[1].values
	for i := range parts {
		for range parts[i].ids {
			parts[i].frames, durations = parts[i].frames+int(durations[0]), durations[1:]
		}
	}
	return latent{z.values, z.shape[1], z.shape[2], parts}, nil
}

// vocode gives the sound of the frames from..to.
func (p *piper) vocode(z latent, from, to int) ([]float32, error) {
	first, end := max(from-contextFrames, 0), min(to+contextFrames, z.frames)
	window := make([]float32, 0, z.channels*(end-first))
	for channel := range z.channels {
		window = append(window, z.values[channel*z.frames:][first:end]...)
	}
	outputs, err := p.run(p.vocoder, map[string]*onnx.Tensor{"latent": onnx.NewTensor(window, 1, z.channels, end-first)}, "output")
	if err != nil {
		return nil, err
	}
	return outputs[0].values[(from-first)*frameSamples : (to-first)*frameSamples], nil
}

type output struct {
	values []float32
	shape  []int
}

// run closes the inputs, and returns copies of the outputs.
func (p *piper) run(session *onnx.Session, inputs map[string]*onnx.Tensor, names ...string) (copies []output, err error) {
	for _, input := range inputs {
		defer input.Close()
	}
	err = p.thread.do(func() error {
		tensors, err := session.Run(inputs, names...)
		if err != nil {
			return fmt.Errorf("the voice failed: %w", err)
		}
		defer onnx.CloseAll(tensors...)
		for _, tensor := range tensors {
			copies = append(copies, output{slices.Clone(onnx.Data[float32](tensor)), tensor.Shape()})
		}
		return nil
	})
	return copies, err
}
