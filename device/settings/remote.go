package settings

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"mynah/sync/remote"
	"mynah/sync/secret"
	"mynah/voice/speaking"
)

// Remote holds the optional services. One that is nil is off.
type Remote struct {
	Transcribe *Service `yaml:"transcribe"`
	Chat       *Service `yaml:"chat"`
	Speech     *Service `yaml:"speech"`
}

// Service is a remote service, as the file gives it.
type Service struct {
	URL             string  `yaml:"url"`
	Model           string  `yaml:"model"`
	Voice           string  `yaml:"voice"`
	KeyEnv          string  `yaml:"key_env"`
	KeyFile         string  `yaml:"key_file"`
	DeadlineSeconds float64 `yaml:"deadline_seconds" range:"0.5 to 60"`
}

// Clients are the remote services, ready to use. One that is nil or zero is off.
type Clients struct {
	Transcriber *remote.Transcriber
	Chat        *remote.Chat
	Speech      speaking.Source
}

func (s *Service) key() secretSource { return secretSource{"key", s.KeyEnv, s.KeyFile} }

func (s *Service) config(key secret.Text) remote.Config {
	return remote.Config{URL: s.URL, Model: s.Model, Key: key, Deadline: time.Duration(s.DeadlineSeconds * float64(time.Second))}
}

func (s *Service) checkOpenAI() error {
	switch {
	case s == nil:
		return nil
	case s.Voice != "":
		return errors.New("only speech has a voice")
	}
	return cmp.Or(s.config("").Check(), s.key().check())
}

func (s *Service) checkSpeech() error {
	switch {
	case s == nil:
		return nil
	case !s.key().given():
		return errors.New("key_env or key_file is needed")
	}
	return cmp.Or(remote.SpeechConfig{Config: s.config(""), Voice: s.Voice}.Check(), s.key().check())
}

// Clients reads the services' keys, and opens no connection. A service whose key cannot be read is
// left off and named in the error; the others are still returned.
func (s Settings) Clients() (Clients, error) {
	var clients Clients
	var failures []error
	open := func(name string, service *Service, use func(remote.Config)) {
		if service == nil {
			return
		}
		key, err := service.key().read()
		if err != nil {
			failures = append(failures, fmt.Errorf("settings: remote.%s: %w", name, err))
			return
		}
		use(service.config(key))
	}
	open("transcribe", s.Remote.Transcribe, func(c remote.Config) { clients.Transcriber = remote.NewTranscriber(c) })
	open("chat", s.Remote.Chat, func(c remote.Config) { clients.Chat = remote.NewChat(c) })
	open("speech", s.Remote.Speech, func(c remote.Config) {
		speech := remote.NewSpeech(remote.SpeechConfig{Config: c, Voice: s.Remote.Speech.Voice, Rate: s.VoiceRate})
		clients.Speech = speaking.Source{Name: speech.Name(), Say: speech.Say}
	})
	return clients, errors.Join(failures...)
}
