package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"mime/multipart"
	"net/textproto"
	"strings"
	"time"
)

const maxWAVBytes = 8 << 20

// Transcriber is a client of an OpenAI-compatible transcription endpoint.
type Transcriber struct {
	*service
	model string
}

// NewTranscriber opens no connection.
func NewTranscriber(c Config) *Transcriber {
	return &Transcriber{openAIService("transcription", "/audio/transcriptions", c, 4*time.Second), c.Model}
}

// Transcribe returns the English words in a WAV file of at most 8 MiB. They may be none.
func (t *Transcriber) Transcribe(ctx context.Context, wav []byte) (string, error) {
	if len(wav) > maxWAVBytes {
		return "", t.failure(errors.New("the recording is over 8 MiB"))
	}
	var body bytes.Buffer // writes to it cannot fail
	form := multipart.NewWriter(&body)
	_ = form.WriteField("model", t.model)
	_ = form.WriteField("language", "en")
	_ = form.WriteField("response_format", "json")
	file, _ := form.CreatePart(textproto.MIMEHeader{
		"Content-Disposition": {multipart.FileContentDisposition("file", "command.wav")},
		"Content-Type":        {"audio/wav"},
	})
	_, _ = file.Write(wav)
	form.Close()
	answer, err := t.call(ctx, form.FormDataContentType(), body.Bytes(), maxJSONBytes)
	if err != nil {
		return "", err
	}
	var transcript struct{ Text *string }
	if json.Unmarshal(answer.Body, &transcript) != nil || transcript.Text == nil {
		return "", t.failure(ErrBadAnswer)
	}
	return strings.Join(strings.Fields(*transcript.Text), " "), nil
}
