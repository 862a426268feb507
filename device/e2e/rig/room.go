package rig

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"mynah/hal/halroom"
)

// Events in the log of a speaker that StartIn started.
const (
	ReplyEnded     = `sound ended chime="" words=true whole=true`
	SoundBegan     = `sound began`
	SoundCut       = `sound ended .* whole=false`
	MicrophoneOpen = `microphone open=true`
)

// ChimeEnded is the end of a sound that began with that chime, and of any words that followed.
func ChimeEnded(name string) string { return "sound ended chime=" + name + " .* whole=true" }

// StartIn starts a speaker that hears all that is played in the room, itself included, and prints every event.
func (h *Home) StartIn(room *halroom.Room) *Speaker {
	h.t.Helper()
	return h.startOn(room, halroom.Speaker)
}

// StartWithEcho is StartIn for a speaker whose own sound comes back to it off some walls.
func (h *Home) StartWithEcho(room *halroom.Room, walls []float64, flags ...string) *Speaker {
	h.t.Helper()
	room.FeedBack(halroom.NewEcho(walls))
	return h.startOn(room, halroom.LoneSpeaker, flags...)
}

func (h *Home) startOn(room *halroom.Room, loudspeaker string, flags ...string) *Speaker {
	h.t.Helper()
	command := h.RunCommand(append(flags, "--mic", halroom.Mic, "--speaker", loudspeaker, "--transcript", "--verbose")...)
	command.Env = slices.Concat(command.Env, room.Env())
	s := h.Start(command)
	s.AwaitSound()
	return s
}

// AwaitSound waits until both sound devices work. It needs --verbose.
func (s *Speaker) AwaitSound() {
	s.home.t.Helper()
	for range 2 {
		s.Await(`(microphone|speaker): loaded`)
	}
}

// TellTime keeps a speaker whose host has an unsynchronised clock from saying so, half a minute after it starts.
func (s *Speaker) TellTime() {
	s.home.t.Helper()
	s.Say("the time is " + time.Now().UTC().Format("3:04 pm"))
	s.Await(ReplyEnded)
}

// Talk plays a person's speech in the room, after the moment that anyone takes to begin.
func Talk(room *halroom.Room, speech []int16) {
	room.Play(halroom.Speaker, slices.Concat(make([]int16, halroom.Rate/3), speech))
}

// Tell talks until the reply matches, and returns the match, its groups and the number of tries. The
// recogniser is not always right, so a person takes back what it got wrong and says it again.
func (s *Speaker) Tell(room *halroom.Room, speech []int16, reply string) (match []string, tries int) {
	s.home.t.Helper()
	const mostTries = 4
	for tries = 1; tries <= mostTries; tries++ {
		Talk(room, speech)
		got := s.Await(`Mynah: (.*)`)[1]
		s.Await(ReplyEnded)
		if match = regexp.MustCompile("(?i)" + reply).FindStringSubmatch(got); match != nil {
			return match, tries
		}
		s.home.t.Logf("try %d got %q", tries, got)
		s.Say("undo")
		s.Await(ReplyEnded)
	}
	s.home.t.Fatalf("no reply matched %q", reply)
	return nil, 0
}

// Count is how often the text has been printed.
func (s *Speaker) Count(text string) int { return strings.Count(s.Printed(), text) }
