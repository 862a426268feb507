package web

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"mynah/device/telemetry"
	"mynah/loops"
	"mynah/voice"
	"mynah/voice/sound"
)

// MaxSoundBytes is the size of the largest file that a chime or an item can be given.
const MaxSoundBytes = 5 << 20

// recordingLimits let in 30 s of 24-bit stereo at 48 kHz.
var recordingLimits = sound.Limits{Bytes: 9 << 20, Length: 30 * time.Second}

type textCommand struct {
	Transcript line   `json:"transcript"`
	Session    string `json:"sessionId,omitzero"`
}

func (h *handler) say(w http.ResponseWriter, r *http.Request) error {
	began := time.Now()
	body, err := readBody(r, maxFormBytes, longCommand)
	if err != nil {
		return err
	}
	var sent textCommand
	if err := decode(body, &sent); err != nil {
		return err
	}
	if sent.Transcript == "" {
		return noWords
	}
	h.metrics.Began(telemetry.Text)
	answer, err := h.act(w, r, h.commands.take(clientOf(r).name), Request{
		Source: telemetry.Text, Began: began, Session: sent.Session, Utterance: voice.Utterance{Text: string(sent.Transcript)},
	})
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, answer)
}

func (h *handler) hear(w http.ResponseWriter, r *http.Request) error {
	// Only its words can show that a recording stops an alert, so while there is one it is heard past the limit.
	wait := h.commands.take(clientOf(r).name)
	if wait > 0 && !h.device.Silences(Request{Command: loops.Command{Intent: loops.AlertStop}}) {
		return retryAfter(w, wait)
	}
	h.metrics.Began(telemetry.Audio)
	request := Request{Source: telemetry.Audio, Began: time.Now(), Session: r.URL.Query().Get("sessionId")}
	request.Utterance.Overheard = r.URL.Query().Get("overheard") == "true"
	if err := h.transcribe(r, &request); err != nil {
		return err
	}
	answer, err := h.act(w, r, wait, request)
	if err != nil {
		return err
	}
	if answer.Text != "" { // overheard talk that answers nothing is not passed on
		answer.Transcript = request.Utterance.Text
	}
	return respond(w, http.StatusOK, answer)
}

func (h *handler) transcribe(r *http.Request, request *Request) error {
	release, err := hold(r.Context(), h.upload)
	if err != nil {
		return err
	}
	defer release()
	clip, err := readRecording(r, &request.Session)
	h.metrics.Stage(telemetry.Upload, time.Since(request.Began), err == nil)
	if err != nil {
		return err
	}
	request.Utterance.Text, err = h.device.Transcribe(r.Context(), clip)
	return err
}

// readRecording takes a sound file, or JSON that holds one. Content decides, since clients mislabel both.
func readRecording(r *http.Request, session *string) (sound.Clip, error) {
	body, err := readBody(r, recordingLimits.Bytes/3*4+maxFormBytes, largeAudio)
	if err != nil {
		return sound.Clip{}, err
	}
	var file io.Reader = bytes.NewReader(body)
	if bytes.HasPrefix(bytes.TrimLeft(body, "\ufeff \t\r\n"), []byte("{")) {
		sent := struct {
			Audio   string  `json:"audioBlob"`
			Session *string `json:"sessionId"`
		}{Session: session}
		if err := decode(body, &sent); err != nil {
			return sound.Clip{}, err
		}
		// A browser's FileReader puts "data:audio/wav;base64," first.
		if body, err = base64.StdEncoding.DecodeString(sent.Audio[strings.IndexByte(sent.Audio, ',')+1:]); err != nil {
			return sound.Clip{}, badRequest("audioBlob is not base64.")
		}
		file = bytes.NewReader(body)
	}
	if len(body) == 0 {
		return sound.Clip{}, badRequest(`Send a WAV or MP3 file, as it is or as {"audioBlob": "BASE64"}.`)
	}
	clip, err := sound.Decode(file, recordingLimits)
	if err != nil {
		return clip, &refusal{http.StatusUnprocessableEntity, "bad_audio", fmt.Sprintf("I can't use that recording: %v.", err)}
	}
	return clip, nil
}

func (h *handler) newSession(w http.ResponseWriter, r *http.Request) error {
	session, err := h.device.NewSession(r.Context())
	if err != nil {
		return err
	}
	return respond(w, http.StatusCreated, session)
}

func (h *handler) showSession(w http.ResponseWriter, r *http.Request) error {
	session, err := h.device.Session(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, session)
}

func (h *handler) endSession(w http.ResponseWriter, r *http.Request) error {
	if err := h.device.EndSession(r.Context(), r.PathValue("id")); err != nil {
		return err
	}
	return show(w, "session.end", nil)
}

func (h *handler) speak(w http.ResponseWriter, r *http.Request) error {
	var sent struct {
		Text line `json:"text"`
	}
	if err := readForm(r, &sent); err != nil {
		return err
	}
	if sent.Text == "" {
		return noWords
	}
	release, err := hold(r.Context(), h.speaking)
	if err != nil {
		return err
	}
	clip, err := h.device.Speak(r.Context(), string(sent.Text))
	release()
	return sendClip(w, clip, err)
}

func (h *handler) alertSound(w http.ResponseWriter, r *http.Request) error {
	clip, err := h.device.AlertSound(r.Context(), r.PathValue("id"))
	return sendClip(w, clip, err)
}

func sendClip(w http.ResponseWriter, clip sound.Clip, err error) error {
	if err == nil {
		w.Header().Set("Content-Type", "audio/wav")
		_ = sound.WriteWAV(w, clip) // the client may have left
	}
	return err
}

func (h *handler) alertPlayed(w http.ResponseWriter, r *http.Request) error {
	if err := h.device.AlertPlayed(r.Context(), r.PathValue("id")); err != nil {
		return err
	}
	return show(w, "alert.played", nil)
}

func (h *handler) setSound(w http.ResponseWriter, r *http.Request) error {
	target, err := pathLine(r, "target")
	if err != nil {
		return err
	}
	var data []byte
	if r.Method == http.MethodPut {
		release, err := hold(r.Context(), h.upload)
		if err != nil {
			return err
		}
		defer release()
		if data, err = readBody(r, MaxSoundBytes, largeSound); err != nil {
			return err
		}
		if len(data) == 0 {
			return noSound
		}
	}
	answer, err := h.device.SetSound(r.Context(), target, data)
	return conclude(w, http.StatusOK, answer, err)
}
