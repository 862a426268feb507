package speaking

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

const confirmation = "Created looping reminder 1, will ask 'have you done the dishes?' every 5 minutes until you reply 'doing the dishes'"

func phonemesOf(t *testing.T, text string) string {
	t.Helper()
	p := &piper{}
	p.card.Espeak.Voice = "en"
	var all []string
	for _, phrase := range phrases(text) {
		phonemes, err := p.phonemes(t.Context(), phrase)
		must(t, err)
		all = append(all, phonemes)
	}
	return strings.Join(all, " ")
}

func TestTextIsReadAsAPersonWould(t *testing.T) {
	plain := strings.NewReplacer("ˈ", "", "ˌ", "", " ", "")
	for written, spoken := range map[string]string{
		confirmation:                       "Created looping reminder one, will ask, have you done the dishes? every five minutes until you reply, doing the dishes.",
		"7:05 AM":                          "seven oh five a.m.",
		"7:00 PM or 7 PM":                  "seven PM or seven PM",
		"From 07:30 to 10:00, not 18:00":   "From seven thirty to ten o'clock, not eighteen hundred",
		"March 3rd, in 1 minute":           "March third, in one minute",
		"See Dr. Lee at 9 a.m. tomorrow":   "See doctor Lee at 9 AM tomorrow",
		"Pay $5.50, $1 or $20.00":          "Pay five dollars fifty, one dollar or twenty dollars",
		"Call 911":                         "Call nine one one",
		"Take 2.5 of 1,000":                "Take two point five of one thousand",
		"Milk\r\neggs - bread":             "Milk, eggs, bread",
		"say [[h@loU]]":                    "say h@loU",
		"one \x0150S two\x00three\xff":     "one 50S two three",
		"<sub alias='cat'>dog</sub> barks": "sub alias='cat' dog slash sub barks",
		"--version":                        "version",
	} {
		if got, want := phonemesOf(t, written), phonemesOf(t, spoken); plain.Replace(got) != plain.Replace(want) {
			t.Errorf("%q is read %s, want %s", written, got, want)
		}
	}
}

func TestMarksReachTheVoice(t *testing.T) {
	marks := strings.Map(func(r rune) rune {
		if strings.ContainsRune(",.?!", r) {
			return r
		}
		return -1
	}, phonemesOf(t, confirmation))
	if marks != ",,?,." {
		t.Errorf("got %q", marks)
	}
}

func TestLongSentenceIsCutBeforeAJoiningWord(t *testing.T) {
	got := phrases("Take the blue recycling bin out to the end of the long gravel drive before the lorry comes round on its usual early morning run")
	if len(got) != 2 || !strings.HasPrefix(got[1][0].words, "before the lorry") || got[0][0].mark != "" {
		t.Errorf("got %q", got)
	}
}

func TestPhrasesAreBoundedAndLoseNoLetter(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pieces := []string{"x", "xxxxx", " ", " ", "é", "你", " and ", ", ", "? ", "…", "'", "\n", strings.Repeat("x", 130)}
	for range 500 {
		var text string
		for range random.IntN(80) {
			text += pieces[random.IntN(len(pieces))]
		}
		letters := 0
		for _, phrase := range phrases(text) {
			var words string
			for _, c := range phrase {
				words += c.words
			}
			if letters += strings.Count(words, "x"); len(words) > maxPhrase || !utf8.ValidString(words) {
				t.Fatalf("%q gave the phrase %q", text, words)
			}
		}
		if letters != strings.Count(text, "x") {
			t.Fatalf("%q lost letters", text)
		}
	}
}
