package onnx

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"unsafe"
)

// A Session is a loaded model.
type Session struct {
	handle uintptr
	name   string
}

// Open loads the model at path, to run on that many threads (at least one). The memory arena and the memory pattern
// are off: either would hold on to the peak of the longest input ever run.
func Open(path string, threads int) (*Session, error) {
	if environment == 0 {
		return nil, errors.New("ONNX Runtime is not loaded")
	}
	var options uintptr
	if err := createSessionOptions.call(uintptr(unsafe.Pointer(&options))); err != nil {
		return nil, err
	}
	defer releaseSessionOptions.release(options)
	defer Trim()

	s := &Session{name: filepath.Base(path)}
	err := errors.Join(
		disableCPUMemArena.call(options),
		disableMemPattern.call(options),
		setIntraOpNumThreads.call(options, uintptr(max(threads, 1))),
		// Spinning threads would burn a core while nothing is being said.
		addSessionConfigEntry.call(options,
			uintptr(unsafe.Pointer(cString("session.intra_op.allow_spinning"))), uintptr(unsafe.Pointer(cString("0")))),
	)
	if err == nil {
		err = createSession.call(environment, uintptr(unsafe.Pointer(cString(path))), options, uintptr(unsafe.Pointer(&s.handle)))
	}
	if err != nil {
		return nil, fmt.Errorf("loading %s: %w", path, err)
	}
	return s, nil
}

// Run computes the named outputs, in that order. The caller closes them, and may first pass them to any session as
// inputs, which copies nothing. The inputs stay the caller's.
func (s *Session) Run(inputs map[string]*Tensor, outputs ...string) ([]*Tensor, error) {
	var pins runtime.Pinner
	defer pins.Unpin()
	pinned := func(name string) *byte {
		text := cString(name)
		pins.Pin(text)
		return text
	}
	inputNames, inputValues := make([]*byte, 0, len(inputs)), make([]uintptr, 0, len(inputs))
	for name, tensor := range inputs {
		if tensor == nil || tensor.handle == 0 {
			return nil, fmt.Errorf("running %s: input %q is missing or closed", s.name, name)
		}
		inputNames, inputValues = append(inputNames, pinned(name)), append(inputValues, tensor.handle)
	}
	outputNames, outputValues := make([]*byte, len(outputs)), make([]uintptr, len(outputs))
	for i, name := range outputs {
		outputNames[i] = pinned(name)
	}
	if s.handle == 0 {
		return nil, fmt.Errorf("running %s: it is closed", s.name)
	}
	err := run.call(s.handle, 0,
		uintptr(unsafe.Pointer(unsafe.SliceData(inputNames))), uintptr(unsafe.Pointer(unsafe.SliceData(inputValues))), uintptr(len(inputs)),
		uintptr(unsafe.Pointer(unsafe.SliceData(outputNames))), uintptr(len(outputs)), uintptr(unsafe.Pointer(unsafe.SliceData(outputValues))))
	if err != nil {
		return nil, fmt.Errorf("running %s: %w", s.name, err)
	}
	results := make([]*Tensor, len(outputs))
	for i, handle := range outputValues {
		results[i] = &Tensor{handle}
	}
	return results, nil
}

// Close frees the model. It does nothing to a nil or closed session.
func (s *Session) Close() {
	if s != nil && s.handle != 0 {
		releaseSession.release(s.handle)
		s.handle = 0
	}
}
