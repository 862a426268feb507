// Package web is the speaker's HTTP interface, and a client for it.
package web

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"syscall"
	"time"
)

// MaxSoundBytes is the size of the largest sound file that can be sent.
const MaxSoundBytes = 5 << 20

const (
	commandsPath = "/api/v1/text_commands"
	soundsPath   = "/api/v1/sounds/"

	uploadTime = time.Minute
	answerTime = 30 * time.Second
)

// Answer is the body of every response. A command that was understood and
// refused is an Answer with no Success, not an error.
type Answer struct {
	Success bool   `json:"success"`
	Action  string `json:"action"`
	Data    any    `json:"data"`
	Text    string `json:"ttsText"`
}

// Device is the running speaker. Its methods are called concurrently. Its
// errors are logged and not shown to clients, so they must hold no one's words.
type Device interface {
	// Ready reports whether it takes commands. Until then nothing else is called.
	Ready() bool
	// Say acts on one line of text as if it was spoken.
	Say(ctx context.Context, transcript string) (Answer, error)
	// Silences reports, changing nothing, whether transcript would stop an
	// alert. Such a command is never rate-limited.
	Silences(transcript string) bool
	// SetSound gives a chime or an item its own MP3 or WAV file, or with nil data removes it.
	SetSound(ctx context.Context, target string, data []byte) (Answer, error)
}

// Config says where to listen and whom to serve.
type Config struct {
	Listen            string
	Token             string   // needed to listen beyond loopback
	Hosts             []string // names for this speaker, besides localhost and its host name
	PerMinute, PerDay int      // commands from each client; both positive
}

func (c Config) safeAddress() (*net.TCPAddr, error) {
	address, err := net.ResolveTCPAddr("tcp", c.Listen)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", c.Listen, err)
	}
	if !address.IP.IsLoopback() && c.Token == "" {
		return nil, fmt.Errorf(`listening on %s would let anyone on the network command this speaker: put a token in the settings first ("openssl rand -hex 16" makes one)`, c.Listen)
	}
	return address, nil
}

// Server holds an open port.
type Server struct {
	config   Config
	listener net.Listener
}

// Listen opens the port, so that a mistake in it shows before anything slow is loaded.
func Listen(config Config) (*Server, error) {
	address, err := config.safeAddress()
	if err != nil {
		return nil, err
	}
	listener, err := net.ListenTCP("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf(`%s is in use, perhaps by another Mynah: talk to it with "mynah say", or choose another port with --listen`, config.Listen)
	}
	if err != nil {
		return nil, err
	}
	return &Server{config, listener}, nil
}

// Addr is the address and port that are open.
func (s *Server) Addr() string { return s.listener.Addr().String() }

// Close frees the port of a server that will not serve after all.
func (s *Server) Close() error { return s.listener.Close() }

// Serve answers requests until ctx ends, lets those under way finish, and frees the port.
func (s *Server) Serve(ctx context.Context, device Device) error {
	server := &http.Server{
		Handler:           newHandler(s.config, device, slog.Default()),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       uploadTime,
		WriteTimeout:      uploadTime + answerTime,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    16 << 10,
		ErrorLog:          slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
	defer server.Close()
	defer s.listener.Close() // in case ctx ends before serving begins
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	_ = server.Shutdown(grace) // Close cuts off any that are slower
	return nil
}
