// Package vad tells speech from other sound, with the Silero voice detector.
package vad

import "mynah/voice/internal/onnx"

const (
	// Frame is how many 16 kHz samples are judged at a time: 32 ms.
	Frame = 512

	context = 64 // samples of the frame before that the model also reads
)

// A Stream is what the detector remembers of one sound. The zero value has heard nothing.
type Stream struct {
	sound [context + Frame]float32
	state [2 * 128]float32
}

// A Detector is the model, which any number of streams may share.
type Detector struct{ session *onnx.Session }

// Open loads the model. ONNX Runtime must be loaded.
func Open(path string) (*Detector, error) {
	session, err := onnx.Open(path, 1)
	if err != nil {
		return nil, err
	}
	return &Detector{session}, nil
}

// Speech is the probability that the stream's next Frame samples are speech.
func (d *Detector) Speech(s *Stream, frame []float32) (float32, error) {
	copy(s.sound[:], s.sound[Frame:])
	copy(s.sound[context:], frame)
	sound, state, rate := onnx.NewTensor(s.sound[:], 1, len(s.sound)), onnx.NewTensor(s.state[:], 2, 1, 128), onnx.NewTensor([]int64{16000})
	defer onnx.CloseAll(sound, state, rate)
	outputs, err := d.session.Run(map[string]*onnx.Tensor{"input": sound, "state": state, "sr": rate}, "output", "stateN")
	if err != nil {
		return 0, err
	}
	defer onnx.CloseAll(outputs...)
	copy(s.state[:], onnx.Data[float32](outputs[1]))
	return onnx.Data[float32](outputs[0])[0], nil
}

// Close frees the model.
func (d *Detector) Close() { d.session.Close() }
