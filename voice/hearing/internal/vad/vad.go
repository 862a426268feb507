// Package vad tells speech from other sound, with the Silero voice detector.
package vad

import "mynah/voice/internal/onnx"

const (
	// Frame is how many 16 kHz samples are judged at a time: 32 ms.
	Frame = 512

	context = 64 // samples of the frame before that the model also reads
)

// A Detector follows one stream of sound.
type Detector struct {
	session            *onnx.Session
	sound, state, rate *onnx.Tensor
}

// Open loads the model. ONNX Runtime must be loaded.
func Open(path string) (*Detector, error) {
	session, err := onnx.Open(path, 1)
	if err != nil {
		return nil, err
	}
	return &Detector{
		session: session,
		sound:   onnx.NewTensor(make([]float32, context+Frame), 1, context+Frame),
		state:   onnx.NewTensor(make([]float32, 2*128), 2, 1, 128),
		rate:    onnx.NewTensor([]int64{16000}),
	}, nil
}

// Speech is the probability that the next Frame samples are speech.
func (d *Detector) Speech(frame []float32) (float32, error) {
	sound := onnx.Data[float32](d.sound)
	copy(sound, sound[Frame:])
	copy(sound[context:], frame)
	outputs, err := d.session.Run(map[string]*onnx.Tensor{"input": d.sound, "state": d.state, "sr": d.rate}, "output", "stateN")
	if err != nil {
		return 0, err
	}
	defer onnx.CloseAll(outputs[0], d.state)
	d.state = outputs[1]
	return onnx.Data[float32](outputs[0])[0], nil
}

// Reset starts a new stream.
func (d *Detector) Reset() {
	clear(onnx.Data[float32](d.sound))
	clear(onnx.Data[float32](d.state))
}

// Close frees the model.
func (d *Detector) Close() {
	onnx.CloseAll(d.sound, d.state, d.rate)
	d.session.Close()
}
