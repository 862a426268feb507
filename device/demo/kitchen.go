package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"mynah/device"
	"mynah/device/settings"
	"mynah/hal"
	"mynah/hal/haltest"
	"mynah/voice/hearing"
	"mynah/voice/models"
	"mynah/voice/sound"
	"mynah/voice/speaking"
)

// A kitchen holds a speaker and a person. After the first error, its steps do nothing.
type kitchen struct {
	out       io.Writer
	err       error
	person    *speaking.Voice
	recording sound.Clip

	config     device.Config
	clock      *haltest.Clock
	microphone *haltest.Microphone
	speaker    *haltest.Speaker
	light      *haltest.Light
	transcript lines
	played     int // how many of the speaker's sounds are in the recording
	switchOff  func() error
}

// lines takes the transcript, which is written a line at a time.
type lines chan string

func (l lines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func newKitchen(speech, folder string, out io.Writer) (*kitchen, error) {
	person, err := speaking.Open(speaking.Config{Dir: speech, Voice: models.TestVoice, Steady: true})
	if err != nil {
		person.Close()
		return nil, fmt.Errorf("the person's voice, which `make demo` installs: %w", err)
	}
	k := &kitchen{
		out: out, person: person, recording: sound.Clip{Rate: hal.SpeakerRate},
		clock:      haltest.NewClock(time.Date(2027, 1, 12, 19, 0, 0, 0, time.UTC)),
		microphone: haltest.NewMicrophone(), speaker: &haltest.Speaker{}, light: &haltest.Light{},
		transcript: make(lines, 100), switchOff: func() error { return nil },
	}
	k.config = device.Config{
		Settings: settings.Settings{
			Wake: hearing.DefaultWakePhrase, Location: time.UTC,
			Data: filepath.Join(folder, "data"), Cache: filepath.Join(folder, "cache"),
		},
		Speech: speech, Out: k.transcript, Transcript: true,
		Parts: device.Parts{Clock: k.clock, Microphone: k.microphone, Speaker: k.speaker, Button: haltest.NewButton(), Light: k.light},
	}
	k.switchOn()
	return k, nil
}

func (k *kitchen) switchOn() {
	var speaker *device.Device
	if speaker, k.err = device.Open(k.config); k.err != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- speaker.Run(ctx) }()
	k.switchOff = sync.OnceValue(func() error {
		cancel()
		return <-ended
	})
}

func (k *kitchen) close() error {
	k.person.Close()
	return errors.Join(k.err, k.switchOff())
}

func (k *kitchen) record(samples []int16) {
	k.recording.Samples = slices.Concat(k.recording.Samples, samples, make([]int16, hal.SpeakerRate*3/4))
}

func (k *kitchen) narrate(text string) { fmt.Fprintf(k.out, "\n          %s\n", text) }

func (k *kitchen) say(text string) {
	if k.err != nil {
		return
	}
	clip := sound.Clip{Rate: speaking.SampleRate}
	k.err = k.person.Speak(context.Background(), text, func(chunk []int16) error {
		clip.Samples = append(clip.Samples, chunk...)
		return nil
	})
	k.record(clip.Samples)
	quiet := make([]int16, hal.MicrophoneRate)
	k.microphone.Hear(slices.Concat(quiet[:len(quiet)/2], sound.Resample(clip, hal.MicrophoneRate).Samples, quiet))
}

// expect prints the transcript up to the speaker's next words, checks them, and records their sound.
func (k *kitchen) expect(want string) {
	var said string
	k.await(fmt.Sprintf("the words %q", want), func() (spoke bool) {
		select {
		case line := <-k.transcript:
			fmt.Fprint(k.out, line)
			_, said, spoke = strings.Cut(line, "Mynah:")
		default:
		}
		return spoke
	})
	if said = strings.TrimSpace(said); k.err == nil && !strings.EqualFold(said, want) {
		k.err = fmt.Errorf("it said %q, and not %q", said, want)
	}
	k.await("the sound of those words", func() bool {
		sounds := k.speaker.Sounds()
		if len(sounds) == k.played || !sounds[k.played].Ended {
			return false
		}
		samples := sounds[k.played].Samples
		k.played++
		k.record(samples)
		return len(samples) > 3*hal.SpeakerRate/2 // a chime alone is shorter
	})
	k.await("the end of its turn", func() bool { return k.shown() != hal.LightSpeaking })
}

func (k *kitchen) shown() hal.LightState {
	shown := append([]hal.LightState{hal.LightIdle}, k.light.Shown()...)
	return shown[len(shown)-1]
}

func (k *kitchen) awaitOpenMicrophone() {
	k.await("the microphone to open", func() bool { return k.shown() == hal.LightListening })
}

// expectSilence outwaits the speaker, which looks at its clock every second.
func (k *kitchen) expectSilence() {
	if k.err != nil {
		return
	}
	select {
	case line := <-k.transcript:
		k.err = fmt.Errorf("it went on: %s", line)
	case <-time.After(3 * time.Second / 2):
	}
}

func (k *kitchen) pass(length time.Duration, narration string) {
	if k.err == nil {
		k.narrate(narration)
		k.clock.Advance(length)
	}
}

// pullPlug starts the speaker again from a copy of its disk taken as it ran, so a tidy shutdown saves nothing.
func (k *kitchen) pullPlug(off time.Duration, narration string) {
	if k.err != nil {
		return
	}
	k.narrate(narration)
	before := k.config.Settings.Data
	k.config.Settings.Data += "-after"
	copied := os.CopyFS(k.config.Settings.Data, os.DirFS(before))
	if k.err = errors.Join(copied, k.switchOff()); k.err != nil {
		return
	}
	k.clock.Reboot(k.clock.Read().Wall.Add(off), true)
	k.switchOn()
}

func (k *kitchen) await(what string, happened func() bool) {
	limit := time.After(time.Minute)
	for k.err == nil && !happened() {
		select {
		case <-limit:
			k.err = fmt.Errorf("waited in vain for %s", what)
		case <-time.After(10 * time.Millisecond):
		}
	}
}
