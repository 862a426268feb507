package hal

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"golang.org/x/term"
)

// maxLine is in bytes. It is what a terminal lets one type.
const maxLine = 4096

// Line is what was typed before Enter. With no text, it is a press of the button.
type Line struct {
	Text    string
	TooLong bool // over 4,096 bytes: the text was dropped, and this is not a press
}

// Terminal stands in for the button and the microphone.
type Terminal struct {
	// Lines is never closed: when input ends, the speaker carries on.
	Lines <-chan Line
	// Interactive is whether a person can type, as opposed to a pipe or a service.
	Interactive bool
}

// OpenTerminal reads lines from in until it or ctx ends. Any reader will do as a fake.
func OpenTerminal(ctx context.Context, in io.Reader) Terminal {
	file, isFile := in.(*os.File)
	interactive := isFile && term.IsTerminal(int(file.Fd()))
	if interactive {
		signal.Ignore(syscall.SIGTTIN) // or "mynah run &" would be suspended by its first read
		in = foregroundReader{ctx, in}
	}
	lines := make(chan Line)
	go func() {
		reader := bufio.NewReaderSize(in, maxLine+len("\r\n"))
		for {
			line, err := readLine(reader)
			if err != nil {
				return
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return Terminal{lines, interactive}
}

func readLine(reader *bufio.Reader) (Line, error) {
	text, more, err := reader.ReadLine()
	if !more && len(text) <= maxLine {
		return Line{Text: strings.TrimSpace(strings.ToValidUTF8(string(text), "\uFFFD"))}, err
	}
	for more && err == nil {
		_, more, err = reader.ReadLine()
	}
	return Line{TooLong: true}, nil
}

// foregroundReader waits out the time that the process spends as a background job.
type foregroundReader struct {
	ctx      context.Context
	terminal io.Reader
}

func (r foregroundReader) Read(buffer []byte) (int, error) {
	for {
		n, err := r.terminal.Read(buffer)
		if !errors.Is(err, syscall.EIO) || r.ctx.Err() != nil {
			return n, err
		}
		time.Sleep(time.Second)
	}
}
