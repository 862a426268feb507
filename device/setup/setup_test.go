package setup

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"
)

// A machine is the commands on PATH, each with its shell code. Every call is echoed as "+ name arguments".
type machine map[string]string

func (m machine) with(changes machine) machine {
	changed := maps.Clone(m)
	maps.Copy(changed, changes)
	return changed
}

type run struct {
	name     string
	machine  machine
	terminal bool
	fails    bool
	want     []string
	never    []string
}

func (r run) check(t *testing.T, script string, args ...string) {
	t.Run(r.name, func(t *testing.T) {
		path := t.TempDir()
		for name, code := range r.machine {
			must(t, os.WriteFile(filepath.Join(path, name), []byte("#!/bin/sh\necho \"+ "+name+" $*\" >&2\n"+code), 0o755))
		}
		for _, name := range []string{"sed", "env"} {
			tool, err := exec.LookPath(name)
			must(t, err)
			must(t, os.Symlink(tool, filepath.Join(path, name)))
		}
		command := exec.Command("device/setup/"+script, args...)
		command.Dir, command.Env = "../..", []string{"PATH=" + path}
		if r.terminal {
			master, terminal, err := pty.Open()
			must(t, err)
			defer master.Close()
			defer terminal.Close()
			command.Stdin = terminal
		}
		output, err := command.CombinedOutput()
		if (err != nil) != r.fails {
			t.Errorf("ended with %v", err)
		}
		for _, text := range r.want {
			if !strings.Contains(string(output), text) {
				t.Errorf("did not say %q", text)
			}
		}
		for _, text := range r.never {
			if strings.Contains(string(output), text) {
				t.Errorf("said %q", text)
			}
		}
		t.Logf("%s", output)
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestPackages(t *testing.T) {
	const install = "apt-get install --no-remove --no-install-recommends"
	const byHand = "sudo apt-get update && sudo " + install + " espeak-ng alsa-utils\n"
	noSudo := machine{"id": "echo 1000", "apt-get": ""}
	user := noSudo.with(machine{"sudo": `[ "$1" = true ] || "$@"`})
	calls := []string{"+ sudo", "+ apt-get", "+ dnf"}
	for _, r := range []run{
		{name: "nothing missing", machine: user.with(machine{"espeak-ng": "", "aplay": "", "arecord": ""}), terminal: true, never: calls},
		{name: "root", machine: user.with(machine{"id": "echo 0", "espeak-ng": ""}), want: []string{"+ " + install}, never: []string{"+ sudo", "espeak-ng"}},
		{name: "terminal", machine: user, terminal: true, want: []string{"+ sudo env", "+ " + install}},
		{name: "no terminal", machine: user, fails: true, want: []string{byHand}, never: calls},
		{name: "sudo refuses", machine: user.with(machine{"sudo": "exit 1"}), terminal: true, fails: true, want: []string{byHand}, never: []string{"+ sudo apt-get"}},
		{name: "apt fails", machine: user.with(machine{"apt-get": "exit 100"}), terminal: true, fails: true, want: []string{byHand}},
		{name: "no sudo", machine: noSudo, terminal: true, fails: true, want: []string{"su -c 'apt-get update"}, never: calls},
		{name: "no apt", machine: machine{"dnf": "", "sudo": ""}, terminal: true, fails: true, want: []string{"sudo dnf install espeak-ng alsa-utils\n"}, never: calls},
		{name: "unknown system", fails: true, want: []string{"install espeak-ng alsa-utils\n"}},
	} {
		r.check(t, "packages.sh", "espeak-ng:espeak-ng", "aplay:alsa-utils", "arecord:alsa-utils")
	}
}

func TestCheck(t *testing.T) {
	uname := func(system, processor string) machine {
		return machine{"uname": `[ "$1" = -s ] && echo ` + system + " || echo " + processor}
	}
	bare := uname("Linux", "aarch64").with(machine{"getconf": "echo glibc 2.35"})
	good := bare.with(machine{"go": "", "python3": ""})
	for _, r := range []run{
		{name: "supported", machine: good, never: []string{"Mynah", "Install"}},
		{name: "newer glibc", machine: good.with(machine{"getconf": "echo glibc 2.41"})},
		{name: "all at once", machine: bare, fails: true, want: []string{"Go is not installed. Install Go 1.", "pip is not installed"}},
		{name: "old Go", machine: good.with(machine{"go": "exit 1"}), fails: true, want: []string{"This Go cannot build"}},
		{name: "old glibc", machine: good.with(machine{"getconf": "echo glibc 2.31"}), fails: true, want: []string{"has glibc 2.31", "2.35 or later"}},
		{name: "musl", machine: good.with(machine{"getconf": "exit 1"}), fails: true, want: []string{"no glibc"}},
		{name: "first Pi Zero", machine: good.with(uname("Linux", "armv6l")), fails: true, want: []string{"processor is armv6l"}},
		{name: "macOS", machine: good.with(uname("Darwin", "arm64")), fails: true, want: []string{"This is Darwin", "make cross"}},
	} {
		r.check(t, "check.sh", "linux", "go", "pip")
	}
}
