package hal

import (
	"context"
	"time"

	"periph.io/x/conn/v3/gpio"
)

const (
	settleTime = 20 * time.Millisecond
	// edgeTimeout must be positive: periph's driver and its fake disagree on
	// whether 0 or -1 waits for ever. It also bounds how long Close takes.
	edgeTimeout = 500 * time.Millisecond
)

// Button is the speaker's one button.
type Button interface {
	// Presses delivers one value as the button goes down, however it bounces
	// and however long it is held. Presses made while nobody receives collapse into one.
	Presses() <-chan struct{}
	Close()
}

type gpioButton struct {
	worker
	presses chan struct{}
}

// OpenButton watches a GPIO line; nil means that the board has no button. Open
// it before anything that opens files in the background: periph may close
// descriptor 0 for a moment.
func OpenButton(pin *Pin, report Report) Button {
	b := &gpioButton{presses: make(chan struct{}, 1)}
	status := reporter{part: "button", report: report}
	if pin == nil {
		status.set(Skipped, notOnBoard)
		return b
	}
	line, err := findLine(*pin)
	if err == nil {
		err = b.attach(line, *pin, line.Close)
	}
	if err != nil {
		status.set(Failed, err.Error())
	} else {
		status.set(Loaded, "")
	}
	return b
}

func (b *gpioButton) Presses() <-chan struct{} { return b.presses }

func (b *gpioButton) attach(line gpio.PinIn, pin Pin, release func()) error {
	pull, pressed := gpio.PullDown, gpio.High
	if pin.ActiveLow {
		pull, pressed = gpio.PullUp, gpio.Low
	}
	if err := line.In(pull, gpio.BothEdges); err != nil {
		release()
		return lineError(pin, err)
	}
	b.start(func(ctx context.Context) {
		defer release()
		b.watch(ctx, line, pressed)
	})
	return nil
}

// watch counts a press only after an edge, and only from a button that was seen
// to be up: a line that cannot be read looks low, as if it were pressed.
func (b *gpioButton) watch(ctx context.Context, line gpio.PinIn, pressed gpio.Level) {
	down := line.Read() == pressed
	for ctx.Err() == nil {
		began := time.Now()
		if !line.WaitForEdge(edgeTimeout) {
			time.Sleep(edgeTimeout - time.Since(began)) // a broken line returns at once
			continue
		}
		for bouncing := true; bouncing && ctx.Err() == nil; {
			bouncing = line.WaitForEdge(settleTime)
		}
		wasDown := down
		if down = line.Read() == pressed; down && !wasDown {
			offer(b.presses, struct{}{})
		}
	}
}
