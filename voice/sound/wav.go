package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

const (
	minRate, maxRate = 4000, 384000
	maxChannels      = 32

	wavInteger, wavFloat, wavExtensible = 1, 3, 0xFFFE

	// A recorder writing to a pipe cannot know the length, and states a huge one.
	unknownLength = 0x7FFF0000
)

var le = binary.LittleEndian

var compressedWAV = map[uint16]string{2: "ADPCM", 6: "A-law", 7: "µ-law", 0x11: "ADPCM", 0x31: "GSM", 0x55: "MP3"}

type wavFormat struct {
	rate, channels, sampleBytes int
	sample                      func([]byte) float64 // on the scale of 16-bit samples
}

func decodeWAV(chunks []byte, limits Limits) (Clip, error) {
	var format wavFormat
	for len(chunks) >= 8 {
		name, size, body := string(chunks[:4]), int64(le.Uint32(chunks[4:])), chunks[8:]
		// A recorder that was stopped abruptly leaves a length of zero.
		if name == "data" && (size == 0 || size >= unknownLength) {
			size = int64(len(body))
		}
		if size > int64(len(body)) {
			return Clip{}, fmt.Errorf("the WAV file is cut short: %d bytes are missing", size-int64(len(body)))
		}
		switch name {
		case "fmt ":
			var err error
			if format, err = parseWAVFormat(body[:size]); err != nil {
				return Clip{}, err
			}
		case "data":
			return format.decode(body[:size], limits)
		}
		chunks = body[min(size+size%2, int64(len(body))):]
	}
	return Clip{}, errors.New("the WAV file is cut short: it ends before the sound begins")
}

func parseWAVFormat(chunk []byte) (wavFormat, error) {
	if len(chunk) < 16 {
		return wavFormat{}, errors.New("the WAV file's header is damaged")
	}
	encoding, channels, rate, bits := le.Uint16(chunk), int(le.Uint16(chunk[2:])), le.Uint32(chunk[4:]), int(le.Uint16(chunk[14:]))
	if encoding == wavExtensible && len(chunk) >= 26 {
		encoding = le.Uint16(chunk[24:])
	}
	if rate < minRate || rate > maxRate {
		return wavFormat{}, fmt.Errorf("the WAV file's rate is %d Hz: it must be from %d to %d", rate, minRate, maxRate)
	}
	if channels < 1 || channels > maxChannels {
		return wavFormat{}, fmt.Errorf("the WAV file has %d channels: it must have from 1 to %d", channels, maxChannels)
	}
	format := wavFormat{rate: int(rate), channels: channels, sampleBytes: (bits + 7) / 8}
	switch size := format.sampleBytes; {
	case encoding == wavInteger && size == 1:
		format.sample = func(b []byte) float64 { return (float64(b[0]) - 128) * 256 }
	case encoding == wavInteger && size == 2:
		format.sample = func(b []byte) float64 { return float64(int16(le.Uint16(b))) }
	case encoding == wavInteger && (size == 3 || size == 4):
		format.sample = func(b []byte) float64 { return float64(int16(le.Uint16(b[size-2:]))) + float64(b[size-3])/256 }
	case encoding == wavFloat && size == 4:
		format.sample = func(b []byte) float64 { return float64(math.Float32frombits(le.Uint32(b))) * 32768 }
	case encoding == wavFloat && size == 8:
		format.sample = func(b []byte) float64 { return math.Float64frombits(le.Uint64(b)) * 32768 }
	case compressedWAV[encoding] != "":
		return format, fmt.Errorf("the WAV file is compressed with %s: save it as 16-bit PCM", compressedWAV[encoding])
	default:
		return format, fmt.Errorf("the WAV file has an unknown encoding (%#x, %d bits): save it as 16-bit PCM", encoding, bits)
	}
	return format, nil
}

func (f wavFormat) decode(data []byte, limits Limits) (Clip, error) {
	if f.sample == nil {
		return Clip{}, errors.New("the WAV file's header is missing")
	}
	count := len(data) / (f.channels * f.sampleBytes)
	if err := limits.checkLength(count, f.rate); err != nil {
		return Clip{}, err
	}
	samples := make([]int16, count)
	for i := range samples {
		var sum float64
		for range f.channels {
			sum += f.sample(data)
			data = data[f.sampleBytes:]
		}
		samples[i] = toSample(sum / float64(f.channels))
	}
	return Clip{f.rate, samples}, nil
}

// WriteWAV writes the clip as a 16-bit mono WAV file.
func WriteWAV(w io.Writer, c Clip) error {
	size, rate := uint32(2*len(c.Samples)), uint32(c.Rate)
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVE"),
		[]byte("fmt "), uint32(16), uint16(wavInteger), uint16(1), rate, 2 * rate, uint16(2), uint16(16),
		[]byte("data"), size, c.Samples,
	} {
		if err := binary.Write(w, le, field); err != nil {
			return err
		}
	}
	return nil
}
