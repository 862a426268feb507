package wakeword

import (
	"fmt"
	"unsafe"

	"github.com/ebitengine/purego"
)

// An interpreter runs one TensorFlow Lite model whose first input and first output are arrays of bytes.
type interpreter struct {
	handle        uintptr
	input, output []byte // the library's own memory

	invoke  uintptr
	destroy func(handle uintptr)
}

func openInterpreter(libraryPath, modelPath string) (*interpreter, error) {
	library, err := purego.Dlopen(libraryPath, purego.RTLD_NOW|purego.RTLD_LOCAL)
	if err != nil {
		return nil, fmt.Errorf("loading TensorFlow Lite: %w", err)
	}
	var (
		in                interpreter
		loadModel         func(path string) uintptr
		deleteModel       func(model uintptr)
		create            func(model, options uintptr) uintptr
		allocate          func(handle uintptr) int32
		inputAt, outputAt func(handle uintptr, index int32) uintptr
		data              func(tensor uintptr) *byte
		size              func(tensor uintptr) uintptr
	)
	for name, function := range map[string]any{
		"TfLiteModelCreateFromFile":        &loadModel,
		"TfLiteModelDelete":                &deleteModel,
		"TfLiteInterpreterCreate":          &create,
		"TfLiteInterpreterDelete":          &in.destroy,
		"TfLiteInterpreterAllocateTensors": &allocate,
		"TfLiteInterpreterGetInputTensor":  &inputAt,
		"TfLiteInterpreterGetOutputTensor": &outputAt,
		"TfLiteTensorData":                 &data,
		"TfLiteTensorByteSize":             &size,
	} {
		address, err := purego.Dlsym(library, name)
		if err != nil {
			return nil, fmt.Errorf("loading TensorFlow Lite: %w", err)
		}
		purego.RegisterFunc(function, address)
	}
	if in.invoke, err = purego.Dlsym(library, "TfLiteInterpreterInvoke"); err != nil {
		return nil, fmt.Errorf("loading TensorFlow Lite: %w", err)
	}

	model := loadModel(modelPath)
	if model == 0 {
		return nil, fmt.Errorf("%s is missing or is not a TensorFlow Lite model", modelPath)
	}
	defer deleteModel(model) // the interpreter keeps its own reference
	if in.handle = create(model, 0); in.handle == 0 || allocate(in.handle) != 0 {
		in.close()
		return nil, fmt.Errorf("TensorFlow Lite cannot run %s", modelPath)
	}
	bytesOf := func(tensor uintptr) []byte { return unsafe.Slice(data(tensor), size(tensor)) }
	in.input, in.output = bytesOf(inputAt(in.handle, 0)), bytesOf(outputAt(in.handle, 0))
	return &in, nil
}

func (in *interpreter) run() error {
	if status, _, _ := purego.SyscallN(in.invoke, in.handle); int32(status) != 0 {
		return fmt.Errorf("the wake model failed with TensorFlow Lite status %d", int32(status))
	}
	return nil
}

func (in *interpreter) close() {
	if in.handle != 0 {
		in.destroy(in.handle)
	}
	in.handle, in.input, in.output = 0, nil, nil
}
