package core_test

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"mynah/device/internal/core"
	"mynah/device/store"
	"mynah/hal/haltest"
	"mynah/loops"
	"mynah/voice"
)

var benchStart = time.Date(2027, 1, 12, 10, 0, 0, 0, time.UTC)

// A rig is a speaker with many items, none of which is due for a week.
type rig struct {
	clock  *haltest.Clock
	do     func(loops.Command) loops.Result
	tick   func()
	writes func() int
}

// word is a different made-up word for each number.
func word(n int) string {
	const consonants = "bdfgklmnpt"
	return fmt.Sprintf("z%ca%co%ci%cu%ca", consonants[n%10], consonants[n/10%10], consonants[n/100%10], consonants[n/1000%10], consonants[n/10000])
}

// itemNumber makes, of each ten, a loop, a timer, two alarms and six reminders, half of which repeat.
func itemNumber(n int) loops.Command {
	text := []string{"call ", "buy ", "feed ", "check "}[n%4] + word(n)
	when := loops.When{Day: loops.DateOf(benchStart).AddDays(8 + n%300), Time: &loops.TimeOfDay{Hour: n % 24, Minute: n / 24 % 60}}
	repeat := []loops.Repeat{{}, {Period: loops.Daily}, {}, {Period: loops.Weekly, Days: loops.Workdays}}[n%4]
	switch n % 10 {
	case 0:
		return loops.Command{Intent: loops.LoopCreate, Text: text, Phrase: word(n), Interval: loops.MaxLength}
	case 1:
		return loops.Command{Intent: loops.TimerStart, Text: text, Length: loops.MaxLength}
	case 2, 3:
		return loops.Command{Intent: loops.AlarmSet, Text: text, When: when, Repeat: repeat}
	}
	return loops.Command{Intent: loops.ReminderSet, Text: text, When: when, Repeat: repeat}
}

// engineRig is the engine alone. It also gives the records as they stand.
func engineRig(items int) (rig, map[string]store.Change) {
	r := rig{clock: haltest.NewClock(benchStart)}
	state := loops.NewState(loops.Setup{Speaker: "bench", Boot: r.clock.Read().Boot, Language: voice.Language()})
	now := func() loops.Now {
		reading := r.clock.Read()
		return loops.Now{Wall: reading.Wall, Uptime: reading.Uptime, Trusted: true}
	}
	writes := 0
	apply := func(work loops.Work) loops.Work {
		state.Apply(work.Changes)
		writes += len(work.Changes)
		return work
	}
	r.writes = func() int { return writes }
	r.tick = func() {
		for more := true; more; {
			more = apply(state.Tick(now())).More
		}
	}
	r.do = func(cmd loops.Command) loops.Result {
		r.tick()
		defer r.tick()
		return apply(state.Step(now(), cmd)).Result
	}
	r.tick()
	records := map[string]store.Change{}
	for n := range items {
		for _, change := range apply(state.Step(now(), itemNumber(n))).Changes {
			records[change.Key] = store.Change{Key: change.Key, After: change.After}
		}
	}
	return r, records
}

// badgerRig is the way that the speaker takes, with replies and synced writes.
func badgerRig(b *testing.B, items int) rig {
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	disk, err := store.Open(b.TempDir())
	check(err)
	b.Cleanup(func() { check(disk.Close()) })
	r, records := engineRig(items)
	for changes := range slices.Chunk(slices.Collect(maps.Values(records)), 300) {
		check(disk.Commit(benchStart, changes))
	}
	speaker, err := core.Open(disk, r.clock, time.UTC)
	check(err)
	speaker.Resume()
	session := speaker.StartSession()
	r.do = func(cmd loops.Command) loops.Result { return session.Do(cmd).Result }
	r.tick = func() { speaker.Tick() }
	r.writes = speaker.Revision
	return r
}

func eachRig(b *testing.B, measure func(b *testing.B, items int, r rig)) {
	for _, items := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint("engine/", items), func(b *testing.B) {
			r, _ := engineRig(items)
			measure(b, items, r)
		})
		b.Run(fmt.Sprint("badger/", items), func(b *testing.B) {
			measure(b, items, badgerRig(b, items))
		})
	}
}

// round is ten commands that leave as many items as they found. Each round is about other items.
func round(n, items int) []loops.Command {
	old := n * 70 % items
	fresh, loop := loops.Target{Name: word(items + n%100)}, loops.Target{Number: old/10 + 1}
	return []loops.Command{
		{Intent: loops.ReminderSet, Text: "call " + fresh.Name, When: loops.When{Time: &loops.TimeOfDay{Hour: 18}}},
		{Intent: loops.ReminderQuery},
		{Intent: loops.ReminderChange, Target: loops.Target{Name: word(old + 5)}, Shift: time.Minute},
		{Intent: loops.LoopStop, Target: loop},
		{Intent: loops.LoopRun, Target: loop},
		{Intent: loops.TimerPause, Target: loops.Target{Name: word(old + 1)}},
		{Intent: loops.TimerResume},
		{Intent: loops.AlarmCancel, Target: loops.Target{Name: word(old + 2)}},
		{Intent: loops.Undo},
		{Intent: loops.ReminderCancel, Target: fresh},
	}
}

// processorTime is what the process has used so far. Unlike elapsed time, it hardly depends on what else is running.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// timed runs step for as long as the benchmark asks.
func timed(b *testing.B, step func()) {
	runtime.GC()
	before := processorTime()
	for b.Loop() {
		step()
	}
	b.ReportMetric(float64(processorTime()-before)/float64(b.N), "cpu-ns/op")
}

func BenchmarkCommand(b *testing.B) {
	eachRig(b, func(b *testing.B, items int, r rig) {
		var commands []loops.Command
		rounds := 0
		timed(b, func() {
			if len(commands) == 0 {
				commands, rounds = round(rounds, items), rounds+1
			}
			if result := r.do(commands[0]); result.Outcome != loops.Done {
				b.Fatalf("%s: %s", commands[0].Intent, result.Outcome)
			}
			commands = commands[1:]
		})
	})
}

func BenchmarkIdleHour(b *testing.B) {
	eachRig(b, func(b *testing.B, _ int, r rig) {
		writes := r.writes()
		// After the first day the clock stands still, so that nothing falls due however long this runs.
		seconds := 0
		timed(b, func() {
			for range 3600 {
				if seconds++; seconds <= 24*3600 {
					r.clock.Advance(time.Second)
				}
				r.tick()
			}
		})
		if r.writes() != writes {
			b.Fatal("an idle hour wrote to the store")
		}
	})
}
