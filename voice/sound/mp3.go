package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

// codecDelay is the silence that encoding and decoding put before the sound, in samples.
const codecDelay = 1105

func decodeMP3(data []byte, limits Limits) (Clip, error) {
	frames, err := findFrames(data)
	if err != nil {
		return Clip{}, err
	}
	first, delay := frames[0], 0
	if stated, ok := first.statedFrames(); ok {
		frames, delay = frames[1:], codecDelay
		if int64(len(frames))+1 < stated { // encoders differ on whether the first frame counts
			return Clip{}, fmt.Errorf("the MP3 file is cut short or damaged: it has %d of its %d frames", len(frames), stated)
		}
	}
	count := len(frames) * first.samples()
	if err := limits.checkLength(max(0, count-delay), first.rate()); err != nil {
		return Clip{}, err
	}
	if first.version() == mpeg2 {
		frames = withoutPadding(frames)
	}
	samples, err := decodeFrames(frames, count)
	if err != nil {
		return Clip{}, fmt.Errorf("the MP3 file is damaged: %w", err)
	}
	return Clip{first.rate(), samples[delay:]}, nil
}

func decodeFrames(frames []frame, count int) (samples []int16, err error) {
	defer func() {
		if recover() != nil { // go-mp3 trusts the indexes that it reads
			err = errors.New("a frame makes no sense")
		}
	}()
	var stream bytes.Buffer
	for _, f := range frames {
		stream.Write(f)
	}
	decoder, err := mp3.NewDecoder(&stream)
	if err != nil {
		return nil, err
	}
	samples = make([]int16, count)
	var stereo [4]byte
	for i := range samples {
		if _, err := io.ReadFull(decoder, stereo[:]); err != nil {
			return nil, err
		}
		samples[i] = int16((int(int16(le.Uint16(stereo[:]))) + int(int16(le.Uint16(stereo[2:])))) / 2)
	}
	return samples, nil
}

// findFrames returns the whole frames, without the tags and litter around them.
func findFrames(data []byte) ([]frame, error) {
	if start := frame(data); start.hasSync() {
		switch {
		case start.layer() != layer3:
			return nil, errors.New("this is MP2 or MP1, not WAV or MP3: save the sound as one of those")
		case start.bitrateIndex() == 0:
			return nil, errors.New("the MP3 file has a free-format bit rate: save it at a standard one, such as 128 kbit/s")
		}
	}
	var frames []frame
	for inStep := false; len(data) > 0; {
		// Other bytes can look like one header, but hardly like three in a row.
		if inStep = startsWithFrames(data, 1) && (inStep || startsWithFrames(data, 3)); !inStep {
			data = data[1:]
			continue
		}
		f := frame(data[:frame(data).size()])
		if f.version() == mpeg25 {
			return nil, fmt.Errorf("the MP3 file's rate of %d Hz (MPEG-2.5) is too low: save it at 44100 Hz, or as WAV", f.rate())
		}
		if len(frames) > 0 && (f.rate() != frames[0].rate() || f.mono() != frames[0].mono()) {
			return nil, errors.New("the MP3 file changes its rate or channels midway: it is damaged, or several files joined")
		}
		frames, data = append(frames, f), skipID3(data[len(f):])
	}
	if len(frames) == 0 {
		return nil, errors.New("the file holds no WAV or MP3 sound")
	}
	return frames, nil
}

func startsWithFrames(data []byte, count int) bool {
	for range count {
		f := frame(data)
		if !f.valid() || f.size() > len(data) {
			return false
		}
		data = data[f.size():]
	}
	return true
}

func skipID3(data []byte) []byte {
	for len(data) >= 10 && bytes.HasPrefix(data, []byte("ID3")) {
		size := 0
		for _, b := range data[6:10] {
			size = size<<7 | int(b&0x7F)
		}
		data = data[min(10+size, len(data)):]
	}
	return data
}

