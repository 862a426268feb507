package grammar

import (
	"strings"

	"mynah/loops"
	"mynah/voice/internal/words"
)

const (
	// compounds have an "and" and are one thing.
	compounds phrases = `mac|macaroni and|n cheese, half and half, salt and vinegar, fish and chips, sweet and sour, cookies|peaches and cream,
		pork|franks and beans, peanut butter and jelly, sour cream and onion, cheese and onion, gin and tonic, head and shoulders, arm and hammer,
		ben and jerrys, m and ms, bread and butter pickles, oil and vinegar dressing, black and white, pros and cons, nuts and bolts, pots and pans,
		wash|sort|dry and fold|dry|iron, sweep|vacuum and mop, pick up and drop, clean and organize|organise|tidy, mom|mum and dad, q and a`
	// staples end an entry when another food follows with no comma, as speech has none.
	staples phrases = `milk|eggs|bread|butter|cheese|apples|bananas|oranges|onions|tomatoes|potatoes|carrots|lemons|limes|grapes|flour|sugar,
		rice|pasta|coffee|tea|cereal|yogurt|yoghurt|lettuce|spinach|bacon|ham|juice|salt|beans|peppers|cucumbers|strawberries|soap|shampoo|toothpaste`
	foods = staples + ", chicken|beef|fish|pepper|garlic|oil|water|beer|wine|jam|honey|olive|toilet|paper|orange|peanut"
	// foodPairs are two foods that name a third.
	foodPairs phrases = `bread|rice flour, butter|coffee beans, butter lettuce, rice|coffee milk, milk|cheese|rice|sugar bread, milk tea, spinach|rice pasta,
		rice cereal|paper|wine, salt water|beef|fish, sugar water, butter chicken, bacon jam`
	// noEntry stands where a person has not said what yet.
	noEntry phrases = "something|item|items|thing|things|entry|stuff|new|a|an|the|some|few|another|it|that|this|one|more|task|following|these|them|last|first|second|third|latest|top|bottom"
)

var measures = func() map[string]string {
	singular := map[string]string{"loaves": "loaf", "lb": "pound", "lbs": "pound", "oz": "ounce", "kg": "kilo", "g": "gram", "ml": "millilitre", "l": "litre"}
	for unit := range strings.FieldsSeq(`case box bag bottle can jar pack packet package carton loaf bunch head pound ounce kilo kilogram gram
		litre liter gallon quart pint cup roll tin tub tube bar stick slice crate sack tray flat pair piece clove punnet container block jug`) {
		singular[unit], singular[unit+"s"], singular[unit+"es"] = unit, unit, unit
	}
	return singular
}()

// readEntries splits "olive oil, two lemons and mac and cheese" into its things.
func readEntries(s sentence, list string) []loops.Entry {
	var entries []loops.Entry
	s = s.Left().TrimEnd(closings)
	chores := list == "to do" || strings.HasPrefix(list, "chore") || strings.HasPrefix(list, "task")
	for len(s) > 0 {
		end := entryEnd(s, chores)
		if entry, ok := readEntry(s[:end]); ok {
			entries = append(entries, entry)
		}
		s = s[end:].TrimStart("and|also|plus|then, as well as")
	}
	return entries
}

// entryEnd is the number of words in the first entry of s.
func entryEnd(s sentence, chores bool) int {
	for i := 0; i < len(s); {
		rest := s[i:]
		_, counted := words.Amount(&rest)
		switch {
		case i > 0 && (parted(s[i-1:]) || !chores && runTogether(s[i-1:], counted)):
			return i
		case counted:
			i = len(s) - len(rest)
		default:
			i += max(1, s[i:].Match(compounds))
		}
	}
	return len(s)
}

// parted reports whether an "and" or a comma follows the first word of s.
func parted(s sentence) bool {
	quoted := s[0].Quoted && s[1].Quoted
	return !quoted && (s[1:].Starts("and|plus, as well as") || strings.ContainsAny(s[0].After, ",;"))
}

// runTogether reports whether s starts like "milk eggs" or, where the second is counted, "milk two lemons".
func runTogether(s sentence, counted bool) bool {
	return s.Starts(staples) && (counted || s[1:].Starts(foods)) && !s.Starts(foodPairs)
}

func readEntry(s sentence) (loops.Entry, bool) {
	if s.Only(noEntry) {
		return loops.Entry{}, false
	}
	s.Eat("the|an? item|task|entry|word called?, to, all the|of? the?")
	if len(s) == 0 || s.Starts("number") {
		return loops.Entry{}, false
	}
	var entry loops.Entry
	name := s
	if amount, ok := words.Amount(&name); ok && len(name) > 0 && !s.Starts("half and, a? few") && !name.Starts("percent|up") {
		entry.Quantity = amount
		name.Eat("of? a|an, more")
	} else {
		name = s
		if name.Eat("a|an") && measures[name.Word(0)] != "" && name[1:].Starts("of") {
			entry.Quantity = 1
		}
		s = s.TrimStart("a|an|the|some|my|our")
		name = s
	}
	if unit := measures[name.Word(0)]; unit != "" && len(name) > 1 && (name[1:].Starts("of") || entry.Quantity != 0) {
		entry.Unit, name = unit, name[1:]
	}
	name.Eat("of")
	entry.Said, entry.Name = s.Said(), name.Said()
	return entry, entry.Name != ""
}

// correctedEntry is the one thing, or the bare amount, that s gives in place of an entry. It is zero without one.
func correctedEntry(s sentence) loops.Entry {
	s = s.TrimEnd("instead")
	rest := s
	if amount, counted := words.Amount(&rest); counted && (len(rest) == 0 || len(rest) == 1 && measures[rest.Word(0)] != "") {
		return loops.Entry{Quantity: amount, Unit: measures[rest.Word(0)]}
	}
	if entries := readEntries(s, ""); len(entries) == 1 {
		return entries[0]
	}
	return loops.Entry{}
}
