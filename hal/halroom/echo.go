package halroom

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/dsp/fourier"

	"mynah/hal/internal/pcm"
)

// Block is how many samples an Echo takes at a time: 20 ms.
const Block = Rate / 50

// Walls is the response of a made-up room to a click: the direct sound, and as much again that dies away in 0.45 s.
func Walls(seed uint64) []float64 {
	random, response := rand.New(rand.NewPCG(seed, 1)), make([]float64, Rate*45/100)
	for i := Rate / 200; i < len(response); i++ {
		response[i] = 0.05 * random.NormFloat64() * math.Pow(1e-3, float64(i)/float64(len(response)))
	}
	response[0] = 1
	return response
}

// An Echo is a room's effect on an endless sound. It leaves the sound about as loud as it was.
type Echo struct {
	fft      *fourier.FFT
	response []complex128
	pending  []float64
}

// NewEcho takes a room's response to a click.
func NewEcho(response []float64) *Echo {
	size := 1 << int(math.Ceil(math.Log2(float64(len(response)+Block))))
	e := &Echo{fft: fourier.NewFFT(size), pending: make([]float64, size)}
	e.response = e.fft.Coefficients(nil, slices.Concat(response, make([]float64, size-len(response))))
	voice, power := e.response[size*150/Rate:size*3000/Rate], 0.0
	for _, c := range voice {
		power += (real(c)*real(c) + imag(c)*imag(c)) / float64(len(voice))
	}
	for i := range e.response {
		e.response[i] /= complex(float64(size)*math.Sqrt(power), 0)
	}
	return e
}

// Next takes a Block, and gives one.
func (e *Echo) Next(block []int16) []int16 {
	if slices.ContainsFunc(block, func(sample int16) bool { return sample != 0 }) {
		wave := make([]float64, len(e.pending))
		for i, sample := range block {
			wave[i] = float64(sample)
		}
		spectrum := e.fft.Coefficients(nil, wave)
		for i, c := range e.response {
			spectrum[i] *= c
		}
		for i, value := range e.fft.Sequence(wave, spectrum) {
			e.pending[i] += value
		}
	}
	heard := make([]int16, Block)
	for i := range heard {
		heard[i] = pcm.Clipped(e.pending[i])
	}
	clear(e.pending[copy(e.pending, e.pending[Block:]):])
	return heard
}

// Whole is a sound with its echo, which goes on for a little longer.
func (e *Echo) Whole(samples []int16) (heard []int16) {
	padded := slices.Concat(samples, make([]int16, 20*Block-len(samples)%Block))
	for block := range slices.Chunk(padded, Block) {
		heard = append(heard, e.Next(block)...)
	}
	return heard
}

// FeedBack carries all that LoneSpeaker plays into the room, through an echo, until the test ends.
func (r *Room) FeedBack(echo *Echo) {
	r.t.Helper()
	tap, loudspeaker := r.alsa("arecord", LoneTap), r.alsa("aplay", Speaker)
	from, err := tap.StdoutPipe()
	if err != nil {
		r.t.Fatal(err)
	}
	to, err := loudspeaker.StdinPipe()
	if err != nil {
		r.t.Fatal(err)
	}
	loudspeaker.Args = append(loudspeaker.Args, "--buffer-time=200000")
	r.startChild(tap)
	r.startChild(loudspeaker)
	go func() {
		for block := make([]int16, Block); binary.Read(from, binary.LittleEndian, block) == nil; {
			if binary.Write(to, binary.LittleEndian, echo.Next(block)) != nil {
				return
			}
		}
	}()
}
