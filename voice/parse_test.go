package voice_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mynah/voice"
)

var rewriteSentences = flag.Bool("rewrite-sentences", false, "write what is understood now into testdata/sentences")

// saidAt is a Tuesday.
var saidAt = time.Date(2027, time.January, 12, 10, 0, 0, 0, time.FixedZone("", -5*60*60))

// understood is the intent and the slots of a sentence, as the test files give them.
func understood(t *testing.T, text string) string {
	t.Helper()
	intent, slots := voice.Describe(voice.Parse(text, saidAt), saidAt)
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(slots); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSuffix(intent+" "+strings.TrimSpace(encoded.String()), " {}")
}

// Each line of a file is "sentence => intent slots". The sentences are model-written and model-labelled.
func TestSentences(t *testing.T) {
	files, _ := filepath.Glob("testdata/sentences/*.txt")
	if len(files) == 0 {
		t.Fatal("no sentences found")
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(strings.TrimSpace(string(content)), "\n")
		for i, line := range lines {
			text, want, _ := strings.Cut(line, " => ")
			got := understood(t, text)
			if lines[i] = text + " => " + got; got != want && !*rewriteSentences {
				t.Errorf("%s:%d: %s\n got %s\nwant %s", file, i+1, text, got, want)
			}
		}
		if *rewriteSentences {
			if err := os.WriteFile(file, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}
