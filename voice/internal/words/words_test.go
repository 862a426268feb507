package words

import (
	"strings"
	"testing"
)

func TestPhrases(t *testing.T) {
	const p Phrases = "turn, turn|switch it? off, the? end"
	for text, want := range map[string]int{
		"turn it off now": 3, "switch off": 2, "turn it on": 1, "end": 1, "the end": 2, "the": 0, "": 0, "'turn' it": 0,
	} {
		if got := Split(text).Match(p); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}

func TestAmount(t *testing.T) {
	for text, want := range map[string]float64{
		"forty-five": 45, "a hundred and twenty": 120, "two thousand five hundred": 2500, "1,000": 1000, ".5": 0.5,
		"two point two five": 2.25, "1½": 1.5, "two and three quarters": 2.75, "two dozen": 24, "-5": 0, "5-10": 0, "a": 0,
	} {
		s := Split(text)
		if got, ok := Amount(&s); got != want || ok != (len(s) == 0) {
			t.Errorf("%q: got %g with %d words left, want %g", text, got, len(s), want)
		}
	}
}

func TestSaidLeavesOutWhatIsUsed(t *testing.T) {
	s := Split("Ring Jo's vet (again), tomorrow at 8am, re: $20.")
	s.Take("tomorrow at 8 am")
	if got, want := s.Said(), "Ring Jo's vet (again) re: $20"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSpelling(t *testing.T) {
	for text, want := range map[string]string{
		"alarn": "alarm", "remnider": "reminder", "cancell": "cancel", "shwo": "show", "alll": "all", "firday": "friday", "SetTimer": "set timer",
		"tiger": "tiger", "cancer": "cancer", "paused": "paused", "alarms": "alarms", "slow": "slow", "last": "last", "Frida": "frida",
	} {
		s := Split(text)
		if got := strings.TrimSpace(s.Word(0) + " " + s.Word(1)); got != want || s.Said() != text {
			t.Errorf("%q: read as %q and given back as %q, want %q", text, got, s.Said(), want)
		}
	}
}
