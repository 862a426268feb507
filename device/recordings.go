package device

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/renameio/v2"

	"mynah/device/web"
	"mynah/hal"
	"mynah/voice/sound"
)

// The speaker cannot be told to stop while it plays, so a recording is short.
var recordingLimits = sound.Limits{Bytes: web.MaxSoundBytes, Length: 30 * time.Second}

// recordings is the folder of the household's own sounds, each a WAV file named by its content.
type recordings string

func decodeRecording(data []byte) (sound.Clip, error) {
	clip, err := sound.Decode(bytes.NewReader(data), recordingLimits)
	if err != nil {
		return clip, err
	}
	// An alert that plays silence would count as heard.
	const quietest = 300
	if !slices.ContainsFunc(clip.Samples, func(sample int16) bool { return sample > quietest }) {
		return clip, errors.New("it is silent, or too quiet to hear")
	}
	return sound.Resample(clip, hal.SpeakerRate), nil
}

// add returns once the clip is on disk.
func (r recordings) add(clip sound.Clip) (name string, err error) {
	var wav bytes.Buffer
	if err := sound.WriteWAV(&wav, clip); err != nil {
		return "", err
	}
	name = fmt.Sprintf("%.12x.wav", sha256.Sum256(wav.Bytes()))
	if err := os.MkdirAll(string(r), 0o700); err != nil {
		return "", err
	}
	return name, renameio.WriteFile(filepath.Join(string(r), name), wav.Bytes(), 0o600)
}

// load is false if there is no such recording to play, in which case the usual sound has to do.
func (r recordings) load(name string) ([]int16, bool) {
	if name == "" {
		return nil, false
	}
	clip, err := sound.DecodeFile(filepath.Join(string(r), name), recordingLimits)
	if err != nil {
		slog.Warn("a recording cannot be played; set it again with mynah sound", "error", err)
	}
	return clip.Samples, err == nil
}

func (r recordings) keepOnly(inUse iter.Seq[string]) {
	files, _ := os.ReadDir(string(r)) // there is no folder until the first recording
	if len(files) == 0 {
		return
	}
	keep := slices.Collect(inUse)
	for _, file := range files {
		if !slices.Contains(keep, file.Name()) {
			_ = os.Remove(filepath.Join(string(r), file.Name())) // it is tried again at the next start
		}
	}
}
