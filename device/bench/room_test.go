// Package bench measures the real binary. Run it with `make bench`; docs/performance.md gives the method.
package bench

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"
	"time"

	"mynah/device/e2e/rig"
	"mynah/hal/halroom"
	"mynah/voice/speaking/speakingtest"
)

const (
	mostMemory = 300e6 // bytes
	idleSpell  = 20 * time.Second
	audible    = 330 // 40 dB below full scale
)

// None of these falls due while the benchmark runs, and none draws a question.
var commands = []string{
	"What time is it?",
	"Set a timer for forty minutes.",
	"How much time is left?",
	"Add ten minutes to the timer.",
	"Pause the timer.",
	"Resume the timer.",
	"Cancel the timer.",
	"Set a pasta timer for two hours.",
	"Cancel the pasta timer.",
	"What day is it?",
	"Remind me in three hours to water the plants.",
	"What are my reminders?",
	"Add milk to the shopping list.",
	"What is on the shopping list?",
	"Set a looping reminder for thirty minutes saying have you done the dishes until I say doing the dishes.",
	"Doing the dishes.",
	"Run loop one.",
	"Stop loop one.",
	"Remind me in five hours to call the dentist about the appointment.",
	"What did I miss?",
}

const chatter = "We went down to the harbour after lunch, and the boats were all coming in at once. " +
	"Your sister wanted to stay and watch, but it had started to rain, so we took the early bus home and made some soup."

const longReminder = "remind me in %d hours to ring the surgery about the repeat prescription, collect the parcel from the " +
	"neighbours at number twelve, and ask whether the school needs the costume by Thursday or by Friday"

func report(name, format string, args ...any) {
	fmt.Printf("%-52s "+format+"\n", append([]any{name}, args...)...)
}

// BenchmarkRoom takes all its figures from one process, so the peak of memory comes on top of all that went before.
func BenchmarkRoom(b *testing.B) {
	var spoken [][]int16
	for _, command := range commands {
		spoken = append(spoken, speakingtest.Say(b, "Hey Jarvis, "+command))
	}
	talk := speakingtest.Say(b, chatter)
	room, home := halroom.Start(b), rig.NewHome(b)

	began := time.Now()
	speaker := home.StartIn(room)
	family := process(speaker.PID())
	report("Start-up", "%.2f s (%.2f s of CPU)", time.Since(began).Seconds(), family.cpu().Seconds())
	peak := family.watchMemory(b.Context())
	speaker.TellTime()

	share := func(during func()) string {
		began, used, own := time.Now(), family.cpu(), family.ownCPU()
		during()
		percent := 100 / time.Since(began).Seconds()
		return fmt.Sprintf("%.1f%% of a core (%.1f%% without children)", percent*(family.cpu()-used).Seconds(), percent*(family.ownCPU()-own).Seconds())
	}
	report("Idle CPU, quiet room", "%s", share(func() { time.Sleep(idleSpell) }))
	report("Idle CPU, people talking", "%s", share(func() { rig.Talk(room, slices.Concat(talk, talk)) }))
	report("Idle memory", "%.0f MB", family.memory("VmRSS")/1e6)
	if speaker.Count("(listening)") > 0 {
		b.Error("the talk woke it, so it was not idle")
	}

	recording := room.Record(halroom.Mic)
	var waits []time.Duration
	for _, speech := range spoken {
		speech = withoutTail(speech)
		mark := len(recording.Samples())
		rig.Talk(room, speech)
		speaker.Await(rig.ReplyEnded)
		if wait, clean := waitAfter(speech, recording.Samples()[mark:]); clean {
			waits = append(waits, wait)
		}
	}
	if len(waits) < len(spoken)*3/4 {
		b.Fatalf("only %d of %d commands ended in the clear: the speaker talked over the rest", len(waits), len(spoken))
	}
	slices.Sort(waits)
	report("End of speech to first word", "median %d ms, p95 %d ms, of %d commands",
		waits[len(waits)/2].Milliseconds(), waits[(len(waits)*95+99)/100-1].Milliseconds(), len(waits))

	for hours := 6; hours < 9; hours++ {
		speaker.Say(fmt.Sprintf(longReminder, hours))
		speaker.Await(rig.ReplyEnded)
	}
	rig.Talk(room, speakingtest.Say(b, "Hey Jarvis, what are my reminders?"))
	speaker.Await(`Mynah: .*surgery.*surgery`)
	began = time.Now()
	speaker.Await(rig.ReplyEnded)
	most := peak()
	report(fmt.Sprintf("Peak memory, through a reply of %.0f s", time.Since(began).Seconds()),
		"%.0f MB (%.0f MB without children)", most/1e6, family.ownMemory("VmHWM")/1e6)
	if most > mostMemory {
		b.Errorf("the peak of memory is over %.0f MB", mostMemory/1e6)
	}
}

func isAudible(sample int16) bool { return sample > audible || sample < -audible }

// withoutTail ends the speech at its last audible sample.
func withoutTail(speech []int16) []int16 {
	for !isAudible(speech[len(speech)-1]) {
		speech = speech[:len(speech)-1]
	}
	return speech
}

// waitAfter is the silence that follows the speech in a recording of the room, which carries samples unchanged.
// It is not clean if a chime or a reply covered the end of the speech.
func waitAfter(speech, recording []int16) (wait time.Duration, clean bool) {
	raw := func(samples []int16) []byte {
		encoded, _ := binary.Append(nil, binary.LittleEndian, samples) // it fails only for other types
		return encoded
	}
	_, after, found := bytes.Cut(raw(recording), raw(speech[len(speech)-halroom.Rate/20:]))
	// A reply has no chime, so its first sound is its first word.
	silent := slices.IndexFunc(recording[len(recording)-len(after)/2:], isAudible)
	return time.Duration(silent) * time.Second / halroom.Rate, found && silent > halroom.Rate/10
}
