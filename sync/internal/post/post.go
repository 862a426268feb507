// Package post makes one HTTP POST whose address and answer may hold secrets, so its errors quote neither.
package post

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const longestRetryAfter = 24 * time.Hour

// ErrTooLarge means that an answer was over its limit.
var ErrTooLarge = errors.New("the answer is too large")

// Request is what to send.
type Request struct {
	URL    string
	Header http.Header
	Body   []byte
	Limit  int64 // most bytes of the answer; with 0 it is not read
}

// Answer is a 2xx response.
type Answer struct {
	Header http.Header
	Body   []byte
}

// StatusError is a response other than 2xx.
type StatusError struct {
	Code       int
	RetryAfter time.Duration // 0 if the server did not say
}

func (e *StatusError) Error() string {
	text := strings.TrimSpace(fmt.Sprintf("the server answered %d %s", e.Code, http.StatusText(e.Code)))
	if e.Code/100 == 3 {
		return text + "; redirects are not followed, so give the final address"
	}
	return text
}

// Lasting reports whether the same request would fail again.
func Lasting(err error) bool {
	status, answered := errors.AsType[*StatusError](err)
	if !answered {
		return errors.Is(err, ErrTooLarge)
	}
	switch status.Code {
	case http.StatusRequestTimeout, http.StatusConflict, http.StatusTooEarly, http.StatusTooManyRequests:
		return false
	}
	return status.Code < 500
}

// RetryAfter is how long the server asked to be left alone, or 0.
func RetryAfter(err error) time.Duration {
	if status, answered := errors.AsType[*StatusError](err); answered {
		return status.RetryAfter
	}
	return 0
}

// Parse reads an http or https address.
func Parse(address string) (*url.URL, bool) {
	parsed, err := url.Parse(address)
	return parsed, err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Hostname() != "" &&
		len(address) <= 2000 && !strings.Contains(address, " ")
}

// Do sends the request through transport, or the usual one if that is nil.
func Do(ctx context.Context, transport http.RoundTripper, r Request) (Answer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.URL, bytes.NewReader(r.Body))
	if err != nil {
		return Answer{}, errors.New("the address is not valid")
	}
	maps.Copy(request.Header, r.Header)
	request.Header.Set("User-Agent", "Mynah")
	client := http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if err != nil {
		return Answer{}, cause(ctx, err)
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return Answer{}, &StatusError{response.StatusCode, readRetryAfter(response.Header)}
	}
	if r.Limit == 0 {
		return Answer{}, nil
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, r.Limit+1))
	if err != nil {
		return Answer{}, cause(ctx, err)
	}
	if int64(len(body)) > r.Limit {
		return Answer{}, fmt.Errorf("%w: the limit is %d bytes", ErrTooLarge, r.Limit)
	}
	return Answer{response.Header, body}, nil
}

// readRetryAfter measures a date against the server's own clock, as a board's may be wrong.
func readRetryAfter(header http.Header) time.Duration {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return min(time.Duration(seconds)*time.Second, longestRetryAfter)
	}
	until, err := http.ParseTime(value)
	if err != nil {
		return 0
	}
	now, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		now = time.Now()
	}
	return min(max(until.Sub(now), 0), longestRetryAfter)
}

// cause words a failure afresh: net/http quotes the address, and even a host name can be a webhook's secret.
func cause(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return fmt.Errorf("no answer came: %w", ctx.Err())
	}
	if _, is := errors.AsType[*net.DNSError](err); is {
		return errors.New("the server's name could not be looked up")
	}
	if _, is := errors.AsType[*tls.CertificateVerificationError](err); is {
		return errors.New("the server's certificate is not trusted, or the speaker's clock is wrong")
	}
	if errors.Is(err, http.ErrSchemeMismatch) {
		return http.ErrSchemeMismatch
	}
	if errno, is := errors.AsType[syscall.Errno](err); is {
		return errno
	}
	return errors.New("the connection failed")
}
