package loops

import (
	"maps"
	"time"
)

// MinVolume is the quietest that the speaker goes, so that an alert can always be heard.
const MinVolume = 10

const (
	defaultVolume = 70
	maxVolume     = 100
)

// preferences are what the household has asked of the speaker as a whole.
type preferences struct {
	Volume     int               `json:"volume"`
	Chimes     map[string]string `json:"chimes,omitzero"`
	QuietUntil deadline          `json:"quietUntil,omitzero"`
	Away       absence           `json:"away,omitzero"`
}

type absence struct {
	Until   deadline `json:"until"`
	Release deadline `json:"release"`
	Serial  int64    `json:"serial"` // the last that was given out before it began
}

func preferencesOf(r reader) preferences {
	if prefs, stored := read[preferences](r, prefsKey); stored {
		return prefs
	}
	return preferences{Volume: defaultVolume}
}

func (p *preferences) rebase(m moment, setBack time.Duration) {
	for _, d := range []*deadline{&p.QuietUntil, &p.Away.Until, &p.Away.Release} {
		*d = m.rebase(*d, setBack)
	}
}

// prefer changes the preferences in a way that can be undone.
func (t *turn) prefer(cmd Command, change func(*preferences)) {
	before := preferencesOf(t)
	after := before
	change(&after)
	t.write(prefsKey, &after)
	t.note(Event{What: Changed, Intent: cmd.Intent}, &undoStep{Preferences: &before})
}

func (t *turn) setVolume(cmd Command) Result {
	if cmd.Volume.To == nil && cmd.Volume.By == 0 {
		return t.ask(cmd, NeedVolume)
	}
	volume := t.Volume() + cmd.Volume.By
	if cmd.Volume.To != nil {
		volume = *cmd.Volume.To
	}
	volume = min(max(volume, MinVolume), maxVolume)
	t.prefer(cmd, func(p *preferences) { p.Volume = volume })
	return Result{Outcome: Done, Volume: volume}
}

func (t *turn) setChime(cmd Command) Result {
	t.prefer(cmd, func(p *preferences) {
		chimes := map[string]string{}
		maps.Copy(chimes, p.Chimes)
		if chimes[cmd.Text] = cmd.Sound; cmd.Sound == "" {
			delete(chimes, cmd.Text)
		}
		p.Chimes = chimes
	})
	return Result{Outcome: Done}
}
