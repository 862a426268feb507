// Demo plays a whole conversation through the speaker's own hearing, engine, store and voice, with no hardware and on
// a fast clock. It prints the conversation, saves the sound of both sides, and fails if anything went wrong.
//
// Usage: demo SPEECH_FOLDER OUTPUT.wav
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"mynah/voice/sound"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: demo SPEECH_FOLDER OUTPUT.wav")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "The demo went wrong:", err)
		os.Exit(1)
	}
}

func run(speech, output string, out io.Writer) error {
	folder, err := os.MkdirTemp("", "mynah-demo")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	k, err := newKitchen(speech, folder, out)
	if err != nil {
		return err
	}
	story(k)
	if err := k.close(); err != nil {
		return err
	}
	var wav bytes.Buffer
	if err := errors.Join(sound.WriteWAV(&wav, k.recording), os.WriteFile(output, wav.Bytes(), 0o644)); err != nil {
		return err
	}
	fmt.Fprintf(out, "\nBoth voices are in %s (%v). \"You\" lines are what the speaker made of the sound.\n", output, k.recording.Duration().Round(time.Second))
	return nil
}

func story(k *kitchen) {
	const prompt = "have you done the dishes"
	k.say("Hey Jarvis, set a looping reminder for five minutes saying have you done the dishes until I say doing the dishes.")
	k.expect("Created looping reminder 1, will ask 'have you done the dishes' every 5 minutes until you reply 'doing the dishes'")

	k.pass(5*time.Minute, "Five minutes pass.")
	k.expect(prompt)
	k.pass(5*time.Minute, "Nobody answers. Five more minutes pass.")
	k.expect(prompt)

	k.pullPlug(2*time.Minute, "Someone pulls the plug, and puts it back two minutes later.")
	k.pass(3*time.Minute, "Three minutes pass.")
	k.expect(prompt)

	k.awaitOpenMicrophone()
	k.say("Doing the dishes.")
	k.expect("Excellent. Stopping looping reminder 1")

	k.pass(time.Hour, "An hour passes, in peace.")
	k.expectSilence()
}
