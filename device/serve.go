package device

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"mynah/device/settings"
	"mynah/device/web"
	"mynah/hal"
	"mynah/voice/models"
)

// Serve runs a speaker on real hardware, with its HTTP interface, until ctx ends. With transcript, or on a
// terminal, all that is heard and said is written to out.
func Serve(ctx context.Context, set settings.Settings, in io.Reader, out io.Writer, transcript bool) error {
	board, err := set.Hardware()
	if err != nil {
		return err
	}
	token, err := set.ReadToken()
	if err != nil {
		return err
	}
	speech, err := models.Location()
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	statuses := make(chan hal.Status, 64)
	report := func(status hal.Status) {
		select {
		case statuses <- status:
		default: // a part that flaps this fast reports again soon
		}
	}
	parts := Parts{Clock: hal.SystemClock(), Statuses: statuses}
	// GPIO comes before anything else that opens files; see hal.OpenButton.
	parts.Button = hal.OpenButton((*hal.Pin)(board.Button), report)
	defer parts.Button.Close()
	parts.Light = hal.OpenLight(hal.LightConfig(board.Light), report)
	defer parts.Light.Close()
	parts.Microphone = hal.OpenMicrophone(hal.MicrophoneConfig(board.Microphone), report)
	defer parts.Microphone.Close()
	parts.Speaker = hal.OpenSpeaker(hal.SpeakerConfig(board.Speaker), report)
	defer parts.Speaker.Close()
	terminal := hal.OpenTerminal(ctx, in)
	parts.Typed = terminal.Lines

	// The store is opened before the port, since a second speaker should hear that it is the second.
	d, err := Open(Config{Settings: set, Speech: speech, Parts: parts, Out: out, Transcript: transcript || terminal.Interactive})
	if err != nil {
		return err
	}
	server, err := web.Listen(web.Config{
		Listen: set.Listen, Token: token, Hosts: set.Hosts,
		PerMinute: set.RateLimit.PerMinute, PerDay: set.RateLimit.PerDay,
	})
	if err != nil {
		return errors.Join(err, d.close())
	}
	greet(out, set, server.Addr(), terminal.Interactive)
	served := make(chan error, 1)
	go func() {
		defer stop()
		served <- server.Serve(ctx, d)
	}()
	return errors.Join(d.Run(ctx), <-served)
}

const exampleCommand = "set a looping reminder for 1 minute saying drink some water until I say done"

func greet(out io.Writer, set settings.Settings, address string, interactive bool) {
	fmt.Fprintf(out, "Mynah is running at http://%s, with its data in %s\n", address, set.Data)
	if interactive {
		fmt.Fprintf(out, "Say %q or press Enter, and speak; or type a command. Ctrl-C ends it. Try:\n  %s\n", set.Wake, exampleCommand)
		return
	}
	listen := ""
	if address != settings.DefaultListen {
		listen = "--listen " + address + " "
	}
	fmt.Fprintf(out, "Say %q and a command, or send one:\n  %s say %s%q\n", set.Wake, os.Args[0], listen, exampleCommand)
}
