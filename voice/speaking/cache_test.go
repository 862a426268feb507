package speaking

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEvictionOrder(t *testing.T) {
	c := newCache(Config{CacheDir: t.TempDir(), CacheBytes: 3 * 204})
	samples := make([]int16, 100)
	add := func(text, want string) {
		t.Helper()
		must(t, c.store(text, samples))
		var got string
		for name := range strings.SplitSeq("abcdefg", "") {
			if _, err := os.Stat(c.path(name)); err == nil {
				got += name
			}
		}
		if got != want {
			t.Fatalf("after adding %s the cache holds %s, want %s", text, got, want)
		}
	}
	add("a", "a")
	add("b", "ab")
	add("c", "abc")
	c.load("a")
	add("d", "acd")
	c.keep([]string{"c"})
	add("e", "cde")
	c.keep([]string{"c", "d", "e", "f"})
	wantError(t, c.store("g", samples), "no room")
	wantError(t, c.store("f", make([]int16, 1000)), "no room")
	add("f", "def")
}

func TestEntriesAreForOneVoiceAndRate(t *testing.T) {
	dir := t.TempDir()
	must(t, newCache(Config{CacheDir: dir, Voice: "a", Rate: 1}).store("hello", []int16{1}))
	for _, other := range []Config{{CacheDir: dir, Voice: "b", Rate: 1}, {CacheDir: dir, Voice: "a", Rate: 1.2}} {
		if samples, _ := newCache(other).load("hello"); samples != nil {
			t.Errorf("%+v found another's entry", other)
		}
	}
}

func TestOpenClearsOnlyHalfWrittenEntries(t *testing.T) {
	c := newCache(Config{CacheDir: t.TempDir()})
	must(t, c.store("whole", []int16{1}))
	for _, name := range []string{".0123" + entrySuffix + "456", "notes.txt"} {
		must(t, os.WriteFile(filepath.Join(c.dir, name), nil, 0o600))
	}
	must(t, c.open())
	if left, _ := filepath.Glob(filepath.Join(c.dir, "*")); len(left) != 2 || left[0] != c.path("whole") {
		t.Errorf("left %v", left)
	}
}
