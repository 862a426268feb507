// Package sound reads, writes, resamples and synthesises clips of mono sound.
package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"time"

	"github.com/gabriel-vasile/mimetype"
)

// A Clip is mono sound.
type Clip struct {
	Rate    int // samples a second
	Samples []int16
}

// Duration is how long the clip plays.
func (c Clip) Duration() time.Duration { return duration(len(c.Samples), c.Rate) }

func duration(samples, rate int) time.Duration {
	return time.Duration(samples) * time.Second / time.Duration(max(rate, 1))
}

// Limits bound what Decode takes. Both must be set.
type Limits struct {
	Bytes  int64
	Length time.Duration
}

func (l Limits) checkLength(samples, rate int) error {
	if length := duration(samples, rate); length > l.Length {
		return fmt.Errorf("the sound is too long: it lasts %v and the limit is %v", length.Round(time.Millisecond), l.Length)
	}
	if samples == 0 {
		return errors.New("the file holds no sound")
	}
	return nil
}

// DecodeFile is Decode for a file, which its errors name.
func DecodeFile(path string, limits Limits) (Clip, error) {
	f, err := os.Open(path)
	if err != nil {
		return Clip{}, err
	}
	defer f.Close()
	clip, err := Decode(f, limits)
	if err != nil {
		return Clip{}, fmt.Errorf("%s: %w", path, err)
	}
	return clip, nil
}

// Decode reads a WAV or MP3 file, told apart by content, at its own rate with its channels averaged.
func Decode(r io.Reader, limits Limits) (Clip, error) {
	data, err := io.ReadAll(io.LimitReader(r, limits.Bytes+1))
	switch {
	case err != nil:
		return Clip{}, err
	case len(data) == 0:
		return Clip{}, errors.New("the file is empty")
	case int64(len(data)) > limits.Bytes:
		return Clip{}, fmt.Errorf("the file is too big: the limit is %.4g MiB", float64(limits.Bytes)/(1<<20))
	}
	data = skipID3(data)
	if len(data) >= 12 && bytes.HasPrefix(data, []byte("RIFF")) && string(data[8:12]) == "WAVE" {
		return decodeWAV(data[12:], limits)
	}
	kind := mimetype.Detect(data)
	// An MP3 cut from a stream begins with nothing recognisable.
	if kind.Is("audio/mpeg") || kind.Is("application/octet-stream") || kind.Is("audio/wav") || len(data) == 0 {
		return decodeMP3(data, limits)
	}
	return Clip{}, fmt.Errorf("this is %s, not WAV or MP3: save the sound as one of those", formatName(kind))
}

func formatName(kind *mimetype.MIME) string {
	switch extension := strings.TrimPrefix(kind.Extension(), "."); extension {
	case "":
		return kind.String()
	case "txt":
		return "text"
	case "oga", "ogg", "ogv", "opus":
		return "Ogg"
	case "mp4", "m4a":
		return "M4A or MP4"
	default:
		return strings.ToUpper(extension)
	}
}

// toSample rounds and clips a value on the scale of 16-bit samples.
func toSample(value float64) int16 {
	if math.IsNaN(value) {
		return 0
	}
	return int16(math.Round(max(math.MinInt16, min(math.MaxInt16, value))))
}
