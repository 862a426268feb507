// Package remote holds the clients of the optional services: transcription, a chat model and speech.
// After any error the caller does the work on the device. No error holds a key, an address or a person's words.
package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"time"

	"mynah/sync/internal/post"
	"mynah/sync/secret"
)

const (
	maxRetries   = 3
	firstPause   = 200 * time.Millisecond // before a retry; it doubles
	firstRest    = time.Minute            // after an outage; it doubles
	longestRest  = 10 * time.Minute
	maxJSONBytes = 64 << 10
)

var (
	// ErrResting means that the service failed lately, and was not asked.
	ErrResting = errors.New("left alone after an outage")
	// ErrBadAnswer means that the service answered, but not as its contract or our schema says.
	ErrBadAnswer = errors.New("the answer is not usable")
)

// Config says where a service is.
type Config struct {
	URL      string // the API's base, such as https://api.openai.com/v1
	Model    string
	Key      secret.Text   // empty for a server that needs none
	Deadline time.Duration // for a call with all its retries; the service's default if 0
}

// Check says what is wrong with the address or the model.
func (c Config) Check() error {
	address, ok := post.Parse(c.URL)
	switch {
	case !ok:
		return errors.New("url must be the API's base address, such as https://api.openai.com/v1 or http://hub.local:8080/v1")
	case address.User != nil || strings.ContainsAny(c.URL, "?#"):
		return errors.New("url must have no login, ? or #; a key goes in key_env or key_file")
	case c.Model == "":
		return errors.New("model is needed; a server with only one takes any name")
	}
	return nil
}

// endpoint also takes a bare server, or an address that already ends in path.
func (c Config) endpoint(path string) string {
	base := strings.TrimSuffix(strings.TrimRight(c.URL, "/"), path)
	if strings.Count(base, "/") == 2 {
		base += "/v1"
	}
	return base + path
}

// A service makes calls within a deadline, and rests after an outage so that every command need not wait for one.
type service struct {
	name, url string
	deadline  time.Duration
	authorize func(http.Header) // a closure, so that printing a client shows no key
	transport http.RoundTripper

	mu        sync.Mutex // guards the two below
	rest      time.Duration
	restUntil time.Time
}

func openAIService(name, path string, c Config, deadline time.Duration) *service {
	return &service{name: name, url: c.endpoint(path), deadline: cmp.Or(c.Deadline, deadline), authorize: func(header http.Header) {
		if c.Key != "" {
			header.Set("Authorization", "Bearer "+string(c.Key))
		}
	}}
}

func (s *service) call(ctx context.Context, contentType string, body []byte, limit int64) (post.Answer, error) {
	if s.resting() {
		return post.Answer{}, s.failure(ErrResting)
	}
	request := post.Request{URL: s.url, Header: http.Header{"Content-Type": {contentType}}, Body: body, Limit: limit}
	s.authorize(request.Header)
	answer, err := s.retry(ctx, request)
	if !errors.Is(err, context.Canceled) {
		s.note(err)
	}
	if err != nil {
		return post.Answer{}, s.failure(err)
	}
	return answer, nil
}

func (s *service) failure(cause error) error { return fmt.Errorf("remote %s: %w", s.name, cause) }

func (s *service) retry(ctx context.Context, request post.Request) (post.Answer, error) {
	ctx, cancel := context.WithTimeout(ctx, s.deadline)
	defer cancel()
	deadline, _ := ctx.Deadline()
	for retries := 0; ; retries++ {
		answer, err := post.Do(ctx, s.transport, request)
		pause := max(firstPause<<retries, post.RetryAfter(err))
		if err == nil || post.Lasting(err) || retries == maxRetries || pause >= time.Until(deadline) {
			return answer, err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return post.Answer{}, ctx.Err()
		}
	}
}

func (s *service) resting() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return time.Now().Before(s.restUntil)
}

// note starts a rest after an outage. A refusal is none: it comes at once, and may be about one request alone.
func (s *service) note(err error) {
	if err != nil {
		slog.Warn("a remote service failed", "service", s.name, "error", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil || post.Lasting(err) {
		s.rest = 0
		return
	}
	s.rest = min(max(2*s.rest, firstRest), longestRest)
	s.restUntil = time.Now().Add(max(s.rest, post.RetryAfter(err)))
}
