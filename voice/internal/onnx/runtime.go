// Package onnx runs models with ONNX Runtime, which it calls without cgo.
//
// Call Load once, then Open a Session for each model. Sessions and tensors live outside Go's heap, so each must be
// closed. Different sessions may run on different goroutines at once.
package onnx

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"
)

const (
	apiVersion   = 21
	logFatalOnly = 4 // errors come back as values, and need not be printed as well
)

// A function is a position in the OrtApi table of onnxruntime_c_api.h. Every argument of those below is a pointer, an
// int or a size_t, so each fits one register on 32-bit ARM too.
type function int

const (
	getErrorMessage                function = 2
	createEnv                      function = 3
	disableTelemetryEvents         function = 6
	createSession                  function = 7
	run                            function = 9
	createSessionOptions           function = 10
	disableMemPattern              function = 17
	disableCPUMemArena             function = 19
	setIntraOpNumThreads           function = 24
	createTensorAsOrtValue         function = 48
	getTensorMutableData           function = 51
	getTensorElementType           function = 60
	getDimensionsCount             function = 61
	getDimensions                  function = 62
	getTensorTypeAndShape          function = 65
	getAllocatorWithDefaultOptions function = 78
	releaseStatus                  function = 93
	releaseSession                 function = 95
	releaseValue                   function = 96
	releaseTensorTypeAndShapeInfo  function = 99
	releaseSessionOptions          function = 100
	addSessionConfigEntry          function = 130
)

type functionTable [addSessionConfigEntry + 1]uintptr

// The library allows one environment a process. Load sets these once, holding loading.
var (
	loading      sync.Mutex
	functions    *functionTable
	environment  uintptr
	allocator    uintptr
	errorMessage func(status uintptr) string
)

// Load loads the library at path. Once it has succeeded, later calls do nothing.
func Load(path string) error {
	loading.Lock()
	defer loading.Unlock()
	if environment != 0 {
		return nil
	}
	if err := load(path); err != nil {
		return fmt.Errorf("loading ONNX Runtime: %w", err)
	}
	return nil
}

func load(path string) error {
	// Some builds report usage to their maker unless this is set before they are loaded.
	if err := os.Setenv("ORT_DISABLE_TELEMETRY", "1"); err != nil {
		return err
	}
	library, err := purego.Dlopen(path, purego.RTLD_NOW|purego.RTLD_LOCAL)
	if err != nil {
		return err
	}
	entry, err := purego.Dlsym(library, "OrtGetApiBase")
	if err != nil {
		return err
	}
	var getBase func() *struct{ getAPI uintptr }
	var getAPI func(version uint32) *functionTable
	purego.RegisterFunc(&getBase, entry)
	purego.RegisterFunc(&getAPI, getBase().getAPI)
	if functions = getAPI(apiVersion); functions == nil {
		return fmt.Errorf("%s is older than version 1.%d", path, apiVersion)
	}
	purego.RegisterFunc(&errorMessage, functions[getErrorMessage])
	if err := getAllocatorWithDefaultOptions.call(uintptr(unsafe.Pointer(&allocator))); err != nil {
		return err
	}
	err = createEnv.call(logFatalOnly, uintptr(unsafe.Pointer(cString("mynah"))), uintptr(unsafe.Pointer(&environment)))
	if err != nil {
		return err
	}
	return disableTelemetryEvents.call(environment)
}

// call runs a function that returns a status. Go pointers must be converted in the argument list itself, where the
// directive keeps them alive and in place.
//
//go:uintptrescapes
func (f function) call(args ...uintptr) error {
	status, _, _ := purego.SyscallN(functions[f], args...)
	if status == 0 {
		return nil
	}
	defer releaseStatus.release(status)
	return errors.New(errorMessage(status))
}

func (f function) release(handle uintptr) { purego.SyscallN(functions[f], handle) }

func cString(s string) *byte { return &append([]byte(s), 0)[0] }

var mallocTrim = sync.OnceValue(func() uintptr {
	address, _ := purego.Dlsym(purego.RTLD_DEFAULT, "malloc_trim") // only glibc has it
	return address
})

// Trim hands the memory that the C library has freed back to the system. It is worth calling after a large job.
func Trim() {
	if address := mallocTrim(); address != 0 {
		purego.SyscallN(address, 0)
	}
}
