package moonshine

import "strings"

const (
	letterBonus = 0.25 // for each letter that follows a frame
	frameHold   = 4    // letters of a frame after which its next tokens are tried, however unlikely
)

// frames are the spellings of word runs that commands often hold. A free reading earns a bonus as it follows one, and
// loses it again if it leaves before the end, so only a whole frame can win against what was heard more clearly.
type frames []string

func (f frames) bonus(spelling string, ended bool) float64 {
	letters := 0
	if !ended {
		letters, _ = f.begun(spelling)
	}
	for _, frame := range f {
		if strings.Contains(spelling, frame) {
			letters += len(frame)
		}
	}
	return letterBonus * float64(letters)
}

// begun finds the frames that a spelling ends part of the way through: how far at most, and what is left of each.
func (f frames) begun(spelling string) (letters int, rests []string) {
	for _, frame := range f {
		if strings.Contains(spelling, frame) {
			continue // a second bonus would reward the decoder for repeating itself
		}
		for n := min(len(frame), len(spelling)); n >= frameHold || n == len(spelling) && n > 0; n-- {
			if strings.HasSuffix(spelling, frame[:n]) {
				letters, rests = max(letters, n), append(rests, frame[n:])
				break
			}
		}
	}
	return letters, rests
}
