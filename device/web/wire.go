package web

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"mynah/loops"
	"mynah/voice"
)

const maxFormBytes = 8 << 10 // fits 500 characters however they are escaped

// Answer is the body of a response. Words that were understood and refused get an Answer with no Success,
// not an error.
type Answer struct {
	Success bool   `json:"success"`
	Action  string `json:"action"`
	Data    any    `json:"data"`
	Text    string `json:"ttsText"`

	Transcript string `json:"transcript,omitzero"` // what was heard in a recording
	Listen     bool   `json:"listen,omitzero"`     // the speaker expects more to be said
}

var dayNames = []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}

// wire gives the engine's types the forms that clients expect: seconds, named days, booleans, and times of day
// that need no seconds.
var wire = json.JoinOptions(
	jsontext.AllowInvalidUTF8(true), jsontext.EscapeForHTML(true),
	json.WithMarshalers(json.JoinMarshalers(
		writing(time.Duration.Seconds),
		writing(func(s loops.Switch) bool { return s == loops.On }),
		writing(func(days loops.Weekdays) []string {
			return slices.DeleteFunc(slices.Clone(dayNames), func(name string) bool {
				return !days.Has(time.Weekday(slices.Index(dayNames, name)))
			})
		}),
	)),
	json.WithUnmarshalers(json.JoinUnmarshalers(
		reading(func(seconds float64, to *time.Duration) error {
			const century = 100 * 365 * 24 * 3600 // beyond what the engine takes, and short of overflow
			*to = time.Duration(math.Round(max(-century, min(seconds, century)))) * time.Second
			return nil
		}),
		reading(func(on bool, to *loops.Switch) error {
			*to = map[bool]loops.Switch{true: loops.On, false: loops.Off}[on]
			return nil
		}),
		reading(func(names []string, to *loops.Weekdays) error {
			for _, name := range names {
				day := slices.Index(dayNames, strings.ToLower(name))
				if day < 0 {
					return errors.New("no such day")
				}
				*to |= loops.DaysOf(time.Weekday(day))
			}
			return nil
		}),
		reading(func(text string, to *loops.TimeOfDay) error {
			if strings.Count(text, ":") == 1 {
				text += ":00"
			}
			return to.UnmarshalText([]byte(text))
		}),
		reading(func(text string, to *line) error {
			if *to = oneLine(text); utf8.RuneCountInString(string(*to)) > voice.MaxLength {
				return errLongLine
			}
			return nil
		}),
	)),
)

func writing[T, Wire any](convert func(T) Wire) *json.Marshalers {
	return json.MarshalToFunc(func(out *jsontext.Encoder, value T) error { return json.MarshalEncode(out, convert(value)) })
}

func reading[Wire, T any](convert func(Wire, *T) error) *json.Unmarshalers {
	return json.UnmarshalFromFunc(func(in *jsontext.Decoder, to *T) error {
		var sent *Wire
		if err := json.UnmarshalDecode(in, &sent); err != nil || sent == nil {
			return err
		}
		return convert(*sent, to)
	})
}

// line is someone's words, of a length that can be said. It has no control characters, since replies are
// printed on terminals.
type line string

var errLongLine = errors.New("too long")

func oneLine(text string) line {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return line(strings.Join(words, " "))
}

// pathLine is a part of the path that holds words.
func pathLine(r *http.Request, name string) (string, error) {
	switch text := string(oneLine(r.PathValue(name))); {
	case text == "":
		return "", noWords
	case utf8.RuneCountInString(text) > voice.MaxLength:
		return "", longCommand
	default:
		return text, nil
	}
}

func readBody(r *http.Request, limit int64, tooLarge *refusal) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, tooLarge
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
	switch {
	case err != nil:
		return nil, cutShort
	case int64(len(body)) > limit:
		return nil, tooLarge
	}
	return body, nil
}

// readForm takes an empty body for an empty form. It refuses a field that it does not know: a misspelt one
// would otherwise be a reminder set for another time.
func readForm(r *http.Request, form any) error {
	body, err := readBody(r, maxFormBytes, longCommand)
	if err != nil || len(body) == 0 {
		return err
	}
	return decode(body, form, json.RejectUnknownMembers(true))
}

func decode(body []byte, form any, options ...json.Options) error {
	err := json.Unmarshal(bytes.TrimPrefix(body, []byte("\ufeff")), form, append(options, wire)...)
	wrong, isJSON := errors.AsType[*json.SemanticError](err)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errLongLine):
		return longCommand
	case errors.Is(err, json.ErrUnknownName):
		return badRequest(fmt.Sprintf("This route has no field %.40q.", wrong.JSONPointer.LastToken()))
	case isJSON && wrong.JSONPointer != "":
		return badRequest(fmt.Sprintf("The value at %.40q is not of the right form.", wrong.JSONPointer))
	}
	return notJSON
}

func respond(w http.ResponseWriter, status int, body any) error {
	text, err := json.Marshal(body, wire)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(text, '\n')) // the client may have left
	return nil
}

// show answers a request that only reads.
func show(w http.ResponseWriter, action string, data any) error {
	return respond(w, http.StatusOK, Answer{Success: true, Action: action, Data: data})
}
