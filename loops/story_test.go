package loops

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var update = flag.Bool("update", false, "rewrite the indented lines of testdata/*.story with what the engine does")

// Every story begins on this Tuesday.
var storyStart = time.Date(2027, time.January, 12, 10, 0, 0, 0, must(time.LoadLocation("America/New_York")))

// TestStories lives through testdata/*.story. A story begins at "# its title" in an empty house. Each further line
// is a command (see commandOf) or a happening (see story.play), and the indented lines below it are what came of it.
func TestStories(t *testing.T) {
	for _, file := range must(filepath.Glob("testdata/*.story")) {
		var all []string
		for text := range strings.SplitSeq(strings.TrimSpace(string(must(os.ReadFile(file)))), "\n\n") {
			want := strings.Split(text, "\n")
			t.Run(strings.TrimPrefix(want[0], "# "), func(t *testing.T) {
				got := tell(want)
				all = append(all, strings.Join(got, "\n"))
				if !*update && !slices.Equal(got, want) {
					t.Errorf("%s has\n%s\nbut the engine gives\n%s", file, text, strings.Join(got, "\n"))
				}
			})
		}
		if *update {
			if err := os.WriteFile(file, []byte(strings.Join(all, "\n\n")+"\n"), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

type story struct {
	*house
	lines []string
	about []ID // what was last spoken of
}

func tell(script []string) []string {
	s := &story{house: newHouse(storyStart)}
	s.observe = s.write
	for _, line := range script {
		if strings.HasPrefix(line, " ") {
			continue
		}
		if s.lines = append(s.lines, line); !strings.HasPrefix(line, "#") {
			words := strings.Fields(line)
			s.play(words[0], words[1:])
		}
	}
	s.checkDisk()
	return s.lines
}

func (s *story) play(verb string, args []string) {
	trusted := !slices.Contains(args, "untrusted")
	switch verb {
	case "wait":
		s.wait(lengthOf(args[0]))
	case "off": // a power cut, after which the clock has moved by that much
		s.cut(lengthOf(args[0]), trusted)
	case "clock":
		s.stepClock(lengthOf(args[0]), trusted)
	case "zone":
		s.now.Wall = s.now.Wall.In(must(time.LoadLocation(args[0])))
		s.tick()
	case "mute":
		s.mute = true
	case "unmute":
		s.mute = false
		s.resume()
	case "items":
		for view := range s.state.Items(s.now) {
			s.say("%s", s.describeItem(view))
		}
	case "answer": // fills in the pending question's command
		question, pending := s.state.Question(s.now)
		if question.Command.Answers = true; pending {
			s.do(commandOf(question.Command, args))
		} else {
			s.say("no question")
		}
	default:
		s.do(commandOf(Command{Intent: Intent(verb), About: s.about}, args))
	}
}

func (s *story) say(format string, args ...any) {
	s.lines = append(s.lines, "  "+fmt.Sprintf(format, args...))
}

func (s *story) write(work Work) {
	if result := work.Result; result.Command.Intent != "" && result.Command.continues == 0 {
		s.say("%s", s.describeResult(result))
		if result.Items != nil {
			s.about = nil
		}
		for _, view := range result.Items {
			s.about = append(s.about, view.ID)
			s.say("- %s", s.describeItem(view))
		}
		for _, event := range result.Events {
			s.say("- %s", s.describeEvent(event))
		}
	}
	for _, event := range work.Events {
		if event.What == Missed || event.What == Unanswered {
			s.say("(%s)", s.describeEvent(event))
		}
	}
	for _, alert := range work.Alerts {
		s.say("%s", s.describeAlert(alert))
	}
}
