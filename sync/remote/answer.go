package remote

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/google/jsonschema-go/jsonschema"

	"mynah/loops"
)

// schemaJSON both constrains the model and checks its answer. It keeps to what OpenAI's strict mode takes.
//
//go:embed schema.json
var schemaJSON []byte

var schema = sync.OnceValue(func() *jsonschema.Resolved {
	var parsed jsonschema.Schema
	readErr := json.Unmarshal(schemaJSON, &parsed)
	resolved, err := parsed.Resolve(nil)
	if err := errors.Join(readErr, err); err != nil {
		panic(err)
	}
	return resolved
})

var (
	noCommand    = loops.Command{Intent: loops.None}
	errOffSchema = errors.New("it does not fit the schema")
)

func decodeCompletion(body []byte, sentence string, about Context) (loops.Command, error) {
	var completion struct {
		Choices []struct {
			Message struct{ Content, Refusal string }
		}
	}
	if json.Unmarshal(body, &completion) != nil || len(completion.Choices) == 0 {
		return noCommand, errors.New("it is not a chat completion")
	}
	message := completion.Choices[0].Message
	if message.Refusal != "" {
		return noCommand, nil
	}
	p, err := decodeProposal(message.Content)
	if err != nil {
		return noCommand, err
	}
	command, err := p.command(about)
	if err != nil || !drawsOn(command, append([]string{sentence}, about.Recent...)) {
		return noCommand, err
	}
	return command, nil
}

// decodeProposal drops the validator's own errors, which quote what was said.
func decodeProposal(content string) (proposal, error) {
	var value any
	if json.Unmarshal([]byte(content), &value) != nil {
		return proposal{}, errors.New("it is not JSON, or was cut short")
	}
	var answer struct{ Command proposal }
	checked, _ := json.Marshal(value) // not content, where a key given twice could carry what the schema never saw
	if schema().Validate(value) != nil || json.Unmarshal(checked, &answer) != nil {
		return proposal{}, errOffSchema
	}
	return answer.Command, nil
}

// drawsOn reports whether each of the command's texts shares a word with what was said. Small models
// copy from the examples, or invent, when they have not understood.
func drawsOn(command loops.Command, said []string) bool {
	heard := stems(strings.Join(said, " "))
	texts := []string{command.Text, command.Phrase, command.Target.Name}
	for _, entry := range command.Entries {
		texts = append(texts, entry.Name)
	}
	return !slices.ContainsFunc(texts, func(text string) bool {
		return text != "" && !slices.ContainsFunc(stems(text), func(stem string) bool { return slices.Contains(heard, stem) })
	})
}

var smallWords = strings.Fields("a an and for i in it my of on the to")

func stems(text string) (all []string) {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if !slices.Contains(smallWords, word) {
			all = append(all, fmt.Sprintf("%.4s", strings.TrimSuffix(word, "s")))
		}
	}
	return all
}
