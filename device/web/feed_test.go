package web

import (
	"bytes"
	"context"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"mynah/loops"
	"mynah/voice"
)

// engineDevice is the engine alone, and counts how often it is looked at.
type engineDevice struct {
	Device
	changed chan struct{}

	mu    sync.Mutex
	state *loops.State
	looks int
}

func (d *engineDevice) now() loops.Now {
	return loops.Now{Wall: time.Now(), Uptime: time.Duration(time.Now().UnixNano()), Trusted: true}
}

func (d *engineDevice) Changed() <-chan struct{} { return d.changed }

func (d *engineDevice) Look(_ context.Context, look func(Scene)) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.looks++
	look(Scene{State: d.state, Now: d.now()})
	return nil
}

// say returns how often the feed looked as a result.
func (d *engineDevice) say(text string) int {
	d.mu.Lock()
	d.state.Apply(d.state.Step(d.now(), voice.Parse(text, time.Now())).Changes)
	d.looks = 0
	d.mu.Unlock()
	nudge(d.changed)
	time.Sleep(time.Second)
	synctest.Wait()
	return d.looks
}

func TestTheFeedRendersAChangeOnceAndWaitsForNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &engineDevice{changed: make(chan struct{}, 1), state: loops.NewState(loops.Setup{Speaker: "a", Boot: "b", Language: voice.Language()})}
		d.state.Apply(d.state.Align(d.now()).Changes)
		f := newFeed(d, &phoneBook{})
		go f.run(t.Context())
		if looks := d.say("add milk and eggs to the shopping list") + d.say("set a pasta timer for 2 hours"); looks != 0 {
			t.Errorf("with no page open it looked %d times", looks)
		}
		one, two, stalled := f.join(), f.join(), f.join()
		want := func(has, lacks string) {
			t.Helper()
			if a, b := <-one, <-two; !bytes.Contains(a, []byte(has)) || bytes.Contains(a, []byte(lacks)) || &a[0] != &b[0] {
				t.Fatalf("got %s and %s; want one event with %s and without %s", a, b, has, lacks)
			}
		}
		<-one
		<-two
		time.Sleep(time.Second)
		for i := range pageBacklog {
			if looks := d.say(fmt.Sprintf("add %d limes to the shopping list", i+2)); looks != 1 {
				t.Fatalf("it looked %d times at one change", looks)
			}
			want("limes", "pasta")
		}
		d.say("remove milk from the shopping list")
		want(":null", "eggs")
		want(`"tables":{}`, "limes") // the heartbeat

		for range stalled { // it was cut off
		}
		if event := <-f.join(); !bytes.HasPrefix(event, []byte("event: state")) || !bytes.Contains(event, []byte("eggs")) || bytes.Contains(event, []byte("milk")) {
			t.Errorf("a page that came back got %s", event)
		}
	})
}
