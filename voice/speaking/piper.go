package speaking

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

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

// say makes the text's sound. It calls proceed before each step, and stops at its error.
func (p *piper) say(ctx context.Context, text string, proceed func() error, emit func([]int16)) error {
	out := shaper{gain: p.gain, emit: emit}
	for _, phrase := range phrases(text) {
		if err := proceed(); err != nil {
			return err
		}
		phonemes, err := p.phonemes(ctx, phrase)
		if err != nil {
			return err
		}
		for _, part := range cut(phonemes, maxPhonemeBytes) {
			if err := p.sayPhonemes(part, proceed, out.write); err != nil {
				return err
			}
		}
		out.pause(pauseAfter(phrase[len(phrase)-1].mark) / p.rate)
	}
	return nil
}

func (p *piper) sayPhonemes(phonemes string, proceed func() error, emit func([]float32)) error {
	if err := proceed(); err != nil {
		return err
	}
	defer onnx.Trim()
	z, err := p.encode(phonemes)
	if err != nil {
		return err
	}
	for from := 0; from < z.frames; from += chunkFrames {
		if err := proceed(); err != nil {
			return err
		}
		wave, err := p.vocode(z, from, min(from+chunkFrames, z.frames))
		if err != nil {
			return err
		}
		emit(wave)
	}
	return nil
}

// A latent holds one row of frames for each channel.
type latent struct {
	values           []float32
	channels, frames int
}

func (p *piper) encode(phonemes string) (latent, error) {
	var ids []int64
	for _, phoneme := range "^" + phonemes {
		if known, ok := p.card.IDs[string(phoneme)]; ok {
			ids = append(append(ids, known...), p.card.IDs["_"]...)
		}
	}
	ids = append(ids, p.card.IDs["$"]...)
	values, shape, err := p.run(p.front, "latent", map[string]*onnx.Tensor{
		"input":         onnx.NewTensor(ids, 1, len(ids)),
		"input_lengths": onnx.NewTensor([]int64{int64(len(ids))}, 1),
		"scales":        onnx.NewTensor(p.scales, len(p.scales)),
	})
	if err != nil {
		return latent{}, err
	}
	return latent{values, shape[1], shape[2]}, nil
}

// vocode gives the sound of the frames from..to.
func (p *piper) vocode(z latent, from, to int) ([]float32, error) {
	first, end := max(from-contextFrames, 0), min(to+contextFrames, z.frames)
	window := make([]float32, 0, z.channels*(end-first))
	for channel := range z.channels {
		window = append(window, z.values[channel*z.frames:][first:end]...)
	}
	wave, _, err := p.run(p.vocoder, "output", map[string]*onnx.Tensor{"latent": onnx.NewTensor(window, 1, z.channels, end-first)})
	if err != nil {
		return nil, err
	}
	return wave[(from-first)*frameSamples : (to-first)*frameSamples], nil
}

// run closes the inputs, and returns a copy of the output with its shape.
func (p *piper) run(session *onnx.Session, output string, inputs map[string]*onnx.Tensor) (values []float32, shape []int, err error) {
	for _, input := range inputs {
		defer input.Close()
	}
	err = p.thread.do(func() error {
		outputs, err := session.Run(inputs, output)
		if err != nil {
			return fmt.Errorf("the voice failed: %w", err)
		}
		defer onnx.CloseAll(outputs...)
		values, shape = slices.Clone(onnx.Data[float32](outputs[0])), outputs[0].Shape()
		return nil
	})
	return values, shape, err
}
