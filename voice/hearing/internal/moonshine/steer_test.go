package moonshine

import (
	"slices"
	"testing"
)

func TestOnlyAWholeFrameKeepsItsBonus(t *testing.T) {
	f := frames(spellings([]string{"Run loop", "until I say", "..."}))
	for _, c := range []struct {
		text    string
		ended   bool
		letters float64
		rests   []string
	}{
		{"Run", false, 3, []string{"loop"}},
		{"Run", true, 0, []string{"loop"}},
		{"Run late", false, 0, nil},
		{"Run, loop two", true, 7, nil},
		{"Run loop run loop", false, 7, nil},
		{"I want to run", false, 0, nil},
		{"Run loop one until I", false, 13, []string{"say"}},
	} {
		_, rests := f.begun(Spelling(c.text))
		if bonus := f.bonus(Spelling(c.text), c.ended); bonus != c.letters*letterBonus || !slices.Equal(rests, c.rests) {
			t.Errorf("%q earns %v and may go on with %q", c.text, bonus, rests)
		}
	}
}
