package main

import (
	"strings"
	"testing"
)

func TestParseAnswersEachLine(t *testing.T) {
	in := "\ufeff" + `{"text": "set an egg timer for five minutes"}` + "\r\n\n" +
		`{"text": "wake me at seven", "now": "2027-01-12T10:00:00+05:30"}` + "\n" + `{"text": "colourless green ideas"}`
	want := `{"intent":"timer.start","slots":{"name":"egg","seconds":300}}
{"intent":"none","slots":{}}
{"intent":"alarm.set","slots":{"at":"2027-01-13T07:00:00+05:30"}}
{"intent":"none","slots":{}}
`
	var out strings.Builder
	if err := parseLines(strings.NewReader(in), &out); err != nil || out.String() != want {
		t.Errorf("got %s%v", out.String(), err)
	}
}

func TestParseNamesTheBadLine(t *testing.T) {
	for line, want := range map[string]string{
		"set a timer":                       "line 2: not JSON",
		`{"txt": "set a timer"}`:            `line 2: "text" is missing`,
		`{"text": "hi", "now": "tomorrow"}`: `line 2: "now" is "tomorrow"`,
		strings.Repeat(" ", maxParseLine+1): "line 2 is longer",
	} {
		err := parseLines(strings.NewReader(`{"text": "undo"}`+"\n"+line), new(strings.Builder))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
