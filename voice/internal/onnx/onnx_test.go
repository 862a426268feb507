package onnx_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mynah/voice/internal/onnx"
	"mynah/voice/models/modelstest"
)

func openDetector(t *testing.T) *onnx.Session {
	t.Helper()
	dir := modelstest.Dir(t)
	if err := onnx.Load(filepath.Join(dir, "lib", "libonnxruntime.so")); err != nil {
		t.Fatal(err)
	}
	session, err := onnx.Open(filepath.Join(dir, "vad", "silero.onnx"), 1)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	return session
}

func TestTelemetryIsOff(t *testing.T) {
	openDetector(t)
	if got := os.Getenv("ORT_DISABLE_TELEMETRY"); got != "1" {
		t.Errorf("ORT_DISABLE_TELEMETRY is %q", got)
	}
}

func TestTensorsKeepTheirValuesAndShape(t *testing.T) {
	openDetector(t)
	numbers, flags, empty := onnx.NewTensor([]int64{1 << 40, -2}, 2, 1), onnx.NewTensor([]bool{true}), onnx.NewTensor([]float32{}, 3, 0)
	defer onnx.CloseAll(numbers, flags, empty, numbers, nil)
	if got := onnx.Data[int64](numbers); !slices.Equal(got, []int64{1 << 40, -2}) || !slices.Equal(numbers.Shape(), []int{2, 1}) {
		t.Errorf("got %v of shape %v", got, numbers.Shape())
	}
	if got := onnx.Data[bool](flags); !slices.Equal(got, []bool{true}) || len(flags.Shape()) != 0 {
		t.Errorf("got %v of shape %v", got, flags.Shape())
	}
	if got := onnx.Data[float32](empty); len(got) != 0 || !slices.Equal(empty.Shape(), []int{3, 0}) {
		t.Errorf("got %v of shape %v", got, empty.Shape())
	}
}

func TestAnOutputCanBeTheNextInput(t *testing.T) {
	session := openDetector(t)
	sound, rate := onnx.NewTensor(make([]float32, 576), 1, 576), onnx.NewTensor([]int64{16000})
	state := onnx.NewTensor(make([]float32, 256), 2, 1, 128)
	defer onnx.CloseAll(sound, rate, state)
	var chances []float32
	for range 2 {
		outputs, err := session.Run(map[string]*onnx.Tensor{"input": sound, "state": state, "sr": rate}, "output", "stateN")
		if err != nil {
			t.Fatal(err)
		}
		defer onnx.CloseAll(outputs...)
		chances, state = append(chances, onnx.Data[float32](outputs[0])[0]), outputs[1]
	}
	if chances[0] == chances[1] || slices.Min(chances) <= 0 || slices.Max(chances) > 0.1 {
		t.Errorf("two frames of silence are speech with the chances %v, want small and different ones", chances)
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	session := openDetector(t)
	_, missingModel := onnx.Open(filepath.Join(t.TempDir(), "absent.onnx"), 1)
	_, wrongOutput := session.Run(nil, "loudness")
	_, nilInput := session.Run(map[string]*onnx.Tensor{"state": nil}, "output")
	session.Close()
	_, closed := session.Run(nil, "output")
	for cause, err := range map[string]error{"absent.onnx": missingModel, "loudness": wrongOutput, `"state"`: nilInput, "closed": closed} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("the error %v does not name %s", err, cause)
		}
	}
}
