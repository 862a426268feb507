package sim_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"mynah/device/sim"
)

// The manual's examples are the last cell of each row that starts in lower case or with "I".
var example = regexp.MustCompile(`(?m)^\|[^|]*\| ([a-zI][^|*]*?) (\*.*\* )?\|$`)

func TestEveryExampleInTheManualIsUnderstood(t *testing.T) {
	manual, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	var script strings.Builder
	script.WriteString("start 2027-01-12T10:00\n")
	examples := example.FindAllStringSubmatch(string(manual), -1)
	for _, match := range examples {
		script.WriteString("say " + match[1] + "\nsay never mind\n")
	}
	if len(examples) < 50 {
		t.Fatalf("found only %d examples", len(examples))
	}
	failure := regexp.MustCompile(`didn't understand|You have no |not found|can't`)
	var said string
	err = sim.Run(t.Context(), strings.NewReader(script.String()), ".", func(speech sim.Speech) {
		if speech.Kind == sim.Person {
			said = speech.Text
		} else if failure.MatchString(speech.Text) {
			t.Errorf("%q: %s", said, speech.Text)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}
