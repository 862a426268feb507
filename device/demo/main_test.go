//go:build e2e

package main

import (
	"path/filepath"
	"testing"
	"time"

	"mynah/voice/models/modelstest"
	"mynah/voice/sound"
)

func TestTheDemoTellsItsStoryAndLeavesTheSound(t *testing.T) {
	output := filepath.Join(t.TempDir(), "demo.wav")
	if err := run(modelstest.Dir(t), output, t.Output()); err != nil {
		t.Fatal(err)
	}
	clip, err := sound.DecodeFile(output, sound.Limits{Bytes: 10 << 20, Length: time.Minute})
	if err != nil || clip.Duration() < 20*time.Second {
		t.Errorf("the recording lasts %v: %v", clip.Duration(), err)
	}
}
