package hal

import (
	"context"
	"time"
)

// LightState is what the light tells the room.
type LightState int

// The states of the light.
const (
	LightIdle LightState = iota
	LightListening
	LightThinking
	LightSpeaking
	LightRinging
	LightFault
)

// Light shows what the speaker is doing.
type Light interface {
	// Show never waits. Showing the present state again does not restart its blinking.
	Show(LightState)
	// Close turns the light off.
	Close()
}

// LightConfig describes a board's light.
type LightConfig struct {
	Kind string // "led", "apa102", or empty for none

	Chip      string // for "led", as in Pin
	Line      int
	ActiveLow bool

	Port       string // for "apa102", such as "SPI0.1"
	Count      int
	Brightness int // 1 to 31
}

type colour struct{ red, green, blue byte }

// look tells states apart by rhythm as well as colour, for a plain LED and for
// people who cannot tell red from green. With no dark time it is steady.
type look struct {
	colour    colour
	lit, dark time.Duration
}

var looks = map[LightState]look{
	LightIdle:      {},
	LightListening: {colour: colour{0, 80, 255}},
	LightThinking:  {colour{160, 0, 255}, 200 * time.Millisecond, 200 * time.Millisecond},
	LightSpeaking:  {colour{0, 255, 60}, 900 * time.Millisecond, 100 * time.Millisecond},
	LightRinging:   {colour{255, 120, 0}, 500 * time.Millisecond, 500 * time.Millisecond},
	LightFault:     {colour{255, 0, 0}, 100 * time.Millisecond, 1900 * time.Millisecond},
}

// lamp is one kind of light on the wire.
type lamp struct {
	paint   func(colour) error
	release func()
}

type animatedLight struct {
	worker
	wanted chan LightState
}

// OpenLight drives a board's light, starting idle. Like the button, open it first.
func OpenLight(config LightConfig, report Report) Light {
	l := &animatedLight{wanted: make(chan LightState, 1)}
	status := &reporter{part: "light", report: report}
	if config.Kind == "" {
		status.set(Skipped, notOnBoard)
	} else if lamp, err := openLamp(config); err != nil {
		status.set(Failed, err.Error())
	} else {
		l.start(func(ctx context.Context) { l.animate(ctx, lamp, status) })
	}
	return l
}

func (l *animatedLight) Show(state LightState) { offer(l.wanted, state) }

func (l *animatedLight) animate(ctx context.Context, lamp lamp, status *reporter) {
	defer lamp.release()
	state, lit := LightIdle, true
	var blink <-chan time.Time
	paint := func() {
		look := looks[state]
		shown, lasts := look.colour, look.lit
		if !lit {
			shown, lasts = colour{}, look.dark
		}
		if blink = nil; lasts > 0 {
			blink = time.After(lasts)
		}
		if err := lamp.paint(shown); err != nil {
			status.set(Failed, err.Error())
		} else {
			status.set(Loaded, "")
		}
	}
	for paint(); ; {
		select {
		case <-ctx.Done():
			state = LightIdle
			paint()
			return
		case <-blink:
			lit = !lit
			paint()
		case next := <-l.wanted:
			if next != state {
				state, lit = next, true
				paint()
			}
		}
	}
}
