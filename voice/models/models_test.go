package models

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDir(t *testing.T) {
	t.Setenv("MYNAH_SPEECH", "")
	executable, _ := filepath.EvalSymlinks(os.Args[0])
	beside := filepath.Join(filepath.Dir(executable), "speech")
	if _, err := Dir(); err == nil || !strings.Contains(err.Error(), beside+": run `make models`") {
		t.Errorf("with no models: %v", err)
	}

	chosen := t.TempDir()
	t.Setenv("MYNAH_SPEECH", chosen)
	if err := os.MkdirAll(filepath.Join(chosen, "lib", "libonnxruntime.so"), 0o755); err != nil {
		t.Fatal(err)
	}
	if dir, err := Dir(); dir != chosen || err != nil {
		t.Errorf("got %q, %v", dir, err)
	}
}
