package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var roomy = Limits{Bytes: 1 << 20, Length: time.Minute}

// tones is the sound in every file under testdata, which lame encoded from half a second of it.
func tones(second float64) float64 {
	return 0.3*math.Sin(2*math.Pi*440*second) + 0.2*math.Sin(2*math.Pi*1230*second)
}

// fidelity is the ratio, in dB, of a signal to what differs from it in the middle of the clip.
func fidelity(c Clip, signal func(float64) float64) float64 {
	var power, noise float64
	for i := c.Rate / 10; i < c.Rate*4/10; i++ {
		want := signal(float64(i) / float64(c.Rate))
		power += want * want
		noise += math.Pow(float64(c.Samples[i])/32768-want, 2)
	}
	return 10 * math.Log10(power/noise)
}

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func pack(fields ...any) (data []byte) {
	for _, field := range fields {
		if text, ok := field.(string); ok {
			field = []byte(text)
		}
		data, _ = binary.Append(data, le, field)
	}
	return data
}

type wavFile struct {
	encoding, channels, bits uint16
	rate                     uint32
	extensible               bool
}

func (w wavFile) bytes() []byte {
	var data []byte
	for i := range w.rate / 2 {
		value := tones(float64(i) / float64(w.rate))
		sample := pack(int32(value * (1 << 31)))[4-min(w.bits/8, 4):]
		switch {
		case w.encoding == wavFloat && w.bits == 32:
			sample = pack(float32(value))
		case w.encoding == wavFloat:
			sample = pack(value)
		case w.bits == 8:
			sample[0] += 128
		}
		data = append(data, bytes.Repeat(sample, int(w.channels))...)
	}
	block := w.channels * w.bits / 8
	format := pack(w.encoding, w.channels, w.rate, w.rate*uint32(block), block, w.bits)
	if w.extensible {
		format = pack(uint16(wavExtensible), format[2:], uint16(22), w.bits, uint32(0), w.encoding, [14]byte{})
	}
	return pack("RIFF", uint32(0), "WAVE", "JUNK", uint32(3), "odd\x00", "fmt ", uint32(len(format)), format,
		"data", uint32(len(data)), data, "LIST", uint32(4), "INFO")
}

func TestWAVAsItIsSaved(t *testing.T) {
	for _, w := range []wavFile{
		{wavInteger, 1, 8, 8000, false}, {wavInteger, 1, 16, 16000, false}, {wavInteger, 2, 16, 44100, false},
		{wavInteger, 2, 24, 48000, true}, {wavInteger, 6, 32, 22050, true}, {wavFloat, 2, 32, 96000, false},
		{wavFloat, 1, 32, 44100, true}, {wavFloat, 1, 64, 11024, false},
	} {
		clip, err := Decode(bytes.NewReader(w.bytes()), roomy)
		if err != nil {
			t.Fatalf("%+v: %v", w, err)
		}
		if got, want := fidelity(clip, tones), min(float64(w.bits)*4, 80); got < want || clip.Duration() != time.Second/2 {
			t.Errorf("%+v: %v at %.0f dB, want 0.5s at %.0f dB", w, clip.Duration(), got, want)
		}
	}
}

func TestWrittenWAVReadsBackEvenWithoutItsLength(t *testing.T) {
	clip := Clip{16000, []int16{0, 1, -1, math.MaxInt16, math.MinInt16}}
	var file bytes.Buffer
	if err := WriteWAV(&file, clip); err != nil {
		t.Fatal(err)
	}
	for _, stated := range []uint32{le.Uint32(file.Bytes()[40:]), 0, 0x7FFFF000, math.MaxUint32} {
		le.PutUint32(file.Bytes()[40:], stated)
		if got, err := Decode(bytes.NewReader(file.Bytes()), roomy); err != nil || got.Rate != clip.Rate || !slices.Equal(got.Samples, clip.Samples) {
			t.Errorf("stated length %#x: got %v, %v", stated, got, err)
		}
	}
}

