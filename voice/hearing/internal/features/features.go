// Package features turns sound into what the wake models were trained on: the output of TensorFlow Lite Micro's
// audio front end, which is a mel filter bank, noise reduction, gain control and a logarithm.
//
// That front end works in integers. This one works in floating point, and rounds only where rounding changes what a
// quiet room looks like.
package features

import (
	"math"

	"gonum.org/v1/gonum/dsp/fourier"
)

const (
	// Bands is the number of features in a frame.
	Bands = 40

	rate    = 16000
	span    = 480 // samples that a frame covers
	hop     = 160 // samples between frames
	fftSize = 512

	lowestHz, highestHz = 125, 7500

	evenSmoothing, oddSmoothing = 0.025, 0.06 // how fast a band's noise estimate follows the sound
	leastKept                   = 0.05        // the share of a band that noise reduction always leaves
	gainStrength, gainOffset    = 0.95, 80
)

// A Frame describes 30 ms of sound. Its values lie between 0 and about 26.
type Frame [Bands]float32

// An Extractor makes a Frame of every 10 ms of a 16 kHz stream.
type Extractor struct {
	fft      *fourier.FFT
	taper    [span]float64
	bins     []bin
	pending  []int16
	noise    [Bands]float64
	tapered  [fftSize]float64
	spectrum [fftSize/2 + 1]complex128
}

// A bin of the spectrum is shared between two neighbouring triangular filters.
type bin struct {
	index  int
	rising int     // the filter on whose rising side it lies; it is on the falling side of the one before
	share  float64 // what goes to that filter
}

// New returns an Extractor that has heard nothing.
func New() *Extractor {
	e := &Extractor{fft: fourier.NewFFT(fftSize), pending: make([]int16, 0, span)}
	for i := range e.taper {
		e.taper[i] = 0.5 - 0.5*math.Cos(2*math.Pi*(float64(i)+0.5)/span)
	}
	mel := func(hz float64) float64 { return math.Log1p(hz / 700) }
	for i := range e.spectrum {
		place := (mel(float64(i)*rate/fftSize) - mel(lowestHz)) / (mel(highestHz) - mel(lowestHz)) * (Bands + 1)
		if place > 0 && place < Bands+1 {
			rising, share := math.Modf(place)
			e.bins = append(e.bins, bin{i, int(rising), share})
		}
	}
	return e
}

// Feed takes any number of samples, and calls each with every frame that they complete.
func (e *Extractor) Feed(samples []int16, each func(Frame)) {
	for len(samples) > 0 {
		n := min(len(samples), span-len(e.pending))
		e.pending, samples = append(e.pending, samples[:n]...), samples[n:]
		if len(e.pending) == span {
			each(e.frame())
			e.pending = append(e.pending[:0], e.pending[hop:]...)
		}
	}
}

// Gap drops the samples that wait for a frame, and keeps what is known of the room's noise.
func (e *Extractor) Gap() { e.pending = e.pending[:0] }

// Reset forgets the room's noise too.
func (e *Extractor) Reset() {
	e.Gap()
	e.noise = [Bands]float64{}
}

func (e *Extractor) frame() (frame Frame) {
	for i, sample := range e.pending {
		e.tapered[i] = math.Floor(float64(sample) * e.taper[i])
	}
	e.fft.Coefficients(e.spectrum[:], e.tapered[:])
	var energy [Bands + 2]float64 // with a spare filter at each end
	for _, b := range e.bins {
		c := e.spectrum[b.index]
		power := real(c)*real(c) + imag(c)*imag(c)
		energy[b.rising] += power * (1 - b.share)
		energy[b.rising+1] += power * b.share
	}
	for band := range frame {
		frame[band] = e.feature(band, math.Floor(math.Sqrt(energy[band+1])/8))
	}
	return frame
}

// feature follows the band's noise, and says how far the level stands out from it. The powers of two are the
// original's fixed-point scales.
func (e *Extractor) feature(band int, level float64) float32 {
	smoothing := evenSmoothing
	if band%2 == 1 {
		smoothing = oddSmoothing
	}
	e.noise[band] += smoothing * (level - e.noise[band])
	if e.noise[band] < 1e-9 {
		e.noise[band] = 0 // a muted microphone would decay into denormal numbers, which are slow
	}
	clean := math.Floor(max(level-e.noise[band], level*leastKept))
	ratio := 8 * clean * math.Exp(-gainStrength*math.Log(8*e.noise[band]+gainOffset))
	shrunk := ratio - 1
	if ratio < 2 {
		shrunk = ratio * ratio / 4
	}
	if shrunk = math.Floor(64 * shrunk); shrunk < 1 {
		return 0
	}
	return float32(2.5 * math.Log(8*shrunk))
}
