package speaking

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The model sees a phrase at a time. Its length, in bytes of text, sets the memory needed
// and, for the first phrase, the wait for the first word.
const (
	maxPhrase     = 120
	openingPhrase = 50
)

// A clause is words and the mark that ends them, if any.
type clause struct{ words, mark string }

var (
	clauseEnd = regexp.MustCompile(`([.?!,;:…]+)['"’”)\]]*(?:\s+|$)|\s[-–]+\s|—|\s*\n\s*`)
	joint     = regexp.MustCompile(`(?i) (?:and|but|or|so|because|until|unless|when|while|which|that|then|if|before|after|every) `)
)

func endsSentence(mark string) bool { return mark == "." || mark == "?" || mark == "!" }

// phrases splits a text into sentences, and a long sentence between its clauses.
func phrases(text string) (all [][]clause) {
	length, open := 0, false
	for _, c := range clauses(spellOut(text)) {
		room := maxPhrase
		if len(all) == 1 {
			room = openingPhrase
		}
		if !open || length+len(c.words) > room {
			all, length = append(all, nil), 0
		}
		all[len(all)-1] = append(all[len(all)-1], c)
		length, open = length+len(c.words)+2, !endsSentence(c.mark)
	}
	return all
}

func clauses(text string) (all []clause) {
	for text != "" {
		words, mark, rest := text, ".", ""
		if at := clauseEnd.FindStringSubmatchIndex(text); at != nil {
			words, rest = text[:at[0]], text[at[1]:]
			if at[2] >= 0 {
				mark = markOf(text[at[2]:at[3]])
			} else if rest != "" {
				mark = ","
			}
		}
		text = rest
		if !strings.ContainsFunc(words, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.S) }) {
			continue
		}
		for _, part := range cut(words, maxPhrase) {
			all = append(all, clause{words: part})
		}
		all[len(all)-1].mark = mark
	}
	return all
}

func markOf(punctuation string) string {
	if strings.Contains(punctuation, "?") {
		return "?"
	}
	return strings.ReplaceAll(punctuation, "…", ".")[:1]
}

// cut splits text into parts of at most limit bytes: before a joining word if it can, else between words.
func cut(text string, limit int) (parts []string) {
	for text = strings.TrimSpace(text); text != ""; {
		end := len(text)
		if end > limit {
			end = cutPoint(text, limit)
		}
		parts, text = append(parts, text[:end]), strings.TrimSpace(text[end:])
	}
	return parts
}

func cutPoint(text string, limit int) int {
	shortest := limit / 4 // neither side should be a stray word
	window := text[shortest:min(limit, len(text)-shortest)]
	if joints := joint.FindAllStringIndex(window, -1); joints != nil {
		return shortest + joints[len(joints)-1][0]
	}
	if space := strings.LastIndexByte(window, ' '); space >= 0 {
		return shortest + space
	}
	for !utf8.RuneStart(text[limit]) {
		limit--
	}
	return limit
}

// spellings put right, in order, what espeak-ng would read badly.
var spellings = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`\b(Dr|Mr|Mrs|Ms|St|Prof)\. `), "$1 "},
	{regexp.MustCompile(`(?i)\be\.g\.`), "for example"},
	{regexp.MustCompile(`(?i)\bi\.e\.`), "that is"},
	{regexp.MustCompile(`(\d) ?(?i:([ap])\.m)\.( [a-z]|,)`), "$1 ${2}m$3"},
	{regexp.MustCompile(`\b0?(\d\d?):00 ?((?i:[ap]\.?m))\b`), "$1 $2"},
	{regexp.MustCompile(`\b0?([1-9]|1[0-2]):00\b`), "$1 o'clock"},
	{regexp.MustCompile(`\b(00|1[3-9]|2[0-3]):00\b`), "$1 hundred"},
	{regexp.MustCompile(`\b0?(\d\d?):0([1-9])(\D|$)`), "$1 oh $2$3"},
	{regexp.MustCompile(`\b0(\d):(\d\d)`), "$1 $2"},
	{regexp.MustCompile(`\$1(?:\.00)?([^\d.,]|[.,]\s|[.,]?$)`), "1 dollar$1"},
	{regexp.MustCompile(`\$(\d+(?:,\d{3})*)\.(\d\d)\b`), "$1 dollars $2"},
	{regexp.MustCompile(`\$(\d+(?:[,.]\d+)*)`), "$1 dollars"},
	{regexp.MustCompile(`\b(dollars?) 00\b`), "$1"},
	{regexp.MustCompile(`(?i)\b(call|dial|text) (\d)(\d)(\d)\b`), "$1 $2 $3 $4"},
	// A quotation cannot be heard, but a pause before it can.
	{regexp.MustCompile(`(?i)\b(ask|asks|asking|reply|say|says|saying|said) (['"‘“])`), "$1, $2"},
}

func spellOut(text string) string {
	text = strings.ToValidUTF8(text, " ")
	for _, s := range spellings {
		text = s.pattern.ReplaceAllString(text, s.with)
	}
	return text
}
