package grammar

import (
	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

const volumeStep = 10

var (
	volumeWays = words.NewTable(map[phrases]int{
		`up|louder|higher|increase|increased|raise|raised|rise|boost|enhance|amplify|crank|pump|more|loud|loudly|amp|bump|plus,
			too quiet|soft|low|quietly|softly, cant|cannot|barely|hardly hear, not loud enough`: 1,
		`down|quieter|softer|lower|lowered|decrease|decreased|reduce|reduced|less|soften|quietly|softly|drop|minus|quiet|low|lessen,
			too loud|high|loudly|noisy, less loud|loudly, not so loud, more quietly|softly|quiet`: -1,
	})
	volumeLevels = words.NewTable(map[phrases]int{
		"max|maximum|full|loudest|highest, all the way up, up all the way, as loud as possible, as loud as you|it can": 100,
		"half|halfway|medium|middle|normal|unmute|default":                                                             50,
		"min|minimum|lowest|quietest, all the way down, down all the way, to low":                                      volumeStep,
		"mute|muted|silent, sound|volume off, off the|your? sound|volume":                                              0,
	})
)

const volumeNoun phrases = "volume|loudness"

// volume reads "turn it up", "volume 5" and "how loud are you".
func (parser) volume(s sentence) loops.Command {
	const (
		cue phrases = `louder|quieter|softer|mute|unmute|loud|loudly|quietly|softly, turn|crank|pump|keep|tone it|that|this|yourself? way? up|down,
			speak up, quiet down, cant|cannot|barely|hardly hear, too quiet|soft|noisy, more quiet, lower|raise it, sound|voice|speaker|speakers|audio,
			turn the|my music up|down, turn up|down the music`
		plain = smallWords + "," + volumeNoun + `, set|change|adjust|turn|make|put|bring|keep|go|get|speak|talk|play|be|level|setting|settings,
			speaker|speakers|sound|voice|audio|noise|music|device|bit|little|lot|much|way|slightly|tad|touch|notch|notches|by|percent,
			even|very|really|too|yourself|youre|all|slow|tone|needs|points|levels|steps|out|them|again|speaking|talking|than|far|off|back|here`
	)
	if request, _, ok := s.Cut("so i|we|that, because"); ok && request.Has(volumeNoun+","+cue) {
		s = request
	}
	named := s.Has(volumeNoun)
	switch {
	case !named && !s.Has(cue), s.Has("timer|alarm|reminder|remind|list|loop|looping"):
		return loops.Command{}
	case s.Starts(asks) && s.Has(volumeNoun+", loud") && s.Only(plain+","+asks+", loud|current") && !s.Starts("speak|say"):
		return loops.Command{Intent: loops.VolumeQuery}
	case s.Starts(asks) && !s.Starts("speak|say"), s.Starts(negates) && !s.Has("hear"), s.Has(volumeNoun + " of a|an"):
		return loops.Command{}
	}
	change, said := takeVolume(s)
	// With the noun and a change, a stray word or two does no harm; otherwise every word must fit.
	unknown := len(s.Without(plain))
	if !named && !said || unknown > 3 || unknown > 0 && (!named || !said) {
		return loops.Command{}
	}
	return loops.Command{Intent: loops.VolumeSet, Volume: change}
}

// takeVolume reads and marks a level or a change of it. A level over 100 is said, and left empty.
func takeVolume(s sentence) (change loops.Volume, said bool) {
	by, to, step := s.Has("by"), s.Has("to|at"), volumeStep
	if s.Has("a lot, much|way") {
		step *= 3
	}
	level, absolute := volumeLevels.Take(s)
	way, more := volumeWays.Take(s)
	for more {
		_, more = volumeWays.Take(s)
	}
	amount, counted := takeVolumeAmount(s)
	switch {
	case counted && amount > 100:
	case counted && way != 0 && (by || !to):
		change.By = way * amount
	case counted && !by:
		change.To = &amount
	case absolute:
		change.To = &level
	default:
		change.By = way * step
	}
	return change, way != 0 || absolute || counted
}

// takeVolumeAmount reads and marks a level. Up to 10 it is out of ten, unless it is a percentage.
func takeVolumeAmount(s sentence) (int, bool) {
	for i := range s {
		rest := s[i:]
		n, ok := words.Number(&rest)
		if !ok {
			continue
		}
		if rest.Eat("out of ten|10"); !rest.Eat("percent") && n <= 10 {
			n *= volumeStep
		}
		s.Use(words.Span{From: i, To: len(s) - len(rest)})
		return n, true
	}
	return 0, false
}

// quiet reads the start and the end of do-not-disturb.
func (p parser) quiet(s sentence) loops.Command {
	const (
		mode  phrases = "do not disturb me|us?, dont disturb|bother|interrupt me|us?, do not bother|interrupt me|us, dnd, d n d, quiet|silent mode|time, no interruptions"
		while phrases = "be|keep|stay|go? quiet|silent, mute, leave me|us alone, silence, shut up, no reminders, hush"
		ends  phrases = "off|end|stop|cancel|disable|exit|leave|over|deactivate|clear|finish"
	)
	if s.Is("disturb|bother|interrupt me again, talk again, you can talk again") {
		return loops.Command{Intent: loops.QuietEnd}
	}
	named := s.Take(mode)
	if !named && !s.Take(while) {
		return loops.Command{}
	}
	command := p.lasting(loops.QuietStart, s)
	switch {
	case s.Starts("is|are|what|am"), !s.Only(smallWords + ", turn|switch|set|put|start|enable|activate|go|into|mode|while|yourself|rest|day," + ends):
		return loops.Command{}
	case named && s.Has(ends):
		return loops.Command{Intent: loops.QuietEnd}
	case !named && command.Length == 0 && command.When.IsZero():
		return loops.Command{}
	}
	return command
}

// lasting is a command with the length or the end that s gives, which it marks.
func (p parser) lasting(intent loops.Intent, s sentence) loops.Command {
	command := loops.Command{Intent: intent}
	found := times.Scan(s, p.now)
	if len(found) != 1 {
		return command
	}
	phrase := found[0]
	when, last := phrase.Stated(p.now)
	// It starts now, so a later start is left unread.
	givesEnd := phrase.Lead == "until" || phrase.Length != 0 || s.Has("back|home")
	if phrase.Lead == "from" || !givesEnd && when.Day != loops.DateOf(p.now) {
		return command
	}
	s.Use(phrase.Span)
	switch {
	case phrase.Duration() != 0:
		command.Length = phrase.Duration()
	case phrase.Lead == "until" && !last.IsZero():
		command.When = when
	case !last.IsZero():
		command.When.Day = last.AddDays(1)
	case phrase.Lead != "until" && !phrase.HasTime() && phrase.HasDay() && !s.Has("back|home"):
		command.When.Day = when.Day.AddDays(1)
	default:
		command.When = phrase.When(p.now)
	}
	return command
}

// away reads "we're away until Sunday" and "we're back".
func (p parser) away(s sentence) loops.Command {
	const (
		who  phrases = "were|im|well|ill, we|i are|am|will"
		gone phrases = "be? going? away, be? going? on holiday|vacation, be? going? out of town, be gone"
	)
	if s = s.TrimEnd("from our|my? holiday|holidays|vacation|trip"); s.Is("were|im back|home home|again|now?, we|i are|am back|home home|again|now?, turn|switch off away|holiday|vacation mode, " +
		"end|cancel|stop|disable away|holiday|vacation mode, away|holiday|vacation mode off") {
		return loops.Command{Intent: loops.AwayEnd}
	}
	rest := s
	mode := rest.Eat("turn|switch|set|start|enable? on? away|holiday|vacation mode on?")
	if !mode {
		if rest.Eat(who); !rest.Eat(gone) {
			return loops.Command{}
		}
	}
	if command := p.lasting(loops.AwayStart, rest); rest.Only("and|back|now, for a while") && (len(rest) > 0 || !s.Has("going")) {
		return command
	}
	return loops.Command{}
}

// abilities reads "what can you do".
func (parser) abilities(s sentence) loops.Command {
	if s.Is("what else? can you do, what can i say|ask you?, what do you do, how do i use you, how do you work, what are you able to do") {
		return loops.Command{Intent: loops.HelpQuery}
	}
	return loops.Command{}
}
