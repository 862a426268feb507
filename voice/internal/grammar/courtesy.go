package grammar

const (
	// openings may stand before any request and change nothing.
	openings phrases = `please|kindly|hey|hi|hello|ok|oh|um|uh|er|well|so|now|just|also|and|then|actually|yes|yeah|right|alright|quickly,
		alexa|jarvis|mycroft|nabu|shoppy|mynah|olly|siri|computer|assistant|ai|pda, hey|ok google, excuse me, not right? now, not yet, wait, hold|hang on, what i need|want is, good morning|evening, sorry, thanks, thank you,
		listen|really|possibly|maybe|perhaps|simply|quick|btw, hey|hi|hello there, real quick, by the way, one more thing, before i forget,
		when|whenever you can, when|if you get|have a|the chance|moment|minute|second, if you can|could|would, if you dont mind, if possible,
		can|could|would|will|may you be? able|willing? to?, would|do you mind, would you be so kind as to, are you able to, you can|could|may|should,
		can|could|would someone|somebody, is it possible for? you? to, is there a|any way for? you? to|can|could, would it be possible for? you? to,
		do you think you can|could, do me a favor|favour|solid and?, be a dear and, i wanna|gotta, i have|got to, i think i need|want|have to,
		i? just|really|also? want|need|wish|wanna for? you? to, id just|really|also? like|love for? you? to, i would? just|really|also? like|love for? you? to,
		im going to need you to, im asking you to, you need|have to, we need|want to, lets, let us, go ahead? and, help me to?,
		i was|am? wondering|hoping if? you can|could|would, i would appreciate it if you could|would?, id appreciate it if you could|would?,
		it would be great|nice|helpful if you could|would?, be sure to, make sure to|you, try to, how about you?, why dont you, can|could we`

	// closings may stand after any request.
	closings phrases = `please|thanks|ok|kindly|alexa|jarvis|mynah|olly|siri, and? thank you very|so? much?, thanks a lot, thanks so much, for me|us,
		will|would|can|could you, if you can|could|would|please, if you dont mind, if possible, if thats ok|alright, asap,
		i|id would? appreciate it|that, that|it would be great|nice|helpful`

	// afterthoughts may end a request too, but would be part of a text such as a reminder's.
	afterthoughts = closings + `, real quick|fast, right now|away, for me now, at once, as soon as possible, immediately, at this time,
		when|whenever you can, when you get a chance, on|in this|my device|phone|speaker`

	determiners phrases = "a|an|the|my|our|your|this|that|these|those|some|any"

	// smallWords carry no meaning of their own in a command.
	smallWords = determiners + `, i|im|ive|id|me|we|us|you|it|its|is|are|be|was|were|been|am|do|does|did|have|has|had|got,
		to|for|of|on|at|in|with|and|up|so|there|thats|please|now|right|just|currently|can|could|would|will|should|want|need|like`

	// asks opens a question, or a request to be told something.
	asks phrases = `what|whats|which|when|whens|where|who|why|how|hows|is|are|was|were|does|did|has|any|whether|isnt|arent|didnt,
		do i|we|you|my|have, there any|a|an, have i|we|you, will, am i, should|shall i|we, i wonder, i forgot what|whats|which|if, i forget, im? not sure if|whether, i cant|dont remember if|whether|what|whats, rattle|reel off, recap|summarize|summarise, update me|us, tell|show|read|list|display|view|see|check|find|review|recite|recall|repeat|hear|know|say,
		let me|us? know|see|hear, let me have my|the|all, look at|up|for|through, pull|bring up, go over|through, run through|down, give me|us all|the|my,
		give me a list|rundown|summary, can|could|may i see|hear|know|view|check, confirm|verify|specify|describe|inform|search|locate|state|provide|open|access|name|speak`

	// negates opens a request not to do something.
	negates phrases = "dont|never, do not, i|we dont|didnt|never|wont|cant|cannot, i|we do|did not, no need to"
)

// withoutClosings drops the courtesies that end s, unless they may be words that the person means to say.
func withoutClosings(s sentence) sentence {
	ending := afterthoughts
	switch {
	case s.Has(untilSaid + ", alias"):
		ending = "please"
	case s.Has(remindCues + ", reminder|loop|saying|say|tomorrow|every"):
		ending = closings
	}
	if plain := s.TrimEnd(ending); !plain.Ends("say|as") {
		return plain
	}
	return s
}
