package bench

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mynah/device/e2e/rig"
	"mynah/voice/hearing"
	"mynah/voice/sound"
	"mynah/voice/speaking/speakingtest"
)

const (
	mostRatio      = 0.25
	mostRecordings = 60
	// Single words would flatter us: Whisper takes as long over one as over a sentence.
	shortestCommand = 1200 * time.Millisecond
)

// cost is the mean for one command, in milliseconds.
type cost struct {
	reported float64 // the "ms" that the program prints
	cpu      float64 // of the whole process, less its start-up
	commands int
}

// BenchmarkPeer runs $PEER, a shell command that copies `mynah hear`, beside it on the recordings in $CORPUS.
func BenchmarkPeer(b *testing.B) {
	corpus, peer := os.Getenv("CORPUS"), os.Getenv("PEER")
	if corpus == "" || peer == "" {
		b.Fatal("give both a folder of recordings and a peer: make bench CORPUS=folder PEER='command'")
	}
	home := rig.NewHome(b)
	wake, quiet := speakingtest.Say(b, "Hey Jarvis,"), make([]int16, hearing.Rate)
	var plain, woken []string
	var length time.Duration
	for i, clip := range readCommands(b, corpus) {
		length += clip.Duration()
		plain = append(plain, home.WAV(fmt.Sprint("plain", i, ".wav"), hearing.Rate, slices.Concat(quiet[:len(quiet)/3], clip.Samples, quiet)))
		woken = append(woken, home.WAV(fmt.Sprint("woken", i, ".wav"), hearing.Rate, slices.Concat(quiet[:len(quiet)/3], wake, clip.Samples, quiet)))
	}
	report("Recordings", "%d, of %.1f s on average", len(plain), length.Seconds()/float64(len(plain)))

	theirs := measure(b, plain, func(files []string) *exec.Cmd {
		command := exec.Command("sh", append([]string{"-c", peer + ` hear --button "$@"`, "peer"}, files...)...)
		command.Dir = rig.Bin("..")
		return command
	})
	ours := measure(b, plain, func(files []string) *exec.Cmd { return home.Command(append([]string{"hear", "--button"}, files...)...) })
	withWake := measure(b, woken, func(files []string) *exec.Cmd { return home.Command(append([]string{"hear"}, files...)...) })

	// A busy machine stretches the time that the peer reports, and its CPU time includes more than recognising.
	bar := min(theirs.reported, theirs.cpu)
	report("Peer, a command", "%.0f ms reported, %.0f ms of CPU, %d heard", theirs.reported, theirs.cpu, theirs.commands)
	report("Mynah, as it reports", "%.0f ms, ratio %.2f", ours.reported, ours.reported/theirs.reported)
	report("Mynah, all CPU after the button", "%.0f ms, ratio %.2f, %d heard", ours.cpu, ours.cpu/bar, ours.commands)
	report("Mynah, all CPU with the wake phrase too", "%.0f ms, ratio %.2f, %d heard", withWake.cpu, withWake.cpu/bar, withWake.commands)
	if ours.cpu/bar > mostRatio {
		b.Errorf("recognising takes over %v of the peer's time", mostRatio)
	}
}

// measure runs a program on all the files, and on one alone to learn what starting costs. That one is left out.
func measure(b *testing.B, files []string, hear func(files []string) *exec.Cmd) (mean cost) {
	b.Helper()
	run := func(files []string) (heard []rig.Heard, cpu time.Duration) {
		command := hear(files)
		command.Stderr = os.Stderr
		printed, err := command.Output()
		if err != nil {
			b.Fatalf("%.80s: %v", command, err)
		}
		return rig.ReadHeard(b, string(printed)), command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	}
	run(files[:1]) // a first run may fetch a model or fill a cache
	_, one := run(files[:1])
	heard, all := run(files)
	answered := map[string]bool{}
	for _, event := range heard {
		if event.Event == "command" && event.File != files[0] {
			mean.reported += event.MS
			answered[event.File] = true
		}
	}
	if mean.commands = len(answered); mean.commands <= len(files)/2 {
		b.Fatalf("%.80s heard a command in only %d of %d recordings", hear(nil), mean.commands, len(files)-1)
	}
	mean.reported /= float64(mean.commands)
	mean.cpu = (all - one).Seconds() * 1000 / float64(mean.commands)
	return mean
}

// readCommands takes an even spread of the recordings under a folder: of those in a folder called "commands", if any are.
func readCommands(b *testing.B, corpus string) (clips []sound.Clip) {
	b.Helper()
	var paths []string
	err := filepath.WalkDir(corpus+"/", func(path string, _ fs.DirEntry, err error) error {
		if slices.Contains([]string{".wav", ".flac", ".opus", ".ogg", ".mp3"}, strings.ToLower(filepath.Ext(path))) {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	if only := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !strings.Contains(path, "/commands/") }); len(only) > 0 {
		paths = only
	}
	wav := filepath.Join(b.TempDir(), "converted.wav")
	for _, path := range paths {
		if said, err := exec.Command("sndfile-convert", "-pcm16", path, wav).CombinedOutput(); err != nil {
			b.Fatalf("sndfile-convert %s: %v: %s", path, err, said)
		}
		clip, err := sound.DecodeFile(wav, sound.Limits{Bytes: math.MaxInt32, Length: 24 * time.Hour})
		if err != nil {
			b.Fatalf("%s: %v", path, err)
		}
		if clip.Duration() >= shortestCommand && clip.Duration() <= hearing.LongestUtterance {
			clips = append(clips, clip)
		}
	}
	if len(clips) == 0 {
		b.Fatalf("%s holds no WAV, FLAC, Opus, Ogg or MP3 file that lasts from %v to %v", corpus, shortestCommand, hearing.LongestUtterance)
	}
	spread := make([]sound.Clip, min(len(clips), mostRecordings))
	for i := range spread {
		spread[i] = sound.Resample(clips[i*len(clips)/len(spread)], hearing.Rate)
	}
	return spread
}
