// Package boards describes the hardware of each supported board. A board is one
// YAML file in this folder. The parts convert directly to package hal's types.
package boards

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"mynah/board-configs/strictyaml"
)

//go:embed *.yaml
var files embed.FS

// Board is what is wired where. Any part may be left out.
type Board struct {
	Description string     `yaml:"description"`
	Microphone  Microphone `yaml:"microphone"`
	Speaker     Speaker    `yaml:"speaker"`
	Button      *Pin       `yaml:"button"`
	Light       Light      `yaml:"light"`
}

// Microphone is an ALSA capture device, and which of its channels to keep.
type Microphone struct {
	Device   string `yaml:"device"`
	Channels int    `yaml:"channels" range:"1 to 16"`
	Channel  int    `yaml:"channel" range:"0 to 15"`
}

// Speaker is an ALSA playback device.
type Speaker struct {
	Device  string `yaml:"device"`
	DelayMS int    `yaml:"delay_ms" range:"0 to 2000"`
}

// Pin is a GPIO line.
type Pin struct {
	Chip      string `yaml:"chip"`
	Line      int    `yaml:"line" range:"0 to 1023"`
	ActiveLow bool   `yaml:"active_low"`
}

// Light is one LED on a GPIO line, or a chain of them on an SPI port.
type Light struct {
	Kind string `yaml:"kind"`

	Chip      string `yaml:"chip"`
	Line      int    `yaml:"line" range:"0 to 1023"`
	ActiveLow bool   `yaml:"active_low"`

	Port       string `yaml:"port"`
	Count      int    `yaml:"count" range:"1 to 256"`
	Brightness int    `yaml:"brightness" range:"1 to 31"`
}

// Names lists the built-in boards, sorted.
func Names() (names []string) {
	entries, _ := files.ReadDir(".") // an embedded folder can always be read
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".yaml"))
	}
	return names
}

// IsFile reports whether Load would take its argument for a path.
func IsFile(nameOrFile string) bool { return strings.ContainsAny(nameOrFile, "./") }

// Load returns a built-in board, or reads a board file.
func Load(nameOrFile string) (Board, error) {
	var board Board
	file, err := decode(nameOrFile, &board)
	if err == nil {
		err = board.check(file)
	}
	if err != nil {
		return Board{}, err
	}
	return board, nil
}

func decode(nameOrFile string, board *Board) (strictyaml.File, error) {
	if IsFile(nameOrFile) {
		return strictyaml.ReadFile(nameOrFile, board)
	}
	text, err := files.ReadFile(nameOrFile + ".yaml")
	if errors.Is(err, fs.ErrNotExist) {
		return strictyaml.File{}, fmt.Errorf("unknown board %q; %s A board file is given by its path, such as ./kitchen.yaml",
			nameOrFile, strictyaml.Suggest(nameOrFile, Names()))
	}
	return strictyaml.Decode(nameOrFile, text, board)
}

// lightKeys holds what each kind of light needs.
var lightKeys = map[string][]string{"led": {"line"}, "apa102": {"port", "count", "brightness"}}

func (b Board) check(file strictyaml.File) error {
	needs := map[string][]string{"microphone": {"device"}, "speaker": {"device"}, "button": {"line", "active_low"},
		"light": slices.Concat([]string{"kind"}, lightKeys[b.Light.Kind])}
	described := false
	for _, part := range []string{"microphone", "speaker", "button", "light"} {
		described = described || file.Has(part)
		for _, key := range needs[part] {
			if file.Has(part) && !file.Has(part+"."+key) {
				return file.Errorf(part, "needs %q", key)
			}
		}
	}
	switch channels := max(1, b.Microphone.Channels); {
	case !described:
		return file.Errorf("", "it describes no microphone, speaker, button or light")
	case b.Microphone.Channel >= channels:
		return file.Errorf("microphone.channel", "must be from 0 to %d, one less than microphone.channels", channels-1)
	case file.Has("light") && lightKeys[b.Light.Kind] == nil:
		return file.Errorf("light.kind", `must be "led" or "apa102", not %q`, b.Light.Kind)
	}
	return nil
}
