package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/time/rate"
)

const (
	maxCharacters   = 500
	maxCommandBytes = 8 << 10 // fits 500 characters however they are escaped
)

type command struct {
	Transcript string `json:"transcript"`
}

// route answers a request, or returns why it will not.
type route func(http.ResponseWriter, *http.Request) *refusal

type handler struct {
	device   Device
	access   *access
	limiter  *limiter
	upload   chan struct{} // held by the one sound file that may be in memory
	log      *slog.Logger
	refusals *rate.Limiter // of log lines, which wear out an SD card
}

func newHandler(config Config, device Device, log *slog.Logger) http.Handler {
	h := &handler{
		device: device, access: newAccess(config), limiter: newLimiter(config.PerMinute, config.PerDay),
		upload: make(chan struct{}, 1), log: log, refusals: rate.NewLimiter(rate.Every(time.Minute), 10),
	}
	mux := http.NewServeMux()
	mux.Handle("GET /healthz", h.open(h.health))
	mux.Handle("POST "+commandsPath, h.guarded(h.say))
	mux.Handle("PUT "+soundsPath+"{target}", h.guarded(h.setSound))
	mux.Handle("DELETE "+soundsPath+"{target}", h.guarded(h.setSound))
	return mux
}

// open serves a route that needs no token.
func (h *handler) open(serve route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		refused := h.access.checkSite(r)
		if refused == nil {
			refused = serve(w, r)
		}
		if refused == nil {
			return
		}
		// The pattern is logged and not the path, which may hold someone's words.
		if refused != notReady && refused != deviceFailed && h.refusals.Allow() {
			h.log.Warn("request refused", "route", r.Pattern, "client", peer(r), "reason", refused.code)
		}
		refused.send(w)
	}
}

func (h *handler) guarded(serve route) http.HandlerFunc {
	return h.open(func(w http.ResponseWriter, r *http.Request) *refusal {
		if !h.access.admits(r) {
			w.Header().Set("WWW-Authenticate", "Bearer")
			return badToken
		}
		if !h.device.Ready() {
			return notReady
		}
		return serve(w, r)
	})
}

func (h *handler) health(w http.ResponseWriter, _ *http.Request) *refusal {
	if !h.device.Ready() {
		return notReady
	}
	respond(w, http.StatusOK, Answer{Success: true, Action: "health", Text: "Ready."})
	return nil
}

func (h *handler) say(w http.ResponseWriter, r *http.Request) *refusal {
	body, refused := readBody(w, r, maxCommandBytes, longCommand)
	if refused != nil {
		return refused
	}
	var sent command
	if json.Unmarshal(bytes.TrimPrefix(body, []byte("\ufeff")), &sent) != nil {
		return badCommand
	}
	transcript, refused := oneLine(sent.Transcript)
	if refused != nil {
		return refused
	}
	// The device is asked only when it matters, as asking takes a turn of its run loop.
	if wait := h.limiter.take(peer(r)); wait > 0 && !h.device.Silences(transcript) {
		return retryAfter(w, wait)
	}
	return h.ask(w, r, http.StatusOK, func(ctx context.Context) (Answer, error) { return h.device.Say(ctx, transcript) })
}

func (h *handler) setSound(w http.ResponseWriter, r *http.Request) *refusal {
	target, refused := oneLine(r.PathValue("target"))
	if refused != nil {
		return refused
	}
	if wait := h.limiter.take(peer(r)); wait > 0 {
		return retryAfter(w, wait)
	}
	var data []byte
	if r.Method == http.MethodPut {
		select {
		case h.upload <- struct{}{}:
			defer func() { <-h.upload }()
		case <-time.After(answerTime):
			return notReady
		}
		if data, refused = readBody(w, r, MaxSoundBytes, largeSound); refused != nil {
			return refused
		}
		if len(data) == 0 {
			return noSound
		}
	}
	return h.ask(w, r, http.StatusUnprocessableEntity, func(ctx context.Context) (Answer, error) { return h.device.SetSound(ctx, target, data) })
}

// ask passes on the device's answer, with the status unsuccessful if it said no.
func (h *handler) ask(w http.ResponseWriter, r *http.Request, unsuccessful int, act func(context.Context) (Answer, error)) *refusal {
	ctx, cancel := context.WithTimeout(r.Context(), answerTime)
	defer cancel()
	switch answer, err := act(ctx); {
	case err != nil:
		h.log.Error("request failed", "route", r.Pattern, "client", peer(r), "error", err)
		return deviceFailed
	case answer.Success:
		respond(w, http.StatusOK, answer)
	default:
		respond(w, unsuccessful, answer)
	}
	return nil
}

func retryAfter(w http.ResponseWriter, wait time.Duration) *refusal {
	w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
	return tooMany
}

func readBody(w http.ResponseWriter, r *http.Request, limit int64, tooLarge *refusal) ([]byte, *refusal) {
	if r.ContentLength > limit {
		return nil, tooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	}
	if err != nil {
		return nil, cutShort
	}
	return body, nil
}

// oneLine keeps control characters out of replies, which are printed on terminals.
func oneLine(text string) (string, *refusal) {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	switch line := strings.Join(words, " "); {
	case line == "":
		return "", noWords
	case utf8.RuneCountInString(line) > maxCharacters:
		return "", longCommand
	default:
		return line, nil
	}
}
