package hearing

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mynah/voice/models/modelstest"
	"mynah/voice/sound"
	"mynah/voice/speaking/speakingtest"
)

func TestWakePhraseAndCommandInOneBreath(t *testing.T) {
	for _, phrase := range []string{"Hey Jarvis", "Alexa", "Okay Nabu", "Hey Mycroft"} {
		t.Run(phrase, func(t *testing.T) {
			r := newRoom(t, strings.ToLower(phrase))
			r.say(phrase + " what time is it?")
			r.want("wake", "addressed: what time is it")
			if r.Listening() {
				t.Error("the microphone is still open")
			}
		})
	}
}

func TestOneShortWordAfterTheWakePhraseIsACommand(t *testing.T) {
	r := newRoom(t, DefaultWakePhrase)
	r.Expect([]string{"stop"})
	r.say("Hey Jarvis stop.")
	r.want("wake", "addressed answer: stop")
}

func TestAPauseAfterTheWakePhraseIsReportedAndNoChimeIsTheCommand(t *testing.T) {
	for _, chime := range sound.ChimeNames() {
		r := newRoom(t, DefaultWakePhrase)
		r.Expect([]string{"no", "done"})
		r.play(speakingtest.Say(t, "Hey Jarvis."))
		r.wait(500 * time.Millisecond)
		r.want("wake", "waiting")
		r.chime(chime)
		r.wait(time.Second)
		r.say("What time is it?")
		r.want("addressed: what time is it")
	}
}

func TestAWakeWithNoCommandCloses(t *testing.T) {
	r := newRoom(t, DefaultWakePhrase)
	r.say("Hey Jarvis.")
	r.wait(usualWait)
	r.want("wake", "waiting", "closed")
}

func TestAClosedMicrophoneReportsNothingAndKeepsLittle(t *testing.T) {
	r := newRoom(t, DefaultWakePhrase)
	r.Expect([]string{"stop"})
	for _, talk := range []string{"Stop.", "Have you done the dishes?", "Hey, the harvest is late.", "Jarvis is a name."} {
		r.say(talk)
	}
	r.want()
	if kept := r.tape.end - r.tape.start(); kept > 2*time.Second+frameTime {
		t.Errorf("%v of sound is kept", kept)
	}
}

func TestTheWakePhraseWorksInAPromptsWindow(t *testing.T) {
	r := newRoom(t, DefaultWakePhrase)
	r.Listen(Window{Expect: []string{"doing the dishes"}})
	r.say("Hey Jarvis what time is it?")
	r.want("wake", "addressed: what time is it")
}

func TestTheWakePhraseLateInACommandIsPartOfIt(t *testing.T) {
	r := newRoom(t, "alexa")
	r.Listen(Window{Addressed: true})
	r.say("Remind me tomorrow morning to write a letter to Alexa.")
	r.want("addressed: remind me tomorrow morning to write a letter to alexa")
}

func TestAGapLeavesNoHalfOfTheWakePhraseYetTheGateIsReady(t *testing.T) {
	r := newRoom(t, DefaultWakePhrase)
	call := speakingtest.Say(t, "Hey Jarvis.")
	r.play(call[:len(call)/2])
	r.must(r.Gap())
	r.play(call[len(call)/2:])
	r.wait(time.Second)
	r.want()

	r.must(r.Gap())
	r.say("Hey Jarvis.")
	r.want("wake", "waiting")
}

func TestAMissingModelIsNamed(t *testing.T) {
	for part, name := range map[string]string{"recogniser": "tokenizer.json", "vad": "silero.onnx", "wake": "alexa.tflite"} {
		dir := t.TempDir()
		for _, other := range []string{"lib", "recogniser", "vad", "wake"} {
			if other == part {
				continue
			}
			if err := os.Symlink(filepath.Join(modelstest.Dir(t), other), filepath.Join(dir, other)); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := Open(Config{Dir: dir, WakePhrase: "alexa"}); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("with no %s folder: %v", part, err)
		}
	}
}

func TestSensitivityDecidesNearMisses(t *testing.T) {
	woken := func(on bool, sensitivity int, texts ...string) (count int) {
		for _, text := range texts {
			r := newRoom(t, DefaultWakePhrase)
			r.SetWake(on, sensitivity)
			r.say(text)
			if r.SetWake(true, 50); r.Listening() {
				count++
			}
		}
		return count
	}
	near := []string{"Hey Charvis.", "A Jarvis.", "Hey Jarvik.", "Hey Jarrod."}
	if low, high := woken(true, 0, near...), woken(true, 100, near...); low >= high {
		t.Errorf("%d near misses woke it at 0, and %d at 100", low, high)
	}
	if woken(true, 0, "Hey Jarvis.") != 1 || woken(false, 100, "Hey Jarvis.") != 0 {
		t.Error("the phrase itself must wake it at any sensitivity, unless it is off")
	}
}
