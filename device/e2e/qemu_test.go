//go:build e2e && qemu

package e2e

import (
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"mynah/device/e2e/rig"
	"mynah/voice/speaking/speakingtest"
)

// TestOnARM needs what `make qemu` prepares.
func TestOnARM(t *testing.T) {
	spoken := speakingtest.Say(t, "Hey Jarvis, set a looping reminder for five minutes saying have you done the dishes until I say doing the dishes.")
	for _, board := range []struct{ arch, emulator, cpu, libraries string }{
		{"arm64", "qemu-aarch64-static", "cortex-a72", "aarch64-linux-gnu"},
		{"armv7", "qemu-arm-static", "cortex-a7", "arm-linux-gnueabihf"},
	} {
		t.Run(board.arch, func(t *testing.T) {
			t.Parallel()
			home, tools, folder := rig.NewHome(t), rig.Bin("tools/qemu/usr"), rig.Bin("linux-"+board.arch)
			home.Program = []string{filepath.Join(tools, "bin", board.emulator), "-cpu", board.cpu, "-L", filepath.Join(tools, board.libraries), filepath.Join(folder, "mynah")}
			home.Env = append(home.Env, "MYNAH_SPEECH="+filepath.Join(folder, "speech"))
			home.Env = append(home.Env, "MALLOC_ARENA_MAX=1") // or it would start itself again, outside the emulator

			file := home.WAV("command.wav", speakingtest.Rate, slices.Concat(make([]int16, speakingtest.Rate/2), spoken))
			heard := rig.ReadHeard(t, home.Output("hear", file))
			if len(heard) != 2 || heard[0].Event != "wake" || heard[1].Intent != "loop.create" || heard[1].Slots["seconds"] != 300.0 {
				t.Fatalf("heard %+v, want a wake and a loop of five minutes", heard)
			}
			t.Logf("heard %q", heard[1].Text)

			// The store works too. These runs have no models, since emulated speech takes minutes a sentence.
			home.Env = append(home.Env, "MYNAH_SPEECH="+home.Dir)
			// With no sound devices there are no children: one killed in the emulator's slow fork would keep the store locked.
			run := func() *rig.Speaker { return home.Start(home.RunCommand("--mic", "none", "--speaker", "none")) }
			first := run()
			wantMatch(t, first.Say(heard[1].Text), `Created looping reminder 1, will ask 'have you done the dishes' every 5 minutes`)
			wantMatch(t, first.End(syscall.SIGKILL).Error(), "killed")
			wantMatch(t, run().Say("doing the dishes"), `Stopping looping reminder 1`)
		})
	}
}
