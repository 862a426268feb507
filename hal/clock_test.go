package hal

import (
	"testing"
	"testing/fstest"
)

func TestWhenTheTimeIsTrusted(t *testing.T) {
	const rtc = "sys/class/rtc/rtc0/date"
	for name, c := range map[string]struct {
		root         fstest.MapFS
		kernel, want bool
	}{
		"a board after a power cut": {nil, false, false},
		"the kernel says so":        {nil, true, true},
		"timesyncd says so":         {fstest.MapFS{"run/systemd/timesync/synchronized": {}}, false, true},
		"a real-time clock":         {fstest.MapFS{rtc: {Data: []byte("2027-01-12\n")}}, false, true},
		"one with no battery":       {fstest.MapFS{rtc: {Data: []byte("1970-01-01\n")}}, false, false},
	} {
		clock := newSystemClock(c.root, func() bool { return c.kernel })
		if got := clock.Read(); got.Trusted != c.want || got.Boot == "" {
			t.Errorf("%s: got %+v", name, got)
		}
		if c.kernel = false; clock.Read().Trusted != c.want {
			t.Errorf("%s: trust changed when the network left", name)
		}
	}
}

func TestTwoClocksAgreeOnTheBoot(t *testing.T) {
	first, second := SystemClock().Read(), SystemClock().Read()
	if first.Boot != second.Boot || first.Uptime <= 0 || second.Uptime < first.Uptime {
		t.Errorf("got %+v, then %+v", first, second)
	}
}
