package main

import (
	"os"
	"runtime/debug"
	"syscall"
)

// keepMemoryLow takes about 25 MB off the speaker's peak. The C library gives each thread a heap that holds on
// to what the models free, and takes its limit only as a process starts, so the process starts again with it.
func keepMemoryLow() {
	const heaps = "MALLOC_ARENA_MAX"
	if self, err := os.Executable(); err == nil && os.Getenv(heaps) == "" {
		_ = syscall.Exec(self, os.Args, append(os.Environ(), heaps+"=1")) // if it fails, the speaker only takes more memory
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(30)
	}
}
