package remote

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"mynah/loops"
)

// tuesday is the context of every test's sentence.
var tuesday = Context{Now: time.Date(2027, 1, 12, 10, 0, 0, 0, time.UTC), CurrentList: "Shopping", Lists: []string{"Shopping", "Produce"}}

const (
	heard    = "eggs bins onions produce done"
	none     = `{"intent":"none"}`
	unusable = ""
)

func completion(content string) string {
	quoted, _ := json.Marshal(content)
	return fmt.Sprintf(`{"object":"chat.completion","choices":[{"index":0,"message":{"role":"assistant","content":%s,"refusal":null},"finish_reason":"stop"}]}`, quoted)
}

func reminder(clock, day, repeat, in string) string {
	return fmt.Sprintf(`{"intent":"reminder.set","text":"the bins","time":%q,"day":%q,"repeat":%q,"in":%s}`, clock, day, repeat, in)
}

// proposals are what a model may answer, with the command that comes of it.
var proposals = map[string]string{
	none:                       none,
	`{"intent":"timer.query"}`: `{"intent":"timer.query","target":{"all":true}}`,
	`{"intent":"timer.start","length":{"amount":3.0,"unit":"minutes"},"text":" egg\n"}`:            `{"intent":"timer.start","text":"egg","length":180000000000}`,
	`{"intent":"timer.cancel","name":"egg"}`:                                                       `{"intent":"timer.cancel","target":{"name":"egg"}}`,
	`{"intent":"loop.create","text":"bins","every":{"amount":1,"unit":"minutes"},"phrase":"done"}`: `{"intent":"loop.create","text":"bins","phrase":"done","interval":60000000000}`,
	`{"intent":"list.add","items":[{"name":"onions","quantity":3,"unit":"box"}],"list":""}`:        `{"intent":"list.add","list":"shopping","entries":[{"said":"3 boxes of onions","name":"onions","quantity":3,"unit":"box"}]}`,
	`{"intent":"list.tick","names":["eggs","eggs"],"list":"Produce List"}`:                         `{"intent":"list.remove","list":"produce","entries":[{"said":"eggs","name":"eggs"}],"tick":true}`,
	`{"intent":"list.create","list":"produce"}`:                                                    `{"intent":"list.create","text":"produce","list":"produce"}`,
	reminder("09:00", "tuesday", "weekly", "null"):                                                 `{"intent":"reminder.set","text":"the bins","when":{"day":"2027-01-19","time":"09:00:00"},"repeat":{"period":"week"}}`,
	reminder("19:00", "tuesday", "never", "null"):                                                  `{"intent":"reminder.set","text":"the bins","when":{"day":"2027-01-12","time":"19:00:00"}}`,
	reminder("", "2027-03-01", "never", "null"):                                                    `{"intent":"reminder.set","text":"the bins","when":{"day":"2027-03-01"}}`,
	reminder("", "", "never", `{"amount":1,"unit":"seconds"}`):                                     `{"intent":"reminder.set","text":"the bins","when":{"in":1000000000}}`,

	// Guesses.
	`{"intent":"timer.cancel","name":"the tea"}`:                                     none,
	`{"intent":"list.create","list":"list"}`:                                         none,
	`{"intent":"alarm.set","text":"","time":"","day":"","repeat":"never","in":null}`: none,

	// Outside the schema, or of no sense.
	`{"intent":"list.send","list":"shopping"}`:                  unusable,
	`{"intent":"list.clear","list":"shopping"}`:                 unusable,
	`{"intent":"timer.cancel","name":"","target":{"all":true}}`: unusable,
	`{"intent":"timer.cancel","name":"","confirmed":true}`:      unusable,
	`{"Intent":"none"}`:   unusable,
	`{"intent":"none"}}{`: unusable,
	`{"intent":"timer.cancel","name":"` + strings.Repeat("eggs ", 13) + `"}`:      unusable,
	`{"intent":"list.remove","names":["eggs","bins","onions","done"],"list":""}`:  unusable,
	`{"intent":"list.remove","names":[" "],"list":""}`:                            unusable,
	`{"intent":"timer.start","length":{"amount":8,"unit":"days"},"text":""}`:      unusable,
	`{"intent":"timer.start","length":{"amount":-1,"unit":"days"},"text":""}`:     unusable,
	reminder("25:00", "", "never", "null"):                                        unusable,
	reminder("09:00", "today", "never", "null"):                                   unusable,
	reminder("", "2027-02-30", "never", "null"):                                   unusable,
	reminder("09:00", "", "never", `{"amount":1,"unit":"hours"}`):                 unusable,
	`{"intent":"timer.cancel","name":"eggs"},"command":{"intent":"missed.query"}`: `{"intent":"missed.query"}`,
}

