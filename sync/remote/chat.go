package remote

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"mynah/loops"
)

const (
	maxSentenceBytes = 500
	maxRecent        = 5
	maxLists         = 30
	maxAnswerTokens  = 400
)

// prompt is the instructions and then, as a paragraph each, examples: a sentence and its answer.
//
//go:embed prompt.txt
var prompt string

// Context is what the model is told besides the sentence.
type Context struct {
	Now         time.Time // in the speaker's zone
	Recent      []string  // the session's earlier sentences, oldest first; the last 5 are sent
	CurrentList string
	Lists       []string // names; the first 30 are sent
}

// Chat is a client of an OpenAI-compatible chat endpoint.
type Chat struct {
	*service
	model string
}

// NewChat opens no connection.
func NewChat(c Config) *Chat {
	return &Chat{openAIService("chat", "/chat/completions", c, 6*time.Second), c.Model}
}

type chatMessage struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// Interpret asks the model what a sentence means. The command is a proposal, for a person to approve.
// Its intent is loops.None if the model saw no command, and with every error.
func (c *Chat) Interpret(ctx context.Context, sentence string, about Context) (loops.Command, error) {
	if len(sentence) > maxSentenceBytes || strings.TrimSpace(sentence) == "" {
		return noCommand, nil
	}
	about.Recent = clip(about.Recent[max(len(about.Recent)-maxRecent, 0):])
	about.Lists = clip(about.Lists[:min(len(about.Lists), maxLists)])
	body, _ := json.Marshal(map[string]any{
		"model": c.model, "messages": conversation(sentence, about), "temperature": 0, "max_completion_tokens": maxAnswerTokens,
		"response_format": map[string]any{
			"type":        "json_schema",
			"json_schema": map[string]any{"name": "command", "strict": true, "schema": json.RawMessage(schemaJSON)},
		},
	})
	answer, err := c.call(ctx, "application/json", body, maxJSONBytes)
	if err != nil {
		return noCommand, err
	}
	command, err := decodeCompletion(answer.Body, sentence, about)
	if err != nil {
		return noCommand, c.failure(fmt.Errorf("%w: %w", ErrBadAnswer, err))
	}
	return command, nil
}

func clip(texts []string) (short []string) {
	for _, text := range texts {
		short = append(short, fmt.Sprintf("%.200s", text))
	}
	return short
}

// conversation puts all that varies last, so that a server can reuse its work on the rest.
func conversation(sentence string, about Context) []chatMessage {
	messages := []chatMessage{{Role: "system"}}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(prompt), "\n\n") {
		if said, answer, _ := strings.Cut(paragraph, "\n"); strings.HasPrefix(answer, "{") {
			messages = append(messages, chatMessage{"user", fmt.Sprintf("Sentence: %q", said)}, chatMessage{"assistant", answer})
		} else {
			messages[0].Content += paragraph + "\n"
		}
	}
	return append(messages, chatMessage{"user", fmt.Sprintf("Now: %s\nLists: %q\nCurrent list: %q\nSaid before: %q\nSentence: %q",
		about.Now.Format("Monday 2006-01-02 15:04"), about.Lists, about.CurrentList, about.Recent, sentence)})
}
