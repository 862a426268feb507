package hal

import (
	"cmp"
	"context"
	"encoding/binary"
	"io"
	"math"
	"os"
	"os/exec"
	"time"

	"mynah/hal/internal/pcm"
)

const (
	// MicrophoneRate is the samples a second in every frame.
	MicrophoneRate = 16000
	// FrameSamples is the length of a frame: 20 ms.
	FrameSamples = MicrophoneRate / periodsPerSecond

	// Waking costs more than listening does, so frames come several at a time.
	capturePeriod = 3 * period
	waitingFrames = 3 * periodsPerSecond
)

// Microphone hears the room.
type Microphone interface {
	// Capture opens the device or closes it, and never waits. It is closed until the first call, and reports
	// its status afresh each time that it is opened. Closing drops the frames that wait.
	Capture(on bool)
	// Frames delivers mono sound, which the receiver may keep. Once three
	// seconds wait unread, the oldest are dropped. While the device is away
	// nothing comes; the channel is never closed.
	Frames() <-chan []int16
	// Loudest is the level of the loudest frame since the last call, in dB below full scale, if any came.
	Loudest() (dB int, measured bool)
	// Hung reports whether the driver itself is stuck. One that is closed, or waits for its device, is not.
	Hung() bool
	Close()
}

// MicrophoneConfig says what to capture.
type MicrophoneConfig struct {
	Device   string    // an ALSA name; empty for none
	Channels int       // how many to ask the device for; with 0 or 1, ALSA averages them
	Channel  int       // the one to keep, from 0
	Rate     int       // to ask the device for, a multiple of 50; with 0, ALSA converts if it must
	GainDB   int       // for a card with no gain of its own
	Mixer    []Control // set when the card is first opened, and when it comes back
}

type alsaMicrophone struct {
	worker
	pulse
	Meter
	wanted chan bool
	frames chan []int16

	raw             []byte
	stride, channel int
	kept            []int16
	convert         *resampler
	gain            float64
}

// OpenMicrophone captures through arecord, which is restarted when it dies or stalls.
func OpenMicrophone(config MicrophoneConfig, report Report) Microphone {
	channels, rate := max(1, config.Channels), cmp.Or(config.Rate, MicrophoneRate)
	m := &alsaMicrophone{
		wanted: make(chan bool, 1), frames: make(chan []int16, waitingFrames),
		raw: make([]byte, 2*channels*rate/periodsPerSecond), stride: channels, channel: config.Channel,
		kept: make([]int16, rate/periodsPerSecond), convert: newResampler(rate, MicrophoneRate),
		gain: math.Pow(10, float64(config.GainDB)/20),
	}
	child := &alsaChild{
		reporter: reporter{part: "microphone", report: report}, pulse: &m.pulse,
		program: "arecord", device: config.Device, flag: "--mic",
		rate: rate, channels: channels, mixer: config.Mixer,
		period:  capturePeriod,
		buffer:  500 * time.Millisecond, // in capture a long buffer adds no delay
		connect: pipeFrom, move: m.capture,
	}
	switch {
	case config.Device == "":
		child.set(Skipped, NotOnBoard)
	case config.Channel < 0 || config.Channel >= channels:
		child.set(Failed, "the channel to keep is not among those captured")
	default:
		m.start(func(ctx context.Context) { m.obey(ctx, child) })
	}
	return m
}

func (m *alsaMicrophone) Capture(on bool)        { offer(m.wanted, on) }
func (m *alsaMicrophone) Frames() <-chan []int16 { return m.frames }

func (m *alsaMicrophone) obey(ctx context.Context, child *alsaChild) {
	var recorder worker
	defer recorder.Close()
	for on := false; ; {
		select {
		case <-ctx.Done():
			return
		case wanted := <-m.wanted:
			if wanted && !on {
				child.state = ""
				recorder.start(child.supervise)
			} else if !wanted {
				recorder.Close()
				drain(m.frames)
			}
			on = wanted
		}
	}
}

func drain(frames <-chan []int16) {
	for {
		select {
		case <-frames:
		default:
			return
		}
	}
}

func pipeFrom(cmd *exec.Cmd) (ours, theirs *os.File, err error) {
	ours, theirs, err = os.Pipe()
	cmd.Stdout = theirs
	return ours, theirs, err
}

func (m *alsaMicrophone) capture(pipe *os.File, _ int) error {
	if _, err := io.ReadFull(pipe, m.raw); err != nil {
		return err
	}
	for i := range m.kept {
		m.kept[i] = int16(binary.LittleEndian.Uint16(m.raw[2*(i*m.stride+m.channel):]))
	}
	frame := make([]int16, FrameSamples)
	for i, sample := range m.convert.next(m.kept) {
		frame[i] = pcm.Clipped(m.gain * float64(sample))
	}
	m.Measure(frame)
	offer(m.frames, frame)
	return nil
}
