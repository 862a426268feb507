package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"syscall"
)

// Client talks to a running speaker. Any status but 200 is an error that holds the speaker's reason.
type Client struct {
	Address string // where the speaker listens
	Token   string
}

// direct uses no proxy and follows no redirect, so words and token go to the speaker alone.
var direct = &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	Timeout:       uploadTime + answerTime,
}

// Say sends a command.
func (c Client) Say(ctx context.Context, transcript string) (Answer, error) {
	body, err := json.Marshal(command{transcript})
	if err != nil {
		return Answer{}, err
	}
	return c.send(ctx, http.MethodPost, commandsPath, "application/json", body)
}

// SetSound gives a chime or an item its own sound, or with nil data removes it.
func (c Client) SetSound(ctx context.Context, target string, data []byte) (Answer, error) {
	method := http.MethodPut
	if data == nil {
		method = http.MethodDelete
	}
	return c.send(ctx, method, soundsPath+url.PathEscape(target), "application/octet-stream", data)
}

func (c Client) send(ctx context.Context, method, path, contentType string, body []byte) (Answer, error) {
	address := c.Address
	if host, port, err := net.SplitHostPort(address); err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
		address = "127.0.0.1:" + port
	}
	request, err := http.NewRequestWithContext(ctx, method, "http://"+address+path, bytes.NewReader(body))
	if err != nil {
		return Answer{}, err
	}
	request.Header.Set("Content-Type", contentType)
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := direct.Do(request)
	if errors.Is(err, syscall.ECONNREFUSED) {
		return Answer{}, fmt.Errorf(`no speaker is running at %s: start one with "mynah run", or give its address with --listen`, address)
	}
	if err != nil {
		return Answer{}, fmt.Errorf("the speaker at %s did not answer: %w", address, errors.Unwrap(err))
	}
	defer response.Body.Close()
	return readAnswer(response, address)
}

func readAnswer(response *http.Response, address string) (Answer, error) {
	var answer Answer
	if json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(&answer) != nil || answer.Action+answer.Text == "" {
		return Answer{}, fmt.Errorf("what answered at %s is not a Mynah speaker (%s)", address, response.Status)
	}
	if wait := response.Header.Get("Retry-After"); wait != "" {
		return answer, fmt.Errorf("%s (in %s s)", answer.Text, wait)
	}
	if response.StatusCode != http.StatusOK {
		return answer, errors.New(answer.Text)
	}
	return answer, nil
}
