package speakingtest

import (
	"slices"
	"testing"
)

func TestSayRepeatsItself(t *testing.T) {
	first := Say(t, "Hey Jarvis")
	if len(first) < Rate/2 || len(first) > 2*Rate || slices.Max(first) < 8000 {
		t.Errorf("%d samples with a peak of %d", len(first), slices.Max(first))
	}
	if !slices.Equal(first, Say(t, "Hey Jarvis")) {
		t.Error("it sounded different the second time")
	}
}
