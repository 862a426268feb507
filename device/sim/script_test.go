package sim_test

import (
	"strings"
	"testing"

	"mynah/device/sim"
)

func TestMistakesNameTheirLine(t *testing.T) {
	for script, want := range map[string]string{
		"# a comment\nsya hello": `line 2: "sya" is not one of`,
		"zone Mars/Olympus":      `line 1: "Mars/Olympus" is not a time zone`,
		"start 12/01/2027":       "is not a local time like 2027-01-12T10:00",
		"wait 5":                 `"5" is not a length of time`,
		"wait NaNd":              "is not a length of time",
		"wait 99999d":            "at most 20 years",
		"wait -1h":               "write: clock -1h",
		"start 2027-01-12T10:00\nuntil 2027-01-12T09:00": "line 2: 2027-01-12T09:00 is not within 20 years after",
		"wait 1m\nstart 2027-01-12T10:00":                "line 2: the story has already begun",
		"say":                                            "say needs the words",
		"config missing.yaml":                            "missing.yaml",
		"say " + strings.Repeat("a", 70_000):             "a line holds at most 64 kB",
	} {
		err := sim.Run(t.Context(), strings.NewReader(script), t.TempDir(), func(sim.Speech) {})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", script, err, want)
		}
	}
}

func TestScriptSavedOnWindows(t *testing.T) {
	var last sim.Speech
	script := "\ufeffstart 2027-01-12T10:00\r\nsay set a tea timer for 4 minutes\r\n\r\nWait\t1d2h\r\n"
	if err := sim.Run(t.Context(), strings.NewReader(script), ".", func(s sim.Speech) { last = s }); err != nil {
		t.Fatal(err)
	}
	if last.Line != 4 || last.Text != "Your tea timer is done." || last.At.Format("15:04") != "10:04" {
		t.Errorf("got %+v", last)
	}
}
