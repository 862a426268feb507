package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	boards "mynah/board-configs"
)

// cHeap tells the C library to keep one heap, since each thread's would hold on to what the models free, and to map
// large blocks on their own, where they leave no holes.
var cHeap = []string{"MALLOC_ARENA_MAX=1", "MALLOC_MMAP_THRESHOLD_=262144", "MALLOC_TRIM_THRESHOLD_=33554432"}

// sleepSlack lets sleeps last a little longer, or Go's monitor thread would wake ten times for each piece of sound.
const sleepSlack = 2 * time.Millisecond

// Only the first thread has the signal that ends a speaker with its launcher, and starting again from another would lose it.
func init() { runtime.LockOSThread() }

// startFrugally starts the process again with both, which its threads take only from a start. If that fails, the
// speaker only costs more.
func startFrugally() {
	if self, err := os.Executable(); err == nil && os.Getenv("MALLOC_ARENA_MAX") == "" {
		_ = unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(sleepSlack), 0, 0, 0)
		_ = syscall.Exec(self, os.Args, append(os.Environ(), cHeap...))
	}
}

// collectOften spends a little time on garbage to save memory, unless the board has plenty.
func collectOften(speech boards.Speech) {
	if os.Getenv("GOGC") == "" && !speech.Roomy() {
		debug.SetGCPercent(30)
	}
}
