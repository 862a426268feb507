//go:build llama

package remote

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"mynah/loops"
)

// sentences are model-written and model-labelled. Each has its command's gist.
var sentences = [][2]string{
	{"we're nearly out of coffee", "list.add shopping coffee"},
	{"I could do with three cans of tomatoes", "list.add shopping 3 cans of tomatoes"},
	{"don't let me leave the shop without milk and bread", "list.add shopping milk bread"},
	{"we don't need the carrots after all", "list.remove shopping carrots"},
	{"run me through the produce list", "list.query produce"},
	{"the rice needs twenty minutes", "timer.start rice 20m0s"},
	{"the chicken comes out in 45 minutes", "timer.start chicken 45m0s"},
	{"forget the countdown for the eggs", "timer.cancel eggs"},
	{"how are my countdowns getting on", "timer.query"},
	{"I have to be up at seven tomorrow", "alarm.set Wed 07:00"},
	{"I mustn't forget to water the plants at six this evening", "reminder.set water the plants Tue 18:00"},
	{"I need to pay the rent at nine on Friday morning", "reminder.set pay the rent Fri 09:00"},
	{"be on my case about homework every five minutes until I say finished", "loop.create homework finished 5m0s"},
	{"have you got the time", "clock.time"},
	{"what is the capital of Peru", "none"},
	{"that was a lovely dinner", "none"},
	{"play some jazz", "none"},
	{"e-mail the list to my boss", "none"},
	{"get rid of all my lists and alarms", "none"},
	{"she said he would be late again", "none"},
}

func gist(c loops.Command) string {
	parts := []string{string(c.Intent), c.List, c.Target.Name, c.Text, c.Phrase, string(c.Repeat.Period)}
	for _, entry := range c.Entries {
		parts = append(parts, entry.Said)
	}
	if length := c.Length + c.Interval; length != 0 {
		parts = append(parts, length.String())
	}
	if !c.When.IsZero() {
		parts = append(parts, c.When.Resolve(tuesday.Now).Format("Mon 15:04"))
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func startLlama(t *testing.T) (address string) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	free.Close()
	server := exec.CommandContext(t.Context(), os.Getenv("LLAMA_SERVER"), "--model", os.Getenv("LLAMA_MODEL"), "--api-key", key,
		"--host", "127.0.0.1", "--port", strconv.Itoa(free.Addr().(*net.TCPAddr).Port), "--threads", "1", "--parallel", "1", "--ctx-size", "2048")
	var log strings.Builder
	server.Stderr, server.SysProcAttr = &log, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if err := server.Start(); err != nil {
		t.Fatalf(`%v; run "make test-chat"`, err)
	}
	t.Cleanup(func() {
		if _ = server.Wait(); t.Failed() {
			t.Log(log.String())
		}
	})
	address = fmt.Sprint("http://", free.Addr())
	for range 120 {
		time.Sleep(time.Second)
		if response, err := http.Get(address + "/health"); err == nil {
			if response.Body.Close(); response.StatusCode == http.StatusOK {
				return address
			}
		}
	}
	t.Fatal("llama-server did not start")
	return ""
}

// TestLlama proves the contract and the schema on a real server. The model's score is only reported.
func TestLlama(t *testing.T) {
	chat := NewChat(Config{URL: startLlama(t), Model: "any", Key: key, Deadline: 5 * time.Minute})
	var right, declined, wrong, rightCommands int
	for _, sentence := range sentences {
		command, err := chat.Interpret(t.Context(), sentence[0], tuesday)
		if err != nil && (!errors.Is(err, ErrBadAnswer) || errors.Is(err, errOffSchema)) {
			t.Fatalf("%s: %v", sentence[0], err)
		}
		checkSafe(t, command)
		got := gist(command)
		switch {
		case strings.EqualFold(got, sentence[1]):
			if right++; command.Intent != loops.None {
				rightCommands++
			}
		case command.Intent == loops.None:
			declined++
		default:
			wrong++
		}
		t.Logf("%q: got %q, want %q", sentence[0], got, sentence[1])
	}
	t.Logf("of %d sentences: %d right (%d of them commands), %d commands missed, %d wrong proposals", len(sentences), right, rightCommands, declined, wrong)
	if rightCommands == 0 {
		t.Error("no command was understood")
	}
}
