package store

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const writerFolder = "MYNAH_TEST_WRITER_FOLDER"

func TestMain(m *testing.M) {
	if dir := os.Getenv(writerFolder); dir != "" {
		panic(writeForever(dir))
	}
	os.Exit(m.Run())
}

// writeForever counts in two records at once, and prints each count once it is confirmed.
func writeForever(dir string) error {
	s, err := Open(dir)
	for n := 1; err == nil; n++ {
		if err = s.Commit(today, []Change{{Key: "a", After: n}, {Key: "b", After: n}}); err == nil {
			_, err = fmt.Println(n)
		}
	}
	return err
}

// startWriter returns once another process has confirmed some commits. kill
// ends it with SIGKILL, and returns the last count that it confirmed.
func startWriter(t *testing.T, dir string, commits int) (kill func() int) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env, cmd.Stderr = append(os.Environ(), writerFolder+"="+dir), os.Stderr
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	lines := bufio.NewScanner(out)
	for range commits {
		if !lines.Scan() {
			t.Fatal("the writer ended early")
		}
	}
	return func() int {
		must(t, cmd.Process.Kill())
		for lines.Scan() {
			commits++
		}
		_ = cmd.Wait() // reports the kill
		return commits
	}
}

func TestConfirmedCommitsOutliveSIGKILL(t *testing.T) {
	dir := t.TempDir()
	for round := range 5 {
		confirmed := startWriter(t, dir, 1+round*7)()
		s := openIn(t, dir)
		got := listing(t, s)
		count, err := strconv.Atoi(strings.TrimPrefix(got[0], "a "))
		must(t, err)
		if count < confirmed || count > confirmed+1 || got[1] != fmt.Sprint("b ", count) {
			t.Errorf("%d commits were confirmed, but the store holds %q", confirmed, got)
		}
		must(t, s.Close())
	}
}

func TestASecondProcessIsRefusedAndTouchesNothing(t *testing.T) {
	dir := t.TempDir()
	kill := startWriter(t, dir, 1)
	emptyLogs := []string{filepath.Join(dir, "00099.mem"), filepath.Join(dir, "000099.vlog")}
	for _, name := range emptyLogs {
		must(t, os.WriteFile(name, nil, 0o600))
	}
	if _, err := Open(dir); !errors.Is(err, ErrInUse) || !strings.Contains(err.Error(), dir) {
		t.Errorf("got %v", err)
	}
	for _, name := range emptyLogs {
		if _, err := os.Stat(name); err != nil {
			t.Errorf("a file was removed under the running process: %v", err)
		}
	}
	kill()
	if got := listing(t, openIn(t, dir)); len(got) != 2 {
		t.Errorf("beside empty logs the store holds %q", got)
	}
}
