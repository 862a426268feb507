// Package modelstest gives tests the real speech models.
package modelstest

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"mynah/voice/models"
)

// Dir returns the checkout's bin/speech, or $MYNAH_SPEECH. The test fails if the models are not there.
func Dir(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("MYNAH_SPEECH")
	if dir == "" {
		_, thisFile, _, _ := runtime.Caller(0)
		dir = filepath.Join(filepath.Dir(thisFile), "..", "..", "..", "bin", "speech")
	}
	// The voice is installed last, so it stands for the rest.
	if _, err := os.Stat(filepath.Join(dir, "voices", models.DefaultVoice, "voice.json")); err != nil {
		t.Fatalf("this test needs the speech models: run `make models` (%v)", err)
	}
	return dir
}
