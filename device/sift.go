package device

import (
	"cmp"
	"context"
	"log/slog"

	"mynah/hal/echo"
)

// frame is microphone sound, and what it holds of the speaker's own. A withheld one has no samples.
type frame struct {
	samples []int16
	state   echo.State
	saying  *saying // that was announced since the last frame, or nil
}

// A saying is what the speaker is about to say, and the answers that it invites.
type saying struct {
	text    string
	answers []string
}

// gate keeps the speaker's own sound from the listener. It works on each frame as it arrives, since
// the listener may be seconds behind.
func (e *ears) gate(ctx context.Context, frames chan<- frame) {
	gapTold := false
	var untold *saying
	for {
		select {
		case <-ctx.Done():
			return
		case samples := <-e.parts.Microphone.Frames():
			next := e.sift(samples)
			untold = cmp.Or(e.saying.Swap(nil), untold)
			if next.saying = untold; next.state == echo.Withheld && gapTold && untold == nil {
				continue
			}
			select {
			case frames <- next:
				gapTold, untold = next.state == echo.Withheld, nil
			default:
				slog.Debug("the listener has fallen behind the microphone")
			}
		}
	}
}

func (e *ears) sift(samples []int16) (sifted frame) {
	switch parts := &e.parts; {
	case parts.Canceller != nil:
		sifted.samples, sifted.state = parts.Canceller.Clean(samples, parts.Speaker.Played())
	case !parts.Speaker.Sounding():
		sifted = frame{samples: samples, state: echo.Quiet}
	case parts.CancelsEcho:
		sifted = frame{samples: samples, state: echo.Interrupted}
	default:
		sifted = frame{state: echo.Withheld}
	}
	if e.throughChime.Load() {
		return frame{samples: samples, state: echo.Quiet}
	}
	return sifted
}
