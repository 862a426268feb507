package speaking

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"time"
	"unicode"
)

const espeakLimit = 10 * time.Second

var languageSwitch = regexp.MustCompile(`\([a-z-]+\)`)

// phonemes gives a phrase in IPA with its marks, which set the voice's tune and which espeak-ng drops.
func (p *piper) phonemes(ctx context.Context, phrase []clause) (string, error) {
	var text strings.Builder
	for _, c := range phrase {
		text.WriteString(strings.Map(inert, c.words) + "\n")
	}
	limited, cancel := context.WithTimeout(ctx, espeakLimit)
	defer cancel()
	command := exec.CommandContext(limited, "espeak-ng", "-q", "--ipa", "-b", "1", "-v", p.card.Espeak.Voice)
	var complaint bytes.Buffer
	command.Stdin, command.Stderr, command.WaitDelay = strings.NewReader(text.String()), &complaint, time.Second
	output, err := command.Output()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return "", errors.New("espeak-ng is not installed: install the package of that name")
	case err != nil:
		return "", fmt.Errorf("espeak-ng failed: %w: %s", err, bytes.TrimSpace(complaint.Bytes()))
	}

	lines := strings.FieldsFunc(languageSwitch.ReplaceAllString(string(output), ""), func(r rune) bool { return r == '\n' })
	for i := range lines {
		mark := "," // espeak-ng broke the phrase up in a way of its own
		if len(lines) == len(phrase) {
			mark = phrase[i].mark
		} else if i == len(lines)-1 {
			mark = phrase[len(phrase)-1].mark
		}
		lines[i] = strings.TrimSpace(lines[i]) + mark
	}
	return strings.Join(lines, " "), nil
}

// inert blanks what espeak-ng would obey: control characters start its commands, and [[ starts raw phonemes.
func inert(r rune) rune {
	if unicode.IsControl(r) || r == '[' || r == ']' {
		return ' '
	}
	return r
}
