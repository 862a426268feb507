package hal

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func steady(value int16, periods int) []int16 {
	return slices.Repeat([]int16{value}, periods*periodSamples)
}

func next(m *mixer) []int16 {
	var out [periodSamples]int16
	m.mix(&out)
	return out[:]
}

func hasEnded(s *stream) bool {
	select {
	case <-s.ended:
		return true
	default:
		return false
	}
}

func TestAStreamAloneIsUntouched(t *testing.T) {
	m := newMixer(2)
	s := m.add(1)
	chunk := []int16{math.MinInt16, -1}
	must(t, s.Write(chunk))
	chunk[0], chunk[1] = 1, math.MaxInt16
	must(t, s.Write(chunk))
	if got := next(m)[:5]; !slices.Equal(got, []int16{math.MinInt16, -1, 1, math.MaxInt16, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestGainsAndVolumeMultiply(t *testing.T) {
	for volume, want := range map[int]int16{100: 2000, 150: 2000, 50: 500, 10: 20, 0: 0, -5: 0} {
		m := newMixer(2)
		m.SetVolume(volume)
		must(t, m.add(1).Write(steady(1000, 1)))
		must(t, m.add(0.25).Write(steady(4000, 1)))
		if got := next(m)[0]; got != want {
			t.Errorf("volume %d: got %d, want %d", volume, got, want)
		}
	}
}

func TestALoudSumKeepsItsShapeAndRecovers(t *testing.T) {
	m := newMixer(2)
	for range 2 {
		must(t, m.add(1).Write(slices.Concat([]int16{-32768, 16384}, steady(100, 40))))
	}
	if got := next(m)[:3]; !slices.Equal(got, []int16{-32768, 16384, 100}) {
		t.Errorf("got %v", got)
	}
	for range 30 {
		next(m)
	}
	if got := next(m)[0]; got != 200 {
		t.Errorf("after the peak: got %d", got)
	}
}

func TestASoundEndsAfterTheLatencyAndIsHeardLonger(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMixer(3)
		s, longer := m.add(1), m.add(1)
		must(t, s.Write(steady(5, 1)))
		must(t, longer.Write(steady(0, 50)))
		s.Close()
		if m.Sounding() || s.Write(nil) == nil {
			t.Error("sounding before any mix, or a closed stream took a write")
		}
		for range 3 {
			next(m)
			time.Sleep(time.Minute) // a device that stands still plays nothing
			if hasEnded(s) || !m.Sounding() {
				t.Fatal("the sound ended while it was on its way")
			}
		}
		next(m)
		must(t, s.Wait(t.Context()))
		if !m.Sounding() {
			t.Error("no time was left for the echo")
		}
		time.Sleep(echoTime)
		if m.Sounding() || hasEnded(longer) {
			t.Error("silence counts as sound, or the wrong stream ended")
		}
	})
}

func TestAWriterWaitsForRoomOrForTheEnd(t *testing.T) {
	lost := errors.New("lost")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, c := range map[string]struct {
		act  func(*mixer, *stream)
		want error
	}{
		"played":    {func(m *mixer, _ *stream) { next(m) }, nil},
		"stopped":   {func(_ *mixer, s *stream) { s.Stop() }, ErrStopped},
		"given up":  {func(_ *mixer, s *stream) { _ = s.Wait(cancelled) }, ErrStopped},
		"unplugged": {func(m *mixer, _ *stream) { m.endAll(lost) }, lost},
	} {
		synctest.Test(t, func(t *testing.T) {
			m := newMixer(2)
			s := m.add(1)
			must(t, s.Write(steady(9, 5*periodsPerSecond+1)))
			wrote := make(chan error, 1)
			go func() { wrote <- s.Write(steady(9, 1)) }()
			if synctest.Wait(); len(wrote) > 0 {
				t.Fatalf("%s: a full stream took more", name)
			}
			c.act(m, s)
			if err := <-wrote; !errors.Is(err, c.want) {
				t.Errorf("%s: write gave %v", name, err)
			}
			if c.want != nil && (!errors.Is(s.Wait(t.Context()), c.want) || next(m)[0] != 0) {
				t.Errorf("%s: the stream plays on", name)
			}
		})
	}
}
