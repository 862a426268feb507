package hal

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sys/unix"
	"periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/gpio/gpiotest"
	"periph.io/x/conn/v3/spi"
	"periph.io/x/conn/v3/spi/spireg"
	"periph.io/x/conn/v3/spi/spitest"
)

// statuses collects what a part reports.
type statuses chan Status

func newStatuses() statuses             { return make(statuses, 100) }
func (s statuses) report(status Status) { s <- status }

func (s statuses) want(t testing.TB, state State, reason string) {
	t.Helper()
	select {
	case got := <-s:
		if got.State != state || !strings.Contains(got.String(), reason) {
			t.Fatalf("got %q, want %s with %q", got, state, reason)
		}
	case <-time.After(30 * time.Second):
		t.Fatalf("never %s", state)
	}
}

func attachedButton(t *testing.T, line gpio.PinIn, activeLow bool) *gpioButton {
	b := &gpioButton{presses: make(chan struct{}, 10)}
	must(t, b.attach(line, Pin{ActiveLow: activeLow}, func() {}))
	t.Cleanup(b.Close)
	synctest.Wait()
	return b
}

func TestABouncingButtonIsPressedOnce(t *testing.T) {
	for down, pull := range map[gpio.Level]gpio.Pull{gpio.Low: gpio.PullUp, gpio.High: gpio.PullDown} {
		synctest.Test(t, func(t *testing.T) {
			line := &gpiotest.Pin{EdgesChan: make(chan gpio.Level)}
			button := attachedButton(t, line, down == gpio.Low)
			for _, step := range []struct {
				name    string
				edges   []gpio.Level
				presses int
			}{
				{"a glitch", []gpio.Level{down, !down}, 0},
				{"a press", []gpio.Level{down, !down, down, !down, down}, 1},
				{"a glitch while held", []gpio.Level{!down, down}, 1},
				{"the release", []gpio.Level{!down, down, !down}, 1},
				{"another press", []gpio.Level{down}, 2},
			} {
				for _, level := range step.edges {
					line.EdgesChan <- level
					time.Sleep(3 * time.Millisecond)
				}
				time.Sleep(2 * time.Second)
				if got := len(button.Presses()); got != step.presses || line.P != pull {
					t.Fatalf("after %s: %d presses, pull %v", step.name, got, line.P)
				}
			}
		})
	}
}

// brokenLine fails as periph's driver does: waits return at once, and it reads low.
type brokenLine struct {
	gpiotest.Pin
	waits []time.Duration
}

func (l *brokenLine) Read() gpio.Level { return gpio.Level(len(l.waits) == 0) }

func (l *brokenLine) WaitForEdge(timeout time.Duration) bool {
	l.waits = append(l.waits, timeout)
	return false
}

func TestABrokenLineNeitherSpinsNorPresses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		line := &brokenLine{Pin: gpiotest.Pin{EdgesChan: make(chan gpio.Level)}}
		button := attachedButton(t, line, true)
		time.Sleep(10 * time.Second)
		button.Close()
		if len(line.waits) > 25 || slices.Min(line.waits) <= 0 || len(button.Presses()) > 0 {
			t.Errorf("%d presses after waits of %v", len(button.Presses()), line.waits)
		}
	})
}

func TestStandardInputOutlivesPeriph(t *testing.T) {
	before, err := os.Stdin.Stat()
	must(t, err)
	must(t, keepingStdin(func() error { return unix.Close(0) }))
	if after, err := os.Stdin.Stat(); err != nil || !os.SameFile(before, after) {
		t.Errorf("standard input changed: %v", err)
	}
}

func TestAbsentPartsSayWhyAndDoNothing(t *testing.T) {
	seen := newStatuses()
	OpenButton(nil, seen.report).Close()
	seen.want(t, Skipped, "button: skipped, none on this board")
	OpenButton(&Pin{Chip: "no-such-chip"}, seen.report).Close()
	seen.want(t, Failed, "")
	OpenMicrophone(MicrophoneConfig{}, seen.report).Close()
	seen.want(t, Skipped, "none on this board")
	if OpenSpeaker(SpeakerConfig{}, seen.report).Start(1).Wait(t.Context()) == nil {
		t.Error("a sound was heard with no speaker")
	}
	seen.want(t, Skipped, "none on this board")
	light := OpenLight(LightConfig{Kind: "apa102", Port: "SPI99.0"}, seen.report)
	seen.want(t, Failed, "dtparam=spi=on")
	light.Show(LightRinging)
	light.Show(LightIdle)
	light.Close()
}

func TestAPA102OnTheWire(t *testing.T) {
	port := &spitest.Record{}
	must(t, spireg.Register("SPI9.1", nil, -1, func() (spi.PortCloser, error) { return port, nil }))
	defer func() { must(t, spireg.Unregister("SPI9.1")) }()
	must(t, startPeriph())
	synctest.Test(t, func(t *testing.T) {
		seen := newStatuses()
		light := OpenLight(LightConfig{Kind: "apa102", Port: "SPI9.1", Count: 2, Brightness: 5}, seen.report)
		seen.want(t, Loaded, "")
		light.Show(LightListening)
		time.Sleep(time.Hour) // a steady light is written once
		light.Close()
	})
	const dark, blue = "\x00\x00\x00\x00\xe5\x00\x00\x00\xe5\x00\x00\x00\xff", "\x00\x00\x00\x00\xe5\xff\x50\x00\xe5\xff\x50\x00\xff"
	var got []string
	for _, op := range port.Ops {
		got = append(got, string(op.W))
	}
	if !slices.Equal(got, []string{dark, blue, dark}) {
		t.Errorf("wrote %x", got)
	}
}

func animated(t *testing.T, lamp lamp, seen statuses) Light {
	l := &animatedLight{wanted: make(chan LightState, 1)}
	l.start(func(ctx context.Context) { l.animate(ctx, lamp, &reporter{part: "light", report: seen.report}) })
	t.Cleanup(l.Close)
	return l
}

func TestAPlainLEDHasARhythmForEachState(t *testing.T) {
	for state, want := range map[LightState]string{
		LightIdle:      "....................",
		LightListening: "####################",
		LightThinking:  "##..##..##..##..##..",
		LightSpeaking:  "#########.#########.",
		LightRinging:   "#####.....#####.....",
		LightFault:     "#...................",
	} {
		for _, activeLow := range []bool{false, true} {
			synctest.Test(t, func(t *testing.T) {
				line := &gpiotest.Pin{}
				light := animated(t, plainLED(line, Pin{ActiveLow: activeLow}, func() {}), newStatuses())
				got := ""
				for range want {
					light.Show(state)
					time.Sleep(50 * time.Millisecond)
					got += map[bool]string{true: "#", false: "."}[bool(line.Read()) != activeLow]
					time.Sleep(50 * time.Millisecond)
				}
				if light.Close(); got != want || bool(line.Read()) != activeLow {
					t.Errorf("state %d: got %s, want %s, then off", state, got, want)
				}
			})
		}
	}
}

func TestALightThatFailsIsReportedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		seen := newStatuses()
		animated(t, lamp{paint: func(colour) error { return errors.New("bus error") }, release: func() {}}, seen).Show(LightRinging)
		time.Sleep(time.Minute)
		if seen.want(t, Failed, "bus error"); len(seen) > 0 {
			t.Errorf("then %v", <-seen)
		}
	})
}
