package delivery

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"strings"

	"mynah/sync/internal/post"
)

const (
	ntfyBytes    = 4000 // from 4,096 ntfy makes an attachment, which many servers do not allow
	maxNtfyParts = 10
)

func sendWebhook(ctx context.Context, to Contact, m Message) error {
	m.Lines = append([]string{}, m.Lines...) // [] and never null
	body, err := json.Marshal(struct {
		Message
		To   string `json:"to"`
		Text string `json:"text"`
	}{m, to.Name, m.text()})
	if err != nil {
		return refused(err)
	}
	return postTo(ctx, to.Webhook, to.Token, body, http.Header{
		"Content-Type":    {"application/json"},
		"Idempotency-Key": {`"` + key(m.ID) + `"`},
	})
}

func sendNtfy(ctx context.Context, to Contact, m Message) error {
	parts := cut(cmp.Or(m.text(), headerText(m.Subject)), ntfyBytes)
	if len(parts) > maxNtfyParts {
		return refused(fmt.Errorf("the message needs more than %d notifications of %d bytes", maxNtfyParts, ntfyBytes))
	}
	topic, _ := url.Parse(to.Ntfy) // Check has read it
	topic.Path = strings.TrimSuffix(topic.Path, "/")
	for i, part := range parts {
		title := headerText(m.Subject)
		if len(parts) > 1 {
			title += fmt.Sprintf(" (%d of %d)", i+1, len(parts))
		}
		if err := postTo(ctx, topic.String(), to.Token, []byte(part), http.Header{
			"Content-Type":  {"text/plain; charset=utf-8"},
			"X-Title":       {mime.BEncoding.Encode("UTF-8", title)},
			"X-Sequence-Id": {fmt.Sprintf("%s-%d", key(m.ID), i+1)}, // a repeat replaces the notification
		}); err != nil {
			return err
		}
	}
	return nil
}

// cut divides text into parts of at most size bytes, between lines where it can.
func cut(text string, size int) (parts []string) {
	for len(text) > size {
		end := strings.LastIndexByte(text[:size], '\n')
		if end <= 0 {
			end = len(strings.ToValidUTF8(text[:size], ""))
		}
		parts, text = append(parts, text[:end]), strings.TrimPrefix(text[end:], "\n")
	}
	return append(parts, text)
}

func postTo(ctx context.Context, address, token string, body []byte, header http.Header) error {
	if token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	_, err := post.Do(ctx, nil, post.Request{URL: address, Header: header, Body: body})
	if post.Lasting(err) {
		return refused(err)
	}
	return err
}
