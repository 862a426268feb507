package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"mynah/device/settings"
	"mynah/device/web"
)

func sayCommand() *cobra.Command {
	var remote remoteSpeaker
	cmd := &cobra.Command{
		Use:   "say TEXT",
		Short: "Send a command to the running speaker and print its reply",
		Long: `Say sends words to the speaker that "mynah run" started, as if they were
spoken after the wake phrase, and prints its reply.

It exits with 0 whenever the speaker answered. To learn whether the command was
carried out, read "success" in the output of --json.`,
		Example: `  mynah say "set a looping reminder for 5 minutes saying have you done the dishes until I say done"
  mynah say stop loop 1
  mynah say --json --listen 127.0.0.1:8000 "stop loop 1"`,
		RunE: func(cmd *cobra.Command, words []string) error {
			if len(words) == 0 {
				return errors.New(`give the words to say, as in: mynah say "stop loop 1"`)
			}
			return remote.ask(cmd, func(client web.Client) (web.Answer, error) {
				return client.Say(cmd.Context(), strings.Join(words, " "))
			})
		},
	}
	remote.addFlags(cmd)
	return cmd
}

// remoteSpeaker holds the options of the commands that talk to a running speaker.
type remoteSpeaker struct {
	flags  settings.Flags
	asJSON bool
}

func (r *remoteSpeaker) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&r.flags.Config, "config", "", "the settings `FILE` that holds the speaker's address and token")
	cmd.Flags().StringVar(&r.flags.Listen, "listen", "", "the speaker's `ADDRESS` (default: as in the settings, or 127.0.0.1:7425)")
	cmd.Flags().BoolVar(&r.asJSON, "json", false, "print the whole answer as JSON")
}

func (r *remoteSpeaker) client() (web.Client, error) {
	loaded, err := settings.LoadForClient(r.flags)
	if err != nil {
		return web.Client{}, err
	}
	// A service keeps its token file to itself, and asks for no token on loopback.
	token, err := loaded.ReadToken()
	if err != nil && !errors.Is(err, fs.ErrPermission) {
		return web.Client{}, err
	}
	return web.Client{Address: loaded.Listen, Token: token, TLSCert: loaded.TLSCert}, nil
}

// ask makes one request and prints the answer.
func (r *remoteSpeaker) ask(cmd *cobra.Command, request func(web.Client) (web.Answer, error)) error {
	client, err := r.client()
	if err != nil {
		return err
	}
	answer, err := request(client)
	if err != nil {
		return err
	}
	if r.asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(answer)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), answer.Text)
	return err
}
