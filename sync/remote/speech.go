package remote

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"
)

const (
	speechRate       = 22050
	maxSpeechBytes   = 180 * speechRate * 2 // three minutes
	slowest, fastest = 0.7, 1.2             // the speeds that ElevenLabs takes
)

var voiceForm = regexp.MustCompile(`^[A-Za-z0-9]{1,64}$`)

// SpeechConfig is a Config whose URL and Model have defaults.
type SpeechConfig struct {
	Config
	Voice string  // a voice's ID
	Rate  float64 // speaking rate; 1 if zero
}

func (c SpeechConfig) withDefaults() SpeechConfig {
	c.URL = cmp.Or(c.URL, "https://api.elevenlabs.io/v1")
	c.Model = cmp.Or(c.Model, "eleven_flash_v2_5")
	c.Deadline = cmp.Or(c.Deadline, 3*time.Second)
	c.Rate = min(max(cmp.Or(c.Rate, 1), slowest), fastest)
	return c
}

// Check says what is wrong with the address or the voice.
func (c SpeechConfig) Check() error {
	if !voiceForm.MatchString(c.Voice) {
		return errors.New("voice must be the ID of an ElevenLabs voice, which is letters and digits, and not its name")
	}
	return c.withDefaults().Config.Check()
}

// Speech is a client of ElevenLabs' text to speech.
type Speech struct {
	*service
	model, voice string
	rate         float64
}

// NewSpeech opens no connection.
func NewSpeech(c SpeechConfig) *Speech {
	c = c.withDefaults()
	return &Speech{&service{
		name:      "speech",
		url:       fmt.Sprintf("%s/%s?output_format=pcm_%d", c.endpoint("/text-to-speech"), c.Voice, speechRate),
		deadline:  c.Deadline,
		authorize: func(header http.Header) { header.Set("Xi-Api-Key", string(c.Key)) },
	}, c.Model, c.Voice, c.Rate}
}

// Name differs between any two clients that would sound different.
func (s *Speech) Name() string { return fmt.Sprintf("elevenlabs %s %s %v", s.model, s.voice, s.rate) }

// Say returns the text as mono sound at 22,050 Hz.
func (s *Speech) Say(ctx context.Context, text string) ([]int16, error) {
	request := map[string]any{"text": text, "model_id": s.model}
	if s.rate != 1 { // any setting replaces those saved with the voice
		request["voice_settings"] = map[string]float64{"speed": s.rate}
	}
	body, _ := json.Marshal(request)
	answer, err := s.call(ctx, "application/json", body, maxSpeechBytes)
	if err != nil {
		return nil, err
	}
	if !isPCM(answer.Header.Get("Content-Type"), answer.Body) {
		return nil, s.failure(ErrBadAnswer)
	}
	samples := make([]int16, len(answer.Body)/2)
	_, err = binary.Decode(answer.Body, binary.LittleEndian, samples)
	return samples, err
}

// isPCM keeps a login page or an MP3 from being played as loud noise, and cached.
func isPCM(contentType string, body []byte) bool {
	mayBeSound := strings.HasPrefix(contentType, "audio/") || contentType == "application/octet-stream"
	return mayBeSound && contentType != "audio/mpeg" && len(body) > 0 && len(body)%2 == 0 &&
		!bytes.HasPrefix(body, []byte("ID3")) && !bytes.HasPrefix(body, []byte("RIFF"))
}