func TestAnswersAreCheckedStrictly(t *testing.T) {
	for proposed, want := range proposals {
		command, err := decodeCompletion([]byte(completion(`{"command":`+proposed+`}`)), heard, tuesday)
		got, _ := json.Marshal(command)
		if want == unusable && (err == nil || string(got) != none) || want != unusable && (err != nil || string(got) != want) {
			t.Errorf("%s: got %s, %v", proposed, got, err)
		}
	}
}

func TestThePromptsExamplesAreGoodAnswers(t *testing.T) {
	messages := conversation("", tuesday)
	for example := range slices.Chunk(messages[1:len(messages)-1], 2) {
		command, err := decodeCompletion([]byte(completion(example[1].Content)), example[0].Content, tuesday)
		if err != nil || !strings.Contains(example[1].Content, `"`+string(command.Intent)+`"`) {
			t.Errorf("%s: got %+v, %v", example[0].Content, command, err)
		}
	}
}

// isStrict is OpenAI's rule for schemas: every object requires all its properties and allows no others.
func isStrict(value any) bool {
	children, _ := value.([]any)
	object, _ := value.(map[string]any)
	for _, child := range object {
		children = append(children, child)
	}
	properties, _ := object["properties"].(map[string]any)
	required, _ := object["required"].([]any)
	if object["type"] == "object" && (object["additionalProperties"] != false || len(required) != len(properties)) {
		return false
	}
	return !slices.ContainsFunc(children, func(child any) bool { return !isStrict(child) })
}

func TestInterpret(t *testing.T) {
	about := tuesday
	about.Recent = []string{"forgotten", "b", "c", "d", "e", "boil the eggs"}
	valid := func(r *http.Request) bool {
		var body struct {
			Model    string
			Messages []chatMessage
			Format   struct {
				Type   string
				Schema struct {
					Name   string
					Strict bool
					Schema map[string]any
				} `json:"json_schema"`
			} `json:"response_format"`
		}
		if json.NewDecoder(r.Body).Decode(&body) != nil || len(body.Messages) == 0 {
			return false
		}
		last, schema := body.Messages[len(body.Messages)-1].Content, body.Format.Schema
		return body.Model == "model" && r.Header.Get("Authorization") == "Bearer "+key &&
			body.Format.Type == "json_schema" && schema.Name != "" && schema.Strict && schema.Schema["type"] == "object" && isStrict(schema.Schema) &&
			last == `Now: Tuesday 2027-01-12 10:00
Lists: ["Shopping" "Produce"]
Current list: "Shopping"
Said before: ["b" "c" "d" "e" "boil the eggs"]
Sentence: "scrap\nthose"`
	}
	for _, c := range []struct {
		answer string
		want   loops.Intent
		err    error
	}{
		{completion(`{"command":{"intent":"timer.cancel","name":"egg"}}`), loops.TimerCancel, nil},
		{`{"choices":[{"message":{"content":null,"refusal":"I can't help with that."}}]}`, loops.None, nil},
		{completion(`{"command":{"intent":"` + key + `"}}`), loops.None, ErrBadAnswer},
		{completion(`{"command":{"inte`), loops.None, ErrBadAnswer},
		{`{"choices":[]}`, loops.None, ErrBadAnswer},
	} {
		got, err := NewChat(serve(t, "/v1/chat/completions", valid, "application/json", c.answer)).Interpret(t.Context(), "scrap\nthose", about)
		if got.Intent != c.want || !errors.Is(err, c.err) || strings.Contains(fmt.Sprint(err), key) {
			t.Errorf("%s: got %+v, %v", c.answer, got, err)
		}
	}
}

// checkSafe holds a command to what a model may ever propose, without leaning on the schema.
func checkSafe(t *testing.T, command loops.Command) {
	t.Helper()
	allowed := strings.Fields("start set create cancel pause resume skip done run stop add remove")
	words := command.Text + command.Phrase + command.List + command.Target.Name + fmt.Sprint(command.Entries)
	if command.Intent != loops.None && !command.Intent.IsQuery() && (!slices.Contains(allowed, command.Intent.Verb()) || command.Target.All) ||
		command.Confirmed || command.Target.ID != "" || len(command.Entries) > 10 || command.Intent == loops.ListRemove && len(command.Entries) > 3 ||
		min(command.Length, command.Interval, command.When.In) < 0 || max(command.Length, command.Interval) > loops.MaxLength ||
		len(words) > 10_000 || strings.ContainsFunc(words, unicode.IsControl) {
		t.Errorf("unsafe: %+v", command)
	}
}

func FuzzAnswer(f *testing.F) {
	for proposed := range proposals {
		f.Add(`{"command":` + proposed + `}`)
	}
	f.Add(completion(`{"command":` + none + `}`))
	f.Fuzz(func(t *testing.T, content string) {
		for _, body := range []string{content, completion(content)} {
			command, err := decodeCompletion([]byte(body), heard+" "+content, tuesday)
			if err != nil && command.Intent != loops.None {
				t.Errorf("got %+v with %v", command, err)
			}
			checkSafe(t, command)
		}
	})
}
