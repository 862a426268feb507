package moonshine

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

const (
	freeWidth     = 3   // free readings followed at once, at most
	freeMargin    = 2.5 // how far one may fall behind the best
	guidedWidth   = 4   // readings that spell a phrase, at most
	guidedMargin  = 5
	silenceMargin = 8 // words this much less likely than none, and 1 more for each token, are given up
)

var impossible = math.Inf(-1)

// A path is one way of writing the start of a clip.
type path struct {
	tokens   []token
	spelling string
	score    float64
	bonus    float64 // for following frames; it counts only among free readings
	row      int     // in the decoder's state: its own while it is followed, its parent's while it is a candidate
}

func (p path) merit() float64 { return p.score + p.bonus }

func (p path) last() token { return p.tokens[len(p.tokens)-1] }

// A search is a beam search that follows free readings and given phrases in the same runs of the decoder. Phrases
// that begin alike share a path, and a path is dropped as soon as it falls below the floor, so many cost little.
type search struct {
	clip    *clip
	phrases []string // their spellings
	floor   float64
	free    bool // whether to read freely as well
	frames  frames
	opening bool // whether a phrase need only open the clip, not fill it

	reading path               // the best free reading
	silence float64            // the score of there being no words
	spelled map[string]float64 // each phrase's score, summed over the ways of writing it
	best    path               // the best single way of writing any phrase
}

// run searches on from a state of one row, which stays the caller's.
func (s *search) run(from *state) error {
	s.reading.score, s.silence, s.best.score, s.spelled = impossible, impossible, impossible, map[string]float64{}
	current, paths := from, []path{{}}
	defer func() {
		if current != from {
			current.close()
		}
	}()
	for length := 0; ; length++ {
		var free, guided []path
		for _, p := range paths {
			next := current.next(p.row, len(s.clip.model.vocabulary.texts))
			guided = append(guided, s.spellOn(p, next)...)
			if s.free {
				free = append(free, s.readOn(p, next)...)
			}
		}
		paths = s.keep(free, guided, length == s.clip.maxTokens)
		if len(paths) == 0 {
			return nil
		}
		rows, tokens := make([]int, len(paths)), make([]token, len(paths))
		for i, p := range paths {
			rows[i], tokens[i], paths[i].row = p.row, p.last(), i
		}
		advanced, err := s.clip.advance(current, rows, tokens)
		if err != nil {
			return err
		}
		if current != from {
			current.close()
		}
		current = advanced
	}
}

func (s *search) extend(p path, t token, next odds) path {
	return path{append(slices.Clip(p.tokens), t), p.spelling + s.clip.model.vocabulary.spellings[t], p.score + next.score(t), 0, p.row}
}

// readOn lists the likely next steps of a free reading. The model often ends at once on a short word, so
// ending with no words is scored apart and crowds nothing out.
func (s *search) readOn(p path, next odds) (paths []path) {
	tokens := next.likely
	_, rests := s.frames.begun(p.spelling)
	for _, rest := range rests {
		tokens = append(tokens, s.clip.model.vocabulary.openings(rest)...)
	}
	slices.Sort(tokens)
	for _, t := range slices.Compact(tokens) {
		longer := s.extend(p, t, next)
		if t == endToken && p.spelling == "" {
			s.silence = logSum(s.silence, longer.score)
			continue
		}
		longer.bonus = s.frames.bonus(longer.spelling, t == endToken)
		paths = append(paths, longer)
	}
	return paths
}

// spellOn lists the next steps that keep to a phrase, and notes each phrase that is complete.
func (s *search) spellOn(p path, next odds) (paths []path) {
	vocabulary := s.clip.model.vocabulary
	var tokens []token
	onPhrase := false
	for _, phrase := range s.phrases {
		if rest, ok := strings.CutPrefix(phrase, p.spelling); ok {
			onPhrase = true
			tokens = append(tokens, vocabulary.openings(rest)...)
		}
	}
	if !onPhrase {
		return nil
	}
	if len(p.tokens) == 0 || vocabulary.spellings[p.last()] != "" {
		tokens = append(tokens, vocabulary.spelling[""]...)
	}
	if slices.Contains(s.phrases, p.spelling) {
		tokens = append(tokens, endToken)
	}
	slices.Sort(tokens)
	for _, t := range slices.Compact(tokens) {
		if p.score+next.score(t) < s.floor {
			continue
		}
		longer := s.extend(p, t, next)
		if t == endToken || s.opening && slices.Contains(s.phrases, longer.spelling) {
			s.complete(longer)
		} else {
			paths = append(paths, longer)
		}
	}
	return paths
}

func (s *search) complete(p path) {
	if p.score > s.best.score {
		s.best = p
	}
	if before, ok := s.spelled[p.spelling]; ok {
		p.score = logSum(before, p.score)
	}
	s.spelled[p.spelling] = p.score
}

func logSum(a, b float64) float64 { return math.Log(math.Exp(a) + math.Exp(b)) }

// keep chooses the paths to follow, and notes the free readings that have ended.
func (s *search) keep(free, guided []path, full bool) (paths []path) {
	for _, p := range leaders(free, freeWidth, freeMargin) {
		switch {
		case p.merit() <= max(s.reading.merit(), s.silence-silenceMargin-float64(len(p.tokens))): // it will not catch up
		case p.last() == endToken || full:
			s.reading = p
		default:
			paths = append(paths, p)
		}
	}
	if full {
		return nil
	}
	for _, p := range leaders(guided, guidedWidth, guidedMargin) {
		followed := slices.ContainsFunc(paths, func(q path) bool { return q.row == p.row && q.last() == p.last() })
		if !followed && p.score > s.best.score-guidedMargin/2 {
			paths = append(paths, p)
		}
	}
	return paths
}

// leaders are the best few paths, best first.
func leaders(paths []path, width int, margin float64) []path {
	slices.SortStableFunc(paths, func(a, b path) int { return cmp.Compare(b.merit(), a.merit()) })
	for i, p := range paths {
		if i == width || p.merit() < paths[0].merit()-margin {
			return paths[:i]
		}
	}
	return paths
}