// withoutPadding works round go-mp3, which loses the padding byte of most MPEG-2 frames and so turns
// 22.05 kHz files into noise. Each padded frame becomes an unpadded one of the next bit rate.
// A frame's data may begin in the frames before it, so the filler goes where the next frame's data begins.
func withoutPadding(frames []frame) []frame {
	var pool, repacked []byte
	for _, f := range frames {
		pool = append(pool, f[f.dataOffset():]...)
	}
	headers := make([]frame, len(frames))
	slotEnd, taken := 0, 0
	for i, f := range frames {
		header := frame(bytes.Clone(f[:f.dataOffset()]))
		if f.padded() {
			header[2] = byte(min(f.bitrateIndex()+1, topBitrate))<<4 | header[2]&0x0D
		}
		headers[i] = header
		slotEnd += len(f) - len(header)
		dataEnd := slotEnd
		if i+1 < len(frames) {
			next := frames[i+1]
			dataEnd = max(taken, slotEnd-int(next[next.sideInfoOffset()]))
		}
		repacked, taken = append(repacked, pool[taken:dataEnd]...), dataEnd
		if growth := header.size() - len(f); growth >= 0 {
			repacked = append(repacked, make([]byte, growth)...)
		} else { // the top rate cannot grow, and has bytes to spare
			repacked = repacked[:len(repacked)+growth]
		}
	}
	for i, header := range headers {
		slot := header.size() - len(header)
		headers[i], repacked = append(header, repacked[:slot]...), repacked[slot:]
	}
	return headers
}

// A frame is an MP3 frame, or bytes that may begin with one.
type frame []byte

const (
	mpeg25, mpeg2, mpeg1 = 0, 2, 3
	layer3               = 1
	topBitrate           = 14
)

func (f frame) version() int      { return int(f[1] >> 3 & 3) }
func (f frame) layer() int        { return int(f[1] >> 1 & 3) }
func (f frame) bitrateIndex() int { return int(f[2] >> 4) }
func (f frame) rateIndex() int    { return int(f[2] >> 2 & 3) }
func (f frame) padded() bool      { return f[2]&2 != 0 }
func (f frame) mono() bool        { return f[3]>>6 == 3 }

func (f frame) hasSync() bool {
	return len(f) >= 4 && f[0] == 0xFF && f[1]>>5 == 7 && f.version() != 1 && f.rateIndex() != 3 && f.bitrateIndex() <= topBitrate
}

func (f frame) valid() bool {
	return f.hasSync() && f.layer() == layer3 && f.bitrateIndex() > 0 && f.size() > f.dataOffset()
}

func (f frame) rate() int {
	return [...]int{44100, 48000, 32000}[f.rateIndex()] / [...]int{mpeg1: 1, mpeg2: 2, mpeg25: 4}[f.version()]
}

func (f frame) samples() int {
	if f.version() == mpeg1 {
		return 1152
	}
	return 576
}

func (f frame) size() int {
	kbits := [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
	if f.version() == mpeg1 {
		kbits = [...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	}
	return f.samples()/8*1000*kbits[f.bitrateIndex()]/f.rate() + int(f[2]>>1&1)
}

func (f frame) sideInfoOffset() int {
	if hasChecksum := f[1]&1 == 0; hasChecksum {
		return 6
	}
	return 4
}

func (f frame) dataOffset() int {
	switch {
	case f.version() == mpeg1 && !f.mono():
		return f.sideInfoOffset() + 32
	case f.version() != mpeg1 && f.mono():
		return f.sideInfoOffset() + 9
	}
	return f.sideInfoOffset() + 17
}

// statedFrames reads the count from the silent frame that most encoders put first.
func (f frame) statedFrames() (int64, bool) {
	tag := f[f.dataOffset()-f.sideInfoOffset()+4:] // its place ignores the checksum
	if len(tag) < 12 || string(tag[:4]) != "Xing" && string(tag[:4]) != "Info" || tag[7]&1 == 0 {
		return 0, false
	}
	return int64(binary.BigEndian.Uint32(tag[8:])), true
}
