package loops

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	steps     = flag.Int("steps", 6000, "how many random steps the simulation takes")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first simulated house")
)

// stepsInAHouse is few, so that a failure is short to replay and every house meets a change of offset.
const stepsInAHouse = 150

// changesOfOffset are days on which those zones' clocks go forward or back.
var changesOfOffset = [][2]string{
	{"America/New_York", "2027-03-14"}, {"America/New_York", "2027-11-07"},
	{"Europe/Berlin", "2027-03-28"}, {"Europe/Berlin", "2027-10-31"},
	{"America/Santiago", "2027-04-04"}, {"America/Santiago", "2027-09-05"},
	{"Australia/Lord_Howe", "2027-04-04"}, {"Australia/Lord_Howe", "2027-10-03"},
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// life is one house's random steps.
type life struct {
	*rand.Rand
	*house
	log []func() string
}

func (l *life) record(format string, args ...any) {
	at := l.now.Wall
	l.log = append(l.log, func() string { return at.Format("Mon 2006-01-02 15:04:05 -0700  ") + fmt.Sprintf(format, args...) })
}

// liveLives gives a share of the steps to as many houses as that takes.
func liveLives(t *testing.T, steps int, begin func(*life) (step func())) {
	for n := range (steps + stepsInAHouse - 1) / stepsInAHouse {
		seed := *firstSeed + uint64(n)
		l := &life{Rand: rand.New(rand.NewPCG(seed, 0))}
		func() {
			defer func() {
				if problem := recover(); problem != nil {
					for _, line := range l.log[max(0, len(l.log)-25):] {
						t.Log(line())
					}
					t.Errorf("%v\nin %v; replay it with: make simulate SEED=%d STEPS=%d", problem, l.now.Wall.Location(), seed, stepsInAHouse)
					if _, expected := problem.(broken); !expected {
						panic(problem)
					}
				}
			}()
			change := changesOfOffset[seed%uint64(len(changesOfOffset))]
			start := must(time.Parse(time.DateOnly, change[1])).Add(-time.Duration(l.IntN(4*24*60)) * time.Minute)
			l.house = newHouse(start.In(must(time.LoadLocation(change[0]))))
			step := begin(l)
			for range stepsInAHouse {
				step()
			}
			l.checkDisk()
		}()
		if t.Failed() {
			return
		}
	}
}

// simulation does the same to the engine and to the model.
type simulation struct {
	*life
	model    *model
	heard    []string
	edited   int // the serial of the thing that the present command is about
	splitOff []thing
	tally    map[string]int
}

// After every step the engine has given just the model's alerts, and has the model's items with their next times.
func TestSimulationAgainstTheModel(t *testing.T) {
	tally := map[string]int{}
	liveLives(t, *steps, func(l *life) func() {
		s := &simulation{life: l, tally: tally, model: &model{wallClock: wallClock{l.now.Wall.Location()}, now: l.now.Wall.Unix()}}
		s.observe = func(work Work) {
			for _, a := range work.Alerts {
				s.heard = append(s.heard, alertLine(cmp.Or(a.Item.Text, "unsure"), l.now.Wall.Unix(), int64(a.Late.Seconds()), a.Ring))
			}
		}
		return s.step
	})
	t.Log(tally)
}

func (s *simulation) step() {
	m := s.model
	for logged := len(s.log); len(s.log) == logged; {
		switch n := s.IntN(100); {
		case n < 15 && len(m.things) < 6:
			s.create()
		case n < 62 && len(m.things) > 0:
			s.edit()
		case n < 67:
			s.undo()
		case n < 71:
			s.hold()
		case n < 75:
			s.cutPower()
		case n < 79:
			s.stepTheClock()
		default:
			s.letTimePass()
		}
	}
	s.compare()
}

func (s *simulation) compare() {
	var items, things []string
	for view := range s.state.Items(s.now) {
		items = append(items, fmt.Sprint(view.Text, " next at ", max(0, view.Next.Unix()), " ringing ", view.Ringing))
	}
	for _, t := range s.model.things {
		things = append(things, fmt.Sprint(t.name, " next at ", t.next(), " ringing ", t.phase == rings))
	}
	for _, pair := range [][2][]string{{s.heard, s.model.said}, {items, things}} {
		slices.Sort(pair[0])
		slices.Sort(pair[1])
		require(slices.Equal(pair[0], pair[1]), "the engine has\n  %s\nand the model\n  %s", strings.Join(pair[0], "\n  "), strings.Join(pair[1], "\n  "))
	}
	s.tally["steps"]++
	s.tally["alerts"] += len(s.heard)
	s.heard, s.model.said = nil, nil
}

// command gives the engine a command. change does it to the model, and reports whether it should be accepted.
func (s *simulation) command(cmd Command, change func() bool) {
	m := s.model
	s.record("%v", commandLine(cmd))
	s.tally["commands"]++
	for i := range m.things {
		m.things[i].owed = 0
	}
	before := snapshot{m.household, m.now, s.edited}
	m.things = slices.Clone(m.things)
	accepted := change()
	switch {
	case cmd.Intent == AlertStop:
		m.undos = nil
	case accepted && cmd.Intent != Undo:
		m.undos = append(m.undos, before)
	}
	m.settle()
	outcome := s.do(cmd).Outcome
	require(accepted == (outcome == Done || outcome == Skipped), "the outcome is %q", outcome)
}

func (s *simulation) undo() {
	if m := s.model; len(m.undos) > 0 && m.now-m.undos[len(m.undos)-1].at <= day {
		s.command(Command{Intent: Undo}, m.undo)
	}
}

func (s *simulation) letTimePass() {
	m := s.model
	length := oneOf(s.Rand, 1+s.Int64N(20*minute), 1+s.Int64N(3*hour), 1+s.Int64N(30*hour), m.nextEvent(m.now+40*day)-m.now)
	s.record("wait %v", seconds(length))
	m.wait(length)
	s.wait(seconds(length))
}

func (s *simulation) cutPower() {
	m := s.model
	trusted, spoken := s.IntN(3) > 0, s.IntN(2) > 0
	if !spoken {
		length := m.nextEvent(m.now+day) - m.now
		s.record("wait %v, and say nothing", seconds(length))
		m.wait(length)
		s.mute = true
		s.wait(seconds(length))
	}
	var moved int64
	if trusted {
		moved = oneOf(s.Rand, s.Int64N(20*minute), s.Int64N(3*hour), s.Int64N(3*day))
	}
	s.record("power cut: the clock moves %v, trusted %t", seconds(moved), trusted)
	s.tally["power cuts"]++
	m.cut(moved, trusted, spoken)
	s.cut(seconds(moved), trusted)
}

func (s *simulation) stepTheClock() {
	by := oneOf[int64](s.Rand, -1, 1) * oneOf(s.Rand, 1+s.Int64N(3*hour), 1+s.Int64N(day), day, day+1+s.Int64N(2*day), 400*day)
	s.record("step the clock %v", seconds(by))
	s.tally["clock steps"]++
	s.model.step(by)
	s.stepClock(seconds(by), true)
}
