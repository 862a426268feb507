package web

import (
	"encoding/json"
	"net/http"
)

// refusal is all that a client learns of a request that did not reach the device or failed there.
type refusal struct {
	status     int
	code, text string
}

var (
	unknownHost  = &refusal{http.StatusForbidden, "unknown_host", "This speaker does not answer to that name. Add the name to hosts in its settings."}
	crossSite    = &refusal{http.StatusForbidden, "cross_site", "Pages from other sites may not command this speaker."}
	badToken     = &refusal{http.StatusUnauthorized, "bad_token", "The token is missing or wrong. Send the one in the speaker's settings."}
	notReady     = &refusal{http.StatusServiceUnavailable, "not_ready", "The speaker is not ready. Try again in a moment."}
	tooMany      = &refusal{http.StatusTooManyRequests, "rate_limited", "That is too many commands. Try again later."}
	badCommand   = &refusal{http.StatusBadRequest, "bad_request", `Send JSON such as {"transcript": "list my loops"}.`}
	noWords      = &refusal{http.StatusBadRequest, "bad_request", "The command has no words."}
	longCommand  = &refusal{http.StatusRequestEntityTooLarge, "too_large", "A command is at most 500 characters, in a body of at most 8 kB."}
	noSound      = &refusal{http.StatusBadRequest, "bad_request", "The sound file is empty."}
	largeSound   = &refusal{http.StatusRequestEntityTooLarge, "too_large", "A sound file is at most 5 MB."}
	cutShort     = &refusal{http.StatusBadRequest, "bad_request", "The request did not arrive whole."}
	deviceFailed = &refusal{http.StatusInternalServerError, "internal", "Something went wrong. The speaker's log has the cause."}
)

func (r *refusal) send(w http.ResponseWriter) {
	respond(w, r.status, Answer{Action: "error", Data: map[string]string{"code": r.code}, Text: r.text})
}

func respond(w http.ResponseWriter, status int, answer Answer) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // the client may have left
}
