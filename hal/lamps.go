package hal

import (
	"bytes"
	"fmt"
	"slices"

	"periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/physic"
	"periph.io/x/conn/v3/spi"
	"periph.io/x/conn/v3/spi/spireg"
	_ "periph.io/x/host/v3/sysfs" // registers the kernel's SPI ports
)

func openLamp(config LightConfig) (lamp, error) {
	switch config.Kind {
	case "led":
		pin := Pin{config.Chip, config.Line, config.ActiveLow}
		line, err := findLine(pin)
		if err != nil {
			return lamp{}, err
		}
		return plainLED(line, pin, line.Close), nil
	case "apa102":
		return openAPA102(config)
	}
	return lamp{}, fmt.Errorf("no driver for a light of kind %q", config.Kind)
}

func plainLED(line gpio.PinOut, pin Pin, release func()) lamp {
	return lamp{release: release, paint: func(c colour) error {
		if err := line.Out(gpio.Level((c != colour{}) != pin.ActiveLow)); err != nil {
			return lineError(pin, err)
		}
		return nil
	}}
}

func openAPA102(config LightConfig) (lamp, error) {
	if err := startPeriph(); err != nil {
		return lamp{}, err
	}
	port, err := spireg.Open(config.Port)
	if err != nil {
		return lamp{}, fmt.Errorf("cannot open %s: turn SPI on (dtparam=spi=on in config.txt) and add this user to the group spi (%w)", config.Port, err)
	}
	bus, err := port.Connect(8*physic.MegaHertz, spi.Mode0, 8)
	if err != nil {
		port.Close()
		return lamp{}, fmt.Errorf("%s: %w", config.Port, err)
	}
	return lamp{release: func() { port.Close() }, paint: func(c colour) error {
		start := make([]byte, 4)
		leds := bytes.Repeat([]byte{0xE0 | byte(config.Brightness), c.blue, c.green, c.red}, config.Count)
		end := bytes.Repeat([]byte{0xFF}, config.Count/16+1) // clocks the data on to the last LED
		return bus.Tx(slices.Concat(start, leds, end), nil)
	}}, nil
}
