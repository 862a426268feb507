package device_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"mynah/device"
	"mynah/device/settings"
	"mynah/hal"
	"mynah/hal/haltest"
)

// online is a speaker that talks to local servers, so it cannot live in a synctest bubble.
type online struct {
	*device.Device
	microphone *haltest.Microphone
	button     *haltest.Button
	speaker    *haltest.Speaker
	typed      chan hal.Line
	printed    chan string
	stop       func()
}

func runOnline(t *testing.T, set settings.Settings, speech string) *online {
	o := &online{
		microphone: haltest.NewMicrophone(), button: haltest.NewButton(), speaker: &haltest.Speaker{},
		typed: make(chan hal.Line), printed: make(chan string, 100),
	}
	set.Name, set.Wake, set.Cache, set.Location = "kitchen", "hey jarvis", t.TempDir(), time.UTC
	var err error
	o.Device, err = device.Open(device.Config{Settings: set, Speech: speech, Out: o, Transcript: true, Parts: device.Parts{
		Clock: haltest.NewClock(time.Date(2027, 1, 12, 10, 0, 0, 0, time.UTC)), Microphone: o.microphone,
		Speaker: o.speaker, Button: o.button, Light: &haltest.Light{}, Typed: o.typed,
	}})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- o.Run(ctx) }()
	o.stop = func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	}
	return o
}

func (o *online) Write(line []byte) (int, error) {
	o.printed <- string(line)
	return len(line), nil
}

func (o *online) enter(texts ...string) {
	for _, text := range texts {
		o.typed <- hal.Line{Text: text}
	}
}

// await passes over printed lines up to one that holds the text. If none comes, the test times out.
func (o *online) await(want string) {
	for line := range o.printed {
		if strings.Contains(line, want) {
			return
		}
	}
}
