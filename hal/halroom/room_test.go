package halroom

import (
	"slices"
	"testing"
)

func ramp(from int16) []int16 {
	samples := make([]int16, Rate/4)
	for i := range samples {
		samples[i] = from + int16(i)
	}
	return samples
}

func holds(clip []int16) func([]int16) bool {
	return func(samples []int16) bool {
		start := slices.Index(samples, clip[0])
		return start >= 0 && slices.Equal(samples[start:min(start+len(clip), len(samples))], clip)
	}
}

func TestEachSpeakerReachesOnlyItsOwnListener(t *testing.T) {
	room := Start(t)
	mic, tap := room.Record(Mic), room.Record(LoneTap)
	inside, outside := ramp(1000), ramp(-9000)
	room.Play(LoneSpeaker, outside)
	room.Play(Speaker, inside)
	if !mic.Wait(patience, holds(inside)) || !tap.Wait(patience, holds(outside)) {
		t.Fatal("a clip did not arrive intact")
	}
	if slices.Min(mic.Samples()) < 0 || slices.Max(tap.Samples()) > 0 {
		t.Error("sound leaked between the room and the lone speaker")
	}
}

func TestStopUnplugsAndRestartPlugsIn(t *testing.T) {
	room := Start(t)
	room.Stop()
	if err := room.alsa("aplay", Speaker).Run(); err == nil {
		t.Error("the speaker opened with no server")
	}
	room.Restart()
	mic := room.Record(Mic)
	room.Play(Speaker, ramp(1))
	if !mic.Wait(patience, holds(ramp(1))) {
		t.Error("nothing came through after the restart")
	}
}
