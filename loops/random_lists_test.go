package loops

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

// paperLine is a line of a list as someone would keep it by hand.
type paperLine struct {
	name, unit string
	amount     int
	ticked     bool
}

// paper is the model: the lists by name. Undo is a pile of earlier copies.
type paper map[string][]paperLine

func (p paper) copied() paper {
	copied := paper{}
	for name, lines := range p {
		copied[name] = slices.Clone(lines)
	}
	return copied
}

func (l paperLine) goesWith(other paperLine) bool {
	return l.name == other.name && (l.unit == other.unit || l.amount*other.amount == 0)
}

func paperAdd(lines []paperLine, line paperLine) []paperLine {
	if at := slices.IndexFunc(lines, func(l paperLine) bool { return !l.ticked && l.goesWith(line) }); at >= 0 {
		if lines[at].amount == 0 {
			lines[at].unit = line.unit
		}
		lines[at].amount += line.amount
	} else if at := slices.IndexFunc(lines, func(l paperLine) bool { return l.name == line.name && l.ticked }); at >= 0 {
		lines[at] = line
	} else {
		lines = append(lines, line)
	}
	return lines
}

// paperRemove takes off or ticks all of a thing that is still to get. With none, it takes off what is ticked.
func paperRemove(lines []paperLine, name string, tick bool) []paperLine {
	open := slices.ContainsFunc(lines, func(l paperLine) bool { return l.name == name && !l.ticked })
	for i := range lines {
		lines[i].ticked = lines[i].ticked || tick && lines[i].name == name
	}
	return slices.DeleteFunc(lines, func(l paperLine) bool { return !tick && l.name == name && l.ticked != open })
}

// scribble makes a random change to the paper, and returns the command that means it.
func (p paper) scribble(random *rand.Rand) Command {
	pick := func(words string) string { return strings.Fields(words)[random.IntN(len(strings.Fields(words)))] }
	list := pick("dairy produce")
	line := paperLine{name: pick("egg leek fig"), amount: random.IntN(3)}
	if line.amount > 0 {
		line.unit = pick("case pound")
	}
	cmd := Command{List: list, Confirmed: true, Entries: []Entry{{Name: line.name + pick("S s")}}}
	lines, exists := p[list]
	switch verb := pick("add add add add remove tick tick sweep clear delete"); verb {
	case "add":
		cmd.Intent, cmd.Entries[0].Quantity, cmd.Entries[0].Unit = ListAdd, float64(line.amount), line.unit
		lines, exists = paperAdd(lines, line), true
	case "remove", "tick":
		cmd.Intent, cmd.Tick = ListRemove, verb == "tick"
		lines = paperRemove(lines, line.name, cmd.Tick)
	case "sweep", "clear":
		cmd.Intent, cmd.Tick = ListClear, verb == "sweep"
		lines = slices.DeleteFunc(lines, func(l paperLine) bool { return l.ticked || !cmd.Tick })
	case "delete":
		cmd.Intent, exists = ListDelete, false
	}
	if p[list] = lines; !exists {
		delete(p, list)
	}
	return cmd
}

func paperOf(s *State) paper {
	p := paper{}
	for _, list := range s.Lists() {
		p[list.Name] = nil
		for e := range s.Entries(list.ID) {
			p[list.Name] = append(p[list.Name], paperLine{toyLanguage.Noun(e.Name), e.Unit, int(e.Quantity), e.Ticked})
			if !e.Ticked {
				list.Open--
			}
		}
		require(list.Open == 0, "the count of %s is out by %d", list.Name, list.Open)
	}
	return p
}

func TestListsAgreeWithPaper(t *testing.T) {
	type earlier struct {
		paper
		at time.Time
	}
	for seed := range uint64(10) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random, h, want := rand.New(rand.NewPCG(seed, 0)), newHouse(storyStart), paper{}
			var pile []earlier
			for step := range 300 {
				switch roll := random.IntN(20); {
				case roll == 0:
					h.cut(time.Minute, true)
				case roll == 1:
					h.wait(time.Duration(random.IntN(20)) * time.Hour)
				case roll < 7:
					h.do(Command{Intent: Undo})
					if top := len(pile) - 1; top >= 0 && h.now.Wall.Sub(pile[top].at) <= UndoAge {
						want, pile = pile[top].paper, pile[:top]
					}
				default:
					before := want.copied()
					outcome := h.do(want.scribble(random)).Outcome
					changed := !maps.EqualFunc(before, want, slices.Equal)
					if expect(t, "being done", outcome == Done, changed); changed {
						pile = append(pile, earlier{before, h.now.Wall})
					}
				}
				if got := paperOf(h.state); !maps.EqualFunc(got, want, slices.Equal) {
					t.Fatalf("at step %d the lists are %v, want %v", step, got, want)
				}
			}
		})
	}
}
