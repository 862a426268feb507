package bench

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// A process is read from /proc. One that has ended counts as nothing.
type process int

func (p process) read(file string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p, file))
	return string(text)
}

func (p process) children() (all []process) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", p))
	for _, list := range lists {
		ids, _ := os.ReadFile(list)
		for id := range strings.FieldsSeq(string(ids)) {
			child, _ := strconv.Atoi(id)
			all = append(all, process(child))
		}
	}
	return all
}

// ownCPU is user and system time, with that of the children that have ended.
func (p process) ownCPU() time.Duration {
	const tick = 10 * time.Millisecond
	_, stat, running := strings.Cut(p.read("stat"), ") ")
	if !running {
		return 0
	}
	var total time.Duration
	for _, field := range strings.Fields(stat)[11:15] { // utime, stime, cutime, cstime
		ticks, _ := strconv.Atoi(field)
		total += time.Duration(ticks) * tick
	}
	return total
}

func (p process) cpu() time.Duration {
	total := p.ownCPU()
	for _, child := range p.children() {
		total += child.cpu()
	}
	return total
}

// ownMemory is a field of the process's status, in bytes.
func (p process) ownMemory(field string) float64 {
	var kib float64
	_, rest, _ := strings.Cut(p.read("status"), field+":")
	_, _ = fmt.Sscan(rest, &kib)
	return kib * 1024
}

// memory counts a shared library once for each process that uses it, so it errs on the high side.
func (p process) memory(field string) float64 {
	total := p.ownMemory(field)
	for _, child := range p.children() {
		// Until a child has become its own program, it shows its parent's memory.
		if child.read("comm") != p.read("comm") {
			total += child.ownMemory(field)
		}
	}
	return total
}

// watchMemory returns the highest sum so far of the high-water marks of the process and its children.
// It has to keep looking, since espeak-ng comes and goes.
func (p process) watchMemory(ctx context.Context) (peak func() float64) {
	var most atomic.Int64
	go func() {
		for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
			most.Store(max(most.Load(), int64(p.memory("VmHWM"))))
		}
	}()
	return func() float64 { return float64(most.Load()) }
}
