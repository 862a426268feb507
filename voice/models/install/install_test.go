package install

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var model = bytes.Repeat([]byte("0123456789"), 1000)

func sum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serve(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
	}
}

func cutOff(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", fmt.Sprint(len(model)))
	_, _ = w.Write(model[:4000])
}

// A hub answers each request with its next handler, and repeats the last.
type hub struct {
	Installer
	files  []file
	ranges chan string
}

func newHub(t *testing.T, answers ...http.HandlerFunc) *hub {
	retryPause = 0
	h := &hub{files: []file{copied("a/model", onHub("repo/model", int64(len(model)), sum(model)))}, ranges: make(chan string, 100)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.ranges <- r.Header.Get("Range")
		answers[min(len(h.ranges), len(answers))-1](w, r)
	}))
	t.Cleanup(server.Close)
	h.Installer = Installer{Dir: t.TempDir(), Cache: t.TempDir(), Hub: server.URL + "/", Progress: io.Discard}
	return h
}

func (h *hub) wantInstalled(t *testing.T, requests int) {
	t.Helper()
	must(t, h.install(t.Context(), h.files))
	if got, _ := os.ReadFile(filepath.Join(h.Dir, "a/model")); !bytes.Equal(got, model) || len(h.ranges) != requests {
		t.Fatalf("%d bytes after %d requests, want the model after %d", len(got), len(h.ranges), requests)
	}
}

func TestMendsFromTheCacheAndThenFromTheHub(t *testing.T) {
	h := newHub(t, serve(model))
	installed, cached := filepath.Join(h.Dir, "a/model"), filepath.Join(h.Cache, h.files[0].from.name)
	h.wantInstalled(t, 1)
	must(t, os.Truncate(installed, 10))
	h.wantInstalled(t, 1)
	must(t, os.Truncate(cached, 10))
	h.wantInstalled(t, 1)
	must(t, os.Remove(installed))
	h.wantInstalled(t, 2)
}

func TestResumesAcrossRuns(t *testing.T) {
	h := newHub(t, cutOff, http.NotFound, serve(model))
	if err := h.install(t.Context(), h.files); err == nil || !strings.Contains(err.Error(), "404") {
		t.Fatalf("got %v", err)
	}
	h.wantInstalled(t, 3)
	if got := []string{<-h.ranges, <-h.ranges, <-h.ranges}; !slices.Equal(got, []string{"", "bytes=4000-", "bytes=4000-"}) {
		t.Errorf("asked for %q", got)
	}
}

func TestStartsAgainWhenResumingCannotWork(t *testing.T) {
	noRanges := func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(model) }
	newHub(t, cutOff, noRanges).wantInstalled(t, 2)

	h := newHub(t, serve(model))
	must(t, os.WriteFile(filepath.Join(h.Cache, h.files[0].from.name+".part"), []byte("damaged"), 0o644))
	h.wantInstalled(t, 2)
}

func TestWrongContentIsNeverInstalled(t *testing.T) {
	h := newHub(t, serve(bytes.Repeat([]byte("x"), 2*len(model))))
	err := h.install(t.Context(), h.files)
	if left, _ := os.ReadDir(h.Dir); err == nil || !strings.Contains(err.Error(), "SHA-256") || len(left) != 0 {
		t.Errorf("got %v and left %v", err, left)
	}
}

func TestTakesAFileFromAWheel(t *testing.T) {
	var wheel bytes.Buffer
	archive := zip.NewWriter(&wheel)
	member, _ := archive.Create("lib/model")
	_, _ = member.Write(model)
	must(t, archive.Close())
	h := newHub(t, http.NotFound)
	h.files = []file{{"a/model", source{name: "a.whl", sha256: sum(wheel.Bytes())}, unzip("lib/model"), sum(model)}}
	if err := h.install(t.Context(), h.files); err == nil || !strings.Contains(err.Error(), "make models") {
		t.Errorf("with no wheel: %v", err)
	}
	must(t, os.WriteFile(filepath.Join(h.Cache, "a.whl"), wheel.Bytes(), 0o644))
	h.wantInstalled(t, 0)
}

func TestMissingWheelsAreListedOnceAndDamagedOnesRemoved(t *testing.T) {
	in := Installer{Dir: t.TempDir(), Cache: t.TempDir(), Arch: "armv7"}
	damaged := filepath.Join(in.Cache, voiceDetector.from.name)
	must(t, os.WriteFile(damaged, []byte("cut"), 0o644))
	wheels, err := in.MissingWheels()
	if _, kept := os.Stat(damaged); err != nil || kept == nil || len(wheels) != 3 || wheels[0].Platform != "manylinux_2_35_armv7l" {
		t.Errorf("got %v, %v; the damaged wheel: %v", wheels, err, kept)
	}
	in.Arch = "mips"
	if _, err := in.MissingWheels(); err == nil || !strings.Contains(err.Error(), "armv7") {
		t.Errorf("an unknown architecture gave %v", err)
	}
}
