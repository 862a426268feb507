package echo

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/dsp/fourier"

	"mynah/hal/internal/pcm"
)

const (
	span  = 2 * frame // samples in a spectrum
	bands = 20

	rememberedFrames = 75
	leastRemembered  = 15

	// How far the echo that is left may pass its usual share before it is let through, and before it is someone else.
	passMargin, foreignMargin = 2, 10
	leastGain                 = 0.03

	ringing = 0.6   // of the power in the room, what is left a frame later
	spill   = 0.003 // of the mean band's power, what a small loudspeaker puts into the others
)

var taper, bandOf = func() (taper [span]float64, bandOf [span/2 + 1]int) {
	for i := range taper {
		taper[i] = math.Sin(math.Pi * float64(i) / span)
	}
	mel := func(bin int) float64 { return math.Log1p(float64(bin) * rate / span / 700) }
	for bin := range bandOf {
		bandOf[bin] = int(bands * mel(bin) / mel(len(bandOf)))
	}
	return taper, bandOf
}()

type levels [bands]float64

// A suppressor turns down the pitches at which the filter's output is no more than the echo that it usually leaves.
// It goes by power alone, so it holds where the filter does not: while that learns, and for a loudspeaker's distortion.
type suppressor struct {
	fft          *fourier.FFT
	rest, played []int16 // the frame before
	overlap      [frame]float64
	recent       [3]levels // of what was played, newest first
	inRoom       levels
	usual        levels
	turn         int
	shares       [bands][]share
}

// A share is how much power was left of what was in the room, at one moment.
type share struct{ ratio, weight float64 }

func newSuppressor() *suppressor {
	return &suppressor{fft: fourier.NewFFT(span), rest: make([]int16, frame), played: make([]int16, frame)}
}

func (s *suppressor) spectrum(before, now []int16) (spectrum []complex128, power levels) {
	var tapered [span]float64
	for i := range frame {
		tapered[i], tapered[frame+i] = taper[i]*float64(before[i]), taper[frame+i]*float64(now[i])
	}
	spectrum = s.fft.Coefficients(nil, tapered[:])
	for bin, c := range spectrum {
		power[bandOf[bin]] += real(c)*real(c) + imag(c)*imag(c)
	}
	return spectrum, power
}

// next takes a frame of the filter's output and of what was played, and gives the frame before, cleaned. It also gives
// the power of that output, and how much of it the echo does not explain.
func (s *suppressor) next(rest, played []int16) (cleaned []int16, foreign, all float64) {
	spectrum, left := s.spectrum(s.rest, rest)
	_, sent := s.spectrum(s.played, played)
	s.rest, s.played, s.recent = rest, played, [3]levels{sent, s.recent[0], s.recent[1]}
	var mean float64
	for band := range bands {
		s.inRoom[band] = max(s.recent[0][band], s.recent[1][band], s.recent[2][band], ringing*s.inRoom[band])
		mean += s.inRoom[band] / bands
	}
	// Sorting is most of the work, and a median moves slowly.
	s.turn = (s.turn + 1) % 4
	for band := s.turn; band < bands; band += 4 {
		s.usual[band] = s.usualShare(band)
	}
	var gains levels
	for band := range bands {
		source := s.inRoom[band] + spill*mean + 1
		usual := s.usual[band] * source
		gains[band] = max(leastGain, 1-passMargin*usual/(left[band]+1))
		foreign, all = foreign+max(0, left[band]-foreignMargin*usual)/frame, all+left[band]/frame
		if power(played) > audible {
			s.shares[band] = append(s.shares[band], share{left[band] / source, math.Sqrt(source)})
			s.shares[band] = s.shares[band][max(0, len(s.shares[band])-rememberedFrames):]
		}
	}
	for bin := range spectrum {
		spectrum[bin] *= complex(math.Sqrt(gains[bandOf[bin]])/span, 0)
	}
	wave, cleaned := s.fft.Sequence(nil, spectrum), make([]int16, frame)
	for i := range cleaned {
		cleaned[i], s.overlap[i] = pcm.Clipped(s.overlap[i]+taper[i]*wave[i]), taper[frame+i]*wave[frame+i]
	}
	return cleaned, foreign, all
}

func (s *suppressor) hasLearnt() bool { return len(s.shares[0]) >= leastRemembered }

// usualShare is the median, which a word or two from someone else hardly moves. Loud moments count for more.
func (s *suppressor) usualShare(band int) float64 {
	shares := slices.SortedFunc(slices.Values(s.shares[band]), func(a, b share) int { return cmp.Compare(a.ratio, b.ratio) })
	half := 0.0
	for _, share := range shares {
		half += share.weight / 2
	}
	for _, share := range shares {
		if half -= share.weight; half <= 0 {
			return share.ratio
		}
	}
	return 0
}
