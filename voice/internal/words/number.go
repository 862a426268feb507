package words

import (
	"slices"
	"strconv"
	"strings"
)

// Each parser here drops what it reads from the start of the sentence, and leaves it alone on failure.

var (
	smallNumbers = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen
		fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens          = strings.Fields(`twenty thirty forty fifty sixty seventy eighty ninety`)
	smallOrdinals = strings.Fields(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
		thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`)

	fractions = NewTable(map[Phrases]float64{
		"a|an|one|1? half, 1/2":                 0.5,
		"a|one|1? quarter, 1/4":                 0.25,
		"three|3 quarters|quarter|fourths, 3/4": 0.75,
		"a|one third of, 1/3":                   1.0 / 3,
		"two thirds, 2/3":                       2.0 / 3,
		"a|one? half a? dozen":                  6,
		"a? couple of?, a pair of":              2,
		"a? few":                                3,
		"a? dozen":                              12,
	})
)

// Digits is the value of a word made of at most nine digits.
func Digits(word string) (int, bool) {
	if word == "" || len(word) > 9 || strings.Trim(word, "0123456789") != "" {
		return 0, false
	}
	n, err := strconv.Atoi(word)
	return n, err == nil
}

// Number reads a whole number: "45", "forty five", "a hundred and twenty".
func Number(s *Sentence) (int, bool) {
	if n, ok := Digits(s.Word(0)); ok {
		*s = (*s)[1:]
		return n, true
	}
	return scaled(s, "thousand", 1000, func(s *Sentence) (int, bool) { return scaled(s, "hundred", 100, SmallNumber) })
}

// scaled reads a smaller number, or so many of the scale and then perhaps a smaller number.
func scaled(s *Sentence, name string, scale int, smaller func(*Sentence) (int, bool)) (int, bool) {
	rest := *s
	n, ok := smaller(&rest)
	if !ok && rest.Word(0) == "a" {
		rest = rest[1:]
	}
	if rest.Word(0) != name {
		if ok {
			*s = rest
		}
		return n, ok
	}
	n, rest = max(n, 1)*scale, rest[1:]
	*s = rest
	rest.Eat("and")
	if more, ok := smaller(&rest); ok {
		n, *s = n+more, rest
	}
	return n, true
}

// SmallNumber reads a number under a hundred, in words or in one or two digits.
func SmallNumber(s *Sentence) (int, bool) {
	word := s.Word(0)
	n, ok := Digits(word)
	size := 1
	if ok {
		ok = len(word) <= 2
	} else if n = slices.Index(smallNumbers, word); n >= 0 {
		ok = true
	} else if ten := slices.Index(tens, word); ten >= 0 {
		n, ok = 20+10*ten, true
		if unit := slices.Index(smallNumbers[1:10], s.Word(1)); unit >= 0 {
			n, size = n+unit+1, 2
		}
	}
	if !ok {
		return 0, false
	}
	*s = (*s)[size:]
	return n, true
}

// Ordinal reads "third", "21st" or "twenty first".
func Ordinal(s *Sentence) (int, bool) {
	word := s.Word(0)
	n, size := slices.Index(smallOrdinals, word)+1, 1
	ten, unit := slices.Index(tens, word), slices.Index(smallOrdinals[:9], s.Word(1))
	switch {
	case word == "thirtieth":
		n = 30
	case ten >= 0 && unit >= 0:
		n, size = 20+10*ten+unit+1, 2
	case len(word) > 2 && isOrdinalSuffix(word[len(word)-2:]) && n == 0:
		n, _ = Digits(word[:len(word)-2])
	case isOrdinalSuffix(s.Word(1)) && n == 0:
		n, _ = Digits(word)
		size = 2
	}
	if n == 0 {
		return 0, false
	}
	*s = (*s)[size:]
	return n, true
}

// Amount reads how much of something: "3", "2.5", "two and a half", "three quarters", "a couple of".
func Amount(s *Sentence) (float64, bool) {
	if part, ok := fractions.Eat(s); ok {
		return part, true
	}
	if whole, part, ok := strings.Cut(s.Word(0), "."); ok {
		if _, ok := Digits(whole + part); !ok {
			return 0, false
		}
		n, err := strconv.ParseFloat(s.Word(0), 64)
		*s = (*s)[1:]
		return n, err == nil
	}
	whole, ok := Number(s)
	if !ok {
		return 0, false
	}
	if s.Eat("dozen") {
		return float64(whole) * 12, true
	}
	return float64(whole) + decimals(s) + AndFraction(s), true
}

// decimals reads the "point two five" after a whole number.
func decimals(s *Sentence) float64 {
	rest, digits := *s, ""
	if !rest.Eat("point") {
		return 0
	}
	for n, ok := SmallNumber(&rest); ok; n, ok = SmallNumber(&rest) {
		digits, *s = digits+strconv.Itoa(n), rest
	}
	part, _ := strconv.ParseFloat("0."+digits, 64)
	return part
}

// AndFraction reads the "and a half" or "1/2" after a whole amount, and is 0 without one.
func AndFraction(s *Sentence) float64 {
	rest := *s
	if !rest.Eat("and") && !strings.Contains(rest.Word(0), "/") {
		return 0
	}
	part, ok := fractions.Eat(&rest)
	if !ok || part >= 1 {
		return 0
	}
	*s = rest
	return part
}

// Numeric reports whether s starts with a number of any kind.
func (s Sentence) Numeric() bool {
	word := s.Word(0)
	return strings.ContainsAny(word, "0123456789") || slices.Contains(smallNumbers, word) || slices.Contains(tens, word)
}

// HasNumber reports whether an unused number is anywhere in s.
func (s Sentence) HasNumber() bool {
	for i := range s {
		if s[i:].Numeric() {
			return true
		}
	}
	return false
}