func TestMP3AsItIsSaved(t *testing.T) {
	files, _ := filepath.Glob("testdata/mpeg*.mp3")
	if len(files) == 0 {
		t.Fatal("no files")
	}
	for _, file := range files {
		clip, err := DecodeFile(file, roomy)
		if err != nil {
			t.Error(err)
			continue
		}
		if _, tagged := frame(skipID3(fixture(t, filepath.Base(file)))).statedFrames(); !tagged {
			clip.Samples = clip.Samples[codecDelay:]
		}
		if got := fidelity(clip, tones); got < 20 {
			t.Errorf("%s: %.0f dB, want 20", file, got)
		}
	}
}

func TestMP3CutFromAStream(t *testing.T) {
	clip, err := Decode(bytes.NewReader(fixture(t, "mpeg1-44100-stereo-tagged.mp3")[1500:]), roomy)
	if err != nil || clip.Duration() < 300*time.Millisecond {
		t.Errorf("got %v, %v", clip.Duration(), err)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	wav, mp3 := wavFile{wavInteger, 1, 16, 16000, false}.bytes(), fixture(t, "mpeg1-44100-stereo-tagged.mp3")
	for _, c := range []struct {
		want   string
		data   []byte
		limits Limits
	}{
		{"empty", nil, roomy},
		{"too big", wav, Limits{1000, time.Minute}},
		{"lasts 500ms and the limit is 100ms", wav, Limits{1 << 20, time.Second / 10}},
		{"too long", mp3, Limits{1 << 20, time.Second / 10}},
		{"WAV file is cut short", wav[:5000], roomy},
		{"WAV file is cut short", wav[:14], roomy},
		{"MP3 file is cut short", mp3[:len(mp3)/2], roomy},
		{"µ-law", wavFile{7, 1, 8, 8000, false}.bytes(), roomy},
		{"0 channels", wavFile{wavInteger, 0, 16, 8000, false}.bytes(), roomy},
		{"rate is 0 Hz", wavFile{wavInteger, 1, 16, 0, false}.bytes(), roomy},
		{"8000 Hz (MPEG-2.5)", fixture(t, "refused-8000.mp3"), roomy},
		{"free-format", fixture(t, "refused-free-format.mp3"), roomy},
		{"several files joined", slices.Concat(mp3, fixture(t, "mpeg2-16000.mp3")), roomy},
		{"M4A", pack("\x00\x00\x00\x1cftypM4A \x00\x00\x00\x00M4A isommp42", [64]byte{}), roomy},
		{"Ogg", pack("OggS\x00\x02", [22]byte{}, "OpusHead", [64]byte{}), roomy},
		{"FLAC", pack("fLaC\x00\x00\x00\x22", [64]byte{}), roomy},
		{"AMR", pack("#!AMR\n", [64]byte{}), roomy},
		{"HTML", []byte("<!DOCTYPE html><html>Not found</html>"), roomy},
		{"no WAV or MP3 sound", make([]byte, 4096), roomy},
	} {
		if _, err := Decode(bytes.NewReader(c.data), c.limits); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func checkDecode(t *testing.T, data []byte) {
	limits := Limits{Bytes: 1 << 16, Length: time.Second}
	clip, err := Decode(bytes.NewReader(data), limits)
	if err == nil && (len(clip.Samples) == 0 || clip.Rate < minRate || clip.Duration() > limits.Length) {
		t.Errorf("accepted %d samples at %d Hz", len(clip.Samples), clip.Rate)
	}
}

func TestDamagedMP3NeverPanics(t *testing.T) {
	random, whole := rand.New(rand.NewPCG(1, 2)), fixture(t, "mpeg2-22050-32k.mp3")
	for range 300 {
		data := slices.Clone(whole)
		for range 20 {
			data[random.IntN(len(data))] = byte(random.Uint32())
		}
		checkDecode(t, data)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(wavFile{wavInteger, 1, 24, 4000, true}.bytes())
	f.Add(fixture(f, "mpeg2-22050-16k.mp3"))
	f.Add(fixture(f, "mpeg2-22050-160k.mp3")[:2700])
	f.Add(fixture(f, "mpeg1-48000-vbr-crc.mp3"))
	f.Fuzz(checkDecode)
}
