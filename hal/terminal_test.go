package hal

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"

	"golang.org/x/sys/unix"
)

func TestTypedLines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		longest := strings.Repeat("a", maxLine)
		terminal := OpenTerminal(t.Context(), strings.NewReader("\n stop loop 1\r\n \n"+longest+"\r\n"+longest+"a\n"+longest+longest+longest+"\nlast"))
		var got []Line
		for synctest.Wait(); ; synctest.Wait() {
			select {
			case line := <-terminal.Lines:
				got = append(got, line)
				continue
			default: // the end of input delivers nothing
			}
			break
		}
		want := []Line{{}, {Text: "stop loop 1"}, {}, {Text: longest}, {TooLong: true}, {TooLong: true}, {Text: "last"}}
		if !slices.Equal(got, want) || terminal.Interactive {
			t.Errorf("got %.20v, interactive %v", got, terminal.Interactive)
		}
	})
}

func TestARealTerminalIsInteractive(t *testing.T) {
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	must(t, err)
	defer keyboard.Close()
	must(t, unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetUint32(int(keyboard.Fd()), unix.TIOCGPTN)
	must(t, err)
	tty, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	must(t, err)
	defer tty.Close()

	terminal := OpenTerminal(t.Context(), tty)
	fmt.Fprint(keyboard, "hello\r")
	if line := <-terminal.Lines; line.Text != "hello" || !terminal.Interactive {
		t.Errorf("got %+v, interactive %v", line, terminal.Interactive)
	}
}
