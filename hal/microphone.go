package hal

import (
	"encoding/binary"
	"io"
	"os"
	"os/exec"
	"time"
)

const (
	// MicrophoneRate is the samples a second in every frame.
	MicrophoneRate = 16000
	// FrameSamples is the length of a frame: 20 ms.
	FrameSamples = MicrophoneRate / periodsPerSecond

	waitingFrames = 3 * periodsPerSecond
)

// Microphone hears the room.
type Microphone interface {
	// Frames delivers mono sound, which the receiver may keep. Once three
	// seconds wait unread, the oldest are dropped. While the device is away
	// nothing comes; the channel is never closed.
	Frames() <-chan []int16
	Close()
}

// MicrophoneConfig says what to capture.
type MicrophoneConfig struct {
	Device   string // an ALSA name; empty for none
	Channels int    // how many to ask the device for; with 0 or 1, ALSA averages them
	Channel  int    // the one to keep, from 0
}

type alsaMicrophone struct {
	worker
	frames          chan []int16
	raw             []byte
	stride, channel int
}

// OpenMicrophone captures through arecord, which is restarted when it dies or stalls.
func OpenMicrophone(config MicrophoneConfig, report Report) Microphone {
	channels := max(1, config.Channels)
	m := &alsaMicrophone{
		frames: make(chan []int16, waitingFrames),
		raw:    make([]byte, 2*channels*FrameSamples),
		stride: channels, channel: config.Channel,
	}
	child := &alsaChild{
		reporter: reporter{part: "microphone", report: report},
		program:  "arecord", device: config.Device, flag: "--mic",
		rate: MicrophoneRate, channels: channels,
		buffer:  500 * time.Millisecond, // in capture a long buffer adds no delay
		connect: pipeFrom, move: m.capture,
	}
	switch {
	case config.Device == "":
		child.set(Skipped, notOnBoard)
	case config.Channel < 0 || config.Channel >= channels:
		child.set(Failed, "the channel to keep is not among those captured")
	default:
		m.start(child.supervise)
	}
	return m
}

func (m *alsaMicrophone) Frames() <-chan []int16 { return m.frames }

func pipeFrom(cmd *exec.Cmd) (ours, theirs *os.File, err error) {
	ours, theirs, err = os.Pipe()
	cmd.Stdout = theirs
	return ours, theirs, err
}

func (m *alsaMicrophone) capture(pipe *os.File, _ int) error {
	if _, err := io.ReadFull(pipe, m.raw); err != nil {
		return err
	}
	frame := make([]int16, FrameSamples)
	for i := range frame {
		frame[i] = int16(binary.LittleEndian.Uint16(m.raw[2*(i*m.stride+m.channel):]))
	}
	offer(m.frames, frame)
	return nil
}
