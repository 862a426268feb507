package main

import (
	"errors"
	"os"
	"strings"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	boards "mynah/board-configs"
	"mynah/device"
	"mynah/device/settings"
)

func runCommand() *cobra.Command {
	var flags settings.Flags
	var transcript bool
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Run the speaker",
		Long: `Run listens for the wake phrase and the button, speaks, and serves its page.

On a terminal, Enter is the button, a typed line is a command, and what is heard
and said is printed. With no sound card it says what is missing and still runs.
It needs no settings file; an option given here wins over the file.`,
		Example: `  mynah run
  mynah run --board respeaker-2mic --name kitchen
  mynah run --mic plughw:CARD=USB,DEV=0 --wake "okay nabu"`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			startFrugally()
			loaded, err := settings.Load(flags)
			if err != nil {
				return err
			}
			collectOften(loaded.Speech)
			supervised := os.Getenv("NOTIFY_SOCKET") != ""
			var serving sync.WaitGroup // this goroutine is tied to its thread, which makes each wake-up dearer
			serving.Go(func() { err = device.Serve(cmd.Context(), loaded, cmd.InOrStdin(), cmd.OutOrStdout(), transcript) })
			serving.Wait()
			if !errors.Is(err, device.ErrNewSettings) {
				return err
			}
			if !supervised && cmd.Context().Err() == nil {
				return startAgain()
			}
			return nil
		},
	}
	options := cmd.Flags()
	options.StringVar(&flags.Board, "board", "", "the hardware: a board file, or a `NAME` out of "+strings.Join(boards.Names(), ", ")+" (default desktop)")
	options.StringVar(&flags.Config, "config", "", "the settings `FILE`")
	options.StringVar(&flags.Data, "data", "", "the `FOLDER` that holds reminders and recordings")
	options.StringVar(&flags.Listen, "listen", "", "the `ADDRESS` for the page and HTTP; 0.0.0.0:7425 lets paired phones in (default "+settings.DefaultListen+")")
	options.StringVar(&flags.MQTT, "mqtt", "", "the `URL` of the home's MQTT broker, such as mqtt://homeassistant.local")
	options.StringVar(&flags.Name, "name", "", "the `ROOM` that the speaker is in")
	wakeFlag(cmd, &flags.Wake)
	options.StringVar(&flags.Microphone, "mic", "", "an ALSA `DEVICE` to capture from, in place of the board's")
	options.StringVar(&flags.Speaker, "speaker", "", "an ALSA `DEVICE` to play on, in place of the board's")
	options.BoolVar(&flags.Appliance, "appliance", false, "run as the package's service: phones find it by name, on ports 443 and 80")
	options.BoolVar(&transcript, "transcript", false, "print what is heard and said even with no terminal")
	return cmd
}

// startAgain does what systemd does for the service. The process keeps its id and its terminal.
func startAgain() error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	return syscall.Exec(program, os.Args, os.Environ())
}
