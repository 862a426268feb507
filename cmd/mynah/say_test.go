package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"mynah/device/web"
)

func TestSaySoundAndPairReachTheSpeakerInTheSettings(t *testing.T) {
	const token = "0123456789abcdef"
	speaker := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		data := map[string]any{
			"/api/v1/pairing/codes": web.Invitation{Code: "123456", Page: "http://192.0.2.1:7425/", Link: "http://192.0.2.1:7425/#pair=123456"},
			"/api/v1/phones":        []web.Phone{{ID: "K3TQ7ZPA", Name: "Tablet"}},
		}
		_ = json.NewEncoder(w).Encode(web.Answer{
			Success: r.Header.Get("Authorization") == "Bearer "+token,
			Data:    data[r.URL.Path],
			Text:    fmt.Sprintf("%s %s %s", r.Method, r.URL.Path, body),
		})
	}))
	defer speaker.Close()
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"s.yaml":    fmt.Sprintf("listen: %s\ntoken: %s\n", speaker.Listener.Addr(), token),
		"gran.wav":  "RIFF",
		"empty.wav": "",
		"long.wav":  strings.Repeat("x", web.MaxSoundBytes+1),
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		command    func() *cobra.Command
		args, want string
	}{
		{sayCommand, "stop loop 1", `POST /api/v1/text_commands {"transcript":"stop loop 1"}` + "\n"},
		{sayCommand, "--json stop", `{"success":true,`},
		{sayCommand, "", "give the words"},
		{pairCommand, "", "▀\x1b[0m\nScan this with the phone's camera, or open http://192.0.2.1:7425/ and enter 123456."},
		{pairCommand, "--list", "K3TQ7ZPA  0001-01-01  Tablet\n"},
		{pairCommand, "--remove k3tq7zpa", "DELETE /api/v1/phones/K3TQ7ZPA"},
		{soundCommand, "loop 1 gran.wav", "PUT /api/v1/sounds/loop 1 RIFF\n"},
		{soundCommand, "--remove loop 1", "DELETE /api/v1/sounds/loop 1 \n"},
		{soundCommand, "gran.wav", "give a target and a file"},
		{soundCommand, "wake empty.wav", "empty.wav is empty"},
		{soundCommand, "wake long.wav", "long.wav is over 5 MB"},
		{soundCommand, "wake absent.wav", "absent.wav: no such file"},
	} {
		var output strings.Builder
		cmd := c.command()
		cmd.SetOut(&output)
		cmd.SetErr(&output)
		cmd.SetArgs(strings.Fields("--config s.yaml " + c.args))
		if err := cmd.Execute(); !strings.Contains(output.String(), c.want) {
			t.Errorf("%s %s: got %q, %v; want %q", cmd.Name(), c.args, output.String(), err, c.want)
		}
	}
}
