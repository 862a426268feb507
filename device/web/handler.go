package web

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"net/http"
	"strconv"
	"time"

	"golang.org/x/time/rate"

	"mynah/device/telemetry"
)

// tapsPerCommand is how much more a client may do by touch: ticking off a trolley's worth is quicker than talking.
const tapsPerCommand = 10

// The page runs its own files and nothing else, so text that slipped into it as markup could do nothing.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// route answers a request, or returns a refusal, or an error that is only for the log.
type route func(http.ResponseWriter, *http.Request) error

type handler struct {
	http.ServeMux
	config  Config
	device  Device
	metrics *telemetry.Recorder
	access  *access
	pairing pairing
	feed    *feed

	commands, taps, attempts *limiter
	upload, speaking         chan struct{} // each held by the one sound that may be in memory

	log      *slog.Logger
	refusals *rate.Limiter // of log lines, which wear out an SD card
}

func newHandler(config Config, phones *phoneBook, device Device, log *slog.Logger) *handler {
	h := &handler{
		config: config, device: device, metrics: config.Telemetry, access: newAccess(config, phones), feed: newFeed(device, phones),
		commands: newLimiter(config.PerMinute, config.PerDay),
		taps:     newLimiter(tapsPerCommand*config.PerMinute, tapsPerCommand*config.PerDay),
		attempts: newLimiter(5, 50),
		upload:   make(chan struct{}, 1), speaking: make(chan struct{}, 1),
		log: log, refusals: rate.NewLimiter(rate.Every(time.Minute), 10),
	}
	for pattern, serve := range h.routes() {
		h.Handle(pattern, h.answering(serve))
	}
	h.Handle("GET /{$}", h.answering(servePage))
	h.Handle("GET /page/{file}", h.answering(servePage))
	return h
}

func (h *handler) answering(serve route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		err := h.access.checkSite(r)
		if err == nil {
			err = serve(w, r)
		}
		if err != nil && r.Context().Err() == nil {
			refused := h.refusalFor(r, err)
			h.metrics.Error(refused.code)
			refused.send(w)
		}
	}
}

// refusalFor logs the pattern and not the path, which may hold someone's words.
func (h *handler) refusalFor(r *http.Request, err error) *refusal {
	refused, known := errors.AsType[*refusal](err)
	switch {
	case errors.Is(err, ErrUnknown):
		return notFound
	case errors.Is(err, ErrNoSpeech):
		return noSpeech
	case !known:
		h.log.Error("request failed", "route", r.Pattern, "client", peer(r), "error", err)
		return deviceFailed
	case refused != notReady && h.refusals.Allow():
		h.log.Warn("request refused", "route", r.Pattern, "client", peer(r), "reason", refused.code)
	}
	return refused
}

type clientKey struct{}

func clientOf(r *http.Request) client { return r.Context().Value(clientKey{}).(client) }

// admitted serves a route to those who have access, and cuts it off if that is taken away.
func (h *handler) admitted(serve route) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		who, admitted := h.access.admit(r)
		if !admitted {
			w.Header().Set("WWW-Authenticate", "Bearer")
			return notPaired
		}
		if !h.device.Ready() {
			return notReady
		}
		ctx, cancel := context.WithCancel(context.WithValue(r.Context(), clientKey{}, who))
		defer cancel()
		defer context.AfterFunc(who.access, cancel)()
		err := serve(w, r.WithContext(ctx))
		if err != nil && who.access.Err() != nil {
			return notPaired
		}
		return err
	}
}

// guarded is admitted, for a route that ends.
func (h *handler) guarded(serve route) route {
	return h.admitted(func(w http.ResponseWriter, r *http.Request) error {
		ctx, cancel := context.WithTimeout(r.Context(), uploadTime+answerTime)
		defer cancel()
		return serve(w, r.WithContext(ctx))
	})
}

// tapped is guarded, for a route that writes or works but can silence nothing.
func (h *handler) tapped(serve route) route {
	return h.guarded(func(w http.ResponseWriter, r *http.Request) error {
		if wait := h.taps.take(clientOf(r).name); wait > 0 {
			return retryAfter(w, wait)
		}
		return serve(w, r)
	})
}

// act passes a request to the device, unless the client has used up what the limiter allows.
func (h *handler) act(w http.ResponseWriter, r *http.Request, wait time.Duration, request Request) (Answer, error) {
	// The device is asked only when it matters, as asking takes a turn of its run loop.
	if wait > 0 && !h.device.Silences(request) {
		return Answer{}, retryAfter(w, wait)
	}
	return h.device.Act(r.Context(), request)
}

func retryAfter(w http.ResponseWriter, wait time.Duration) error {
	w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
	return tooMany
}

// hold waits for its turn at something that only one request may have.
func hold(ctx context.Context, turn chan struct{}) (release func(), err error) {
	select {
	case turn <- struct{}{}:
		return func() { <-turn }, nil
	case <-time.After(answerTime):
	case <-ctx.Done():
	}
	return nil, notReady
}

func (h *handler) health(w http.ResponseWriter, _ *http.Request) error {
	if !h.device.Ready() {
		return notReady
	}
	return respond(w, http.StatusOK, Answer{Success: true, Action: "health", Text: "Ready."})
}
