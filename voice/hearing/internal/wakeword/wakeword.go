// Package wakeword runs a microWakeWord model, which says how likely it is that its phrase has just been said.
package wakeword

import (
	"fmt"

	"mynah/voice/hearing/internal/features"
)

const (
	// Every microWakeWord model takes features from 0 to 26 as int8, and gives a probability as uint8.
	inputStep, inputZero = 26.0 / 255, -128
	outputStep           = 1.0 / 256

	averaged = 5   // outputs that make one probability
	memory   = 100 // runs after which the model has forgotten what came before
)

// A Model follows one stream of 16 kHz sound.
type Model struct {
	interpreter *interpreter
	extractor   *features.Extractor
	filled      int // bytes of the next input
	outputs     [averaged]byte
}

// Open loads TensorFlow Lite and a model.
func Open(libraryPath, modelPath string) (*Model, error) {
	in, err := openInterpreter(libraryPath, modelPath)
	if err != nil {
		return nil, err
	}
	if len(in.input) == 0 || len(in.input)%features.Bands != 0 || len(in.output) != 1 {
		in.close()
		return nil, fmt.Errorf("%s is not a microWakeWord model", modelPath)
	}
	m := &Model{interpreter: in, extractor: features.New()}
	if err := m.Gap(); err != nil {
		in.close()
		return nil, err
	}
	return m, nil
}

// Feed takes the next samples, and returns the highest probability reached in them. There is a new one every 30 ms.
func (m *Model) Feed(samples []int16) (highest float64, err error) {
	m.extractor.Feed(samples, func(frame features.Frame) {
		if err == nil {
			err = m.push(frame)
			highest = max(highest, m.probability())
		}
	})
	return highest, err
}

// Gap makes the model forget what it has heard, all but the level of the room's noise, so it is ready at once.
func (m *Model) Gap() error {
	m.extractor.Gap()
	m.filled = 0
	// The library cannot clear a streaming model's state, so silence pushes it out.
	for range memory * len(m.interpreter.input) / features.Bands {
		if err := m.push(features.Frame{}); err != nil {
			return err
		}
	}
	return nil
}

// Reset returns the model to how it was opened.
func (m *Model) Reset() error {
	m.extractor.Reset()
	return m.Gap()
}

// Close frees the model.
func (m *Model) Close() { m.interpreter.close() }

func (m *Model) push(frame features.Frame) error {
	for _, feature := range frame {
		m.interpreter.input[m.filled] = byte(min(int(feature/inputStep+0.5), 255) + inputZero)
		m.filled++
	}
	if m.filled < len(m.interpreter.input) {
		return nil
	}
	m.filled = 0
	err := m.interpreter.run()
	copy(m.outputs[1:], m.outputs[:])
	m.outputs[0] = m.interpreter.output[0]
	return err
}

func (m *Model) probability() float64 {
	sum := 0
	for _, output := range m.outputs {
		sum += int(output)
	}
	return float64(sum) * outputStep / averaged
}
