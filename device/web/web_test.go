package web

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"mynah/device/telemetry"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestClientAndServer(t *testing.T) {
	server, err := Listen(Config{Listen: "127.0.0.1:0", PerMinute: 2, PerDay: 100, Telemetry: telemetry.New()})
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	served := make(chan error, 1)
	go func() { served <- server.Serve(ctx, echoDevice{}) }()
	_, err = Listen(Config{Listen: server.Addr()})
	wantError(t, err, "perhaps by another Mynah")

	client := Client{Address: strings.TrimPrefix(server.Addr(), "127.0.0.1")}
	if got, err := client.Say(ctx, `say "hi"`); err != nil || got.Text != `say "hi"` {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := client.SetSound(ctx, "50/50 loop?", []byte("abc")); err != nil || got.Text != "50/50 loop?: 3 bytes, remove false" {
		t.Errorf("got %+v, %v", got, err)
	}
	_, err = client.SetSound(ctx, "nothing", nil)
	wantError(t, err, "nothing: 0 bytes, remove true")
	_, err = client.Say(ctx, "fail")
	wantError(t, err, "Something went wrong")
	_, err = client.Say(ctx, "more")
	wantError(t, err, "too many commands")

	stop()
	if err := <-served; err != nil {
		t.Error(err)
	}
	_, err = client.Say(t.Context(), "hello")
	wantError(t, err, "no speaker is running at "+server.Addr())
}

func TestAnotherProgramOnThePort(t *testing.T) {
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	_, err := Client{Address: other.Listener.Addr().String()}.Say(t.Context(), "hello")
	wantError(t, err, "is not a Mynah speaker")
}
