package sim

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"mynah/loops"
)

const (
	maxScriptLine = 64 << 10
	longestWait   = 20 * 365 * 24 * time.Hour
)

// step is one line of a script.
type step struct {
	line       int
	verb, rest string
}

// readScript passes over lines that are empty, indented or comments.
func readScript(script io.Reader) ([]step, error) {
	var steps []step
	lines := bufio.NewScanner(transform.NewReader(script, xunicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxScriptLine)
	number := 0
	for lines.Scan() {
		number++
		text := lines.Text()
		if fields := strings.Fields(text); len(fields) > 0 && strings.HasPrefix(text, fields[0]) && text[0] != '#' {
			steps = append(steps, step{number, strings.ToLower(fields[0]), strings.TrimSpace(text[len(fields[0]):])})
		}
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("line %d: %w; a line holds at most 64 kB", number+1, err)
	}
	return steps, nil
}

// parseLength reads Go's durations, and days: "90s", "1h30m", "3d", "1d12h", "-2h".
func parseLength(text string) (time.Duration, error) {
	bad := fmt.Errorf("%q is not a length of time like 90s, 5m, 1h30m or 3d, of at most 20 years", text)
	rest, negative := strings.CutPrefix(strings.TrimPrefix(text, "+"), "-")
	var length time.Duration
	if days, after, ok := strings.Cut(rest, "d"); ok {
		n, err := strconv.ParseFloat(days, 64)
		if err != nil || !(n >= 0 && n*24 <= longestWait.Hours()) {
			return 0, bad
		}
		length, rest = time.Duration(n*24*float64(time.Hour)), "0h"+after
	}
	part, err := time.ParseDuration(rest)
	if err != nil || part < 0 || part > longestWait-length {
		return 0, bad
	}
	if negative {
		return -length - part, nil
	}
	return length + part, nil
}

func parseWait(text string) (time.Duration, error) {
	length, err := parseLength(text)
	if length < 0 {
		return 0, fmt.Errorf("time cannot pass backward; to set the clock back, write: clock %s", text)
	}
	return length, err
}

func parseLocal(text string, zone *time.Location) (time.Time, error) {
	for _, layout := range []string{"2006-01-02T15:04", "2006-01-02T15:04:05"} {
		if shown, err := time.Parse(layout, text); err == nil {
			return loops.DateOf(shown).At(loops.TimeOfDayOf(shown), zone), nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a local time like 2027-01-12T10:00", text)
}
