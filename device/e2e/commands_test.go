//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"mynah/device/e2e/rig"
	"mynah/hal/halroom"
	"mynah/voice/speaking/speakingtest"
)

const water = "set a looping reminder for 5 minutes saying drink some water until I say done"

func TestWithNoSoundCardItSaysSoAndServes(t *testing.T) {
	home := rig.NewHome(t)
	speaker := home.Start(home.RunCommand())
	example := speaker.Await(`mynah say --listen ` + speaker.Address + ` "(.*)"`)[1]
	for range 2 {
		speaker.Await(`(microphone|speaker): skipped, no such sound device .*--(mic|speaker)`)
	}
	wantMatch(t, speaker.Say(example), `^Created looping reminder 1`)
	wantMatch(t, home.Output("say", "--json", "--listen", speaker.Address, "stop", "loop", "7"), `"success":false`)

	if err := speaker.End(syscall.SIGINT); err != nil {
		t.Errorf("Ctrl-C: %v", err)
	}
	if speaker.Count("drink some water") != 1 {
		t.Error("the household's words reached the log")
	}
	said, err := home.Command("say", "--listen", speaker.Address, "stop").CombinedOutput()
	wantMatch(t, fmt.Sprint(err, string(said)), `(?s)exit status 1.*mynah run`)
}

func TestASpeakerEndsWithALauncherThatIsKilled(t *testing.T) {
	home := rig.NewHome(t)
	launcher := home.RunCommand()
	launcher.Path = filepath.Join(home.Dir, "mynah-launch")
	for _, step := range [][]string{{"go", "build", "-o", launcher.Path, "mynah/cmd/mynah-launch"}, {"ln", "-s", home.Program[0], home.Dir}} {
		if said, err := exec.Command(step[0], step[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, said)
		}
	}
	speaker := home.Start(launcher)
	speaker.Say(water)
	_ = speaker.End(syscall.SIGKILL)
	if said, err := home.Command("say", "--listen", speaker.Address, "what time is it").CombinedOutput(); err == nil {
		t.Errorf("it still answers: %s", said)
	}
}

func TestASecondSpeakerOnTheSameFolderIsRefused(t *testing.T) {
	home := rig.NewHome(t)
	first := home.Start(home.RunCommand())
	first.Say(water)
	said, err := home.RunCommand().CombinedOutput()
	wantMatch(t, fmt.Sprint(err, string(said)), `exit status 1.*another`)
	wantMatch(t, first.Say("done"), `Stopping looping reminder 1`)
}

func TestLinesOnAPipeAreCommandsAndItsEndIsNotTheSpeakers(t *testing.T) {
	home := rig.NewHome(t)
	command := home.RunCommand()
	command.Stdin = strings.NewReader(water + "\r\n" + strings.Repeat("a", 5000) + "\nset a timer\nten minutes")
	speaker := home.Start(command)
	speaker.Await(`^Created looping reminder 1`)
	speaker.Await(`^That line is too long`)
	speaker.Await(`^For how long\?`)
	speaker.Await(`^Timer set for 10 minutes`)
	wantMatch(t, speaker.Say("done"), `Stopping looping reminder 1`)
}

func TestOnATerminalEnterIsTheButtonAndAllIsPrinted(t *testing.T) {
	spoken := speakingtest.Say(t, "Set a timer for ten minutes.")
	keyboard, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer keyboard.Close()
	defer terminal.Close()
	room, home := halroom.Start(t), rig.NewHome(t)
	command := home.RunCommand("--mic", halroom.Mic, "--speaker", halroom.Speaker, "--verbose")
	command.Stdin, command.Env = terminal, slices.Concat(command.Env, room.Env())
	speaker := home.Start(command)
	speaker.Await(`press Enter`)
	speaker.AwaitSound()

	fmt.Fprintln(keyboard)
	speaker.Await(`\(listening\)`)
	speaker.Await(rig.ChimeEnded("wake"))
	rig.Talk(room, spoken)
	speaker.Await(`You: +set a timer for (ten|10) minutes`)
	speaker.Await(`Mynah: Timer set for 10 minutes`)
	fmt.Fprintln(keyboard, water)
	speaker.Await(`Mynah: Created looping reminder 1`)
}

func TestAHouseholdsRecordingComesOutOfTheSpeaker(t *testing.T) {
	room, home := halroom.Start(t), rig.NewHome(t)
	file := home.WAV("grandchild.wav", speakingtest.Rate, speakingtest.Say(t, "Time to take your tablets."))
	page := filepath.Join(home.Dir, "page.mp3")
	if err := os.WriteFile(page, []byte("<html><body>Not found</body></html>"), 0o600); err != nil {
		t.Fatal(err)
	}
	speaker := home.StartIn(room)
	wantMatch(t, home.Output("sound", "--listen", speaker.Address, "prompt", file), `now plays your recording`)
	said, _ := home.Command("sound", "--listen", speaker.Address, "prompt", page).CombinedOutput()
	wantMatch(t, string(said), `HTML, not WAV or MP3`)

	recording := room.Record(halroom.Mic)
	speaker.Say("remind me in 1 second to feed the cat")
	speaker.Await(rig.ChimeEnded("prompt"))
	played := home.WAV("played.wav", halroom.Rate, recording.Samples())
	wantMatch(t, home.Output("hear", "--expect", "nothing", played), `take your tablets`)
}

func TestItOpensNoOutboundConnection(t *testing.T) {
	room, home := halroom.Start(t), rig.NewHome(t)
	trace := filepath.Join(home.Dir, "trace")
	// With -D the speaker stays the test's own child, so signals reach it.
	untraced := home.Program
	home.Program = append([]string{"strace", "-D", "-f", "--seccomp-bpf", "-o", trace, "-e", "trace=socket,bind,connect"}, home.Program...)
	spoken := speakingtest.Say(t, "Hey Jarvis, set a timer for ten minutes.")
	speaker := home.StartIn(room)
	home.Program = untraced // its clients do connect
	speaker.TellTime()
	speaker.Tell(room, spoken, `Timer set for 10 minutes`)
	if err := speaker.End(syscall.SIGTERM); err != nil {
		t.Error(err)
	}

	calls, err := os.ReadFile(trace)
	if err != nil {
		t.Fatal(err)
	}
	wantMatch(t, string(calls), `bind\(.*127\.0\.0\.1`) // the trace sees the speaker,
	wantMatch(t, string(calls), `connect\(.*AF_UNIX`)   // and its children
	outbound := regexp.MustCompile(`.*(connect\(.*AF_INET|socket\(AF_INET6?, SOCK_(DGRAM|RAW)).*`)
	for _, call := range outbound.FindAllString(string(calls), -1) {
		t.Error(call)
	}
}
