package grammar

const (
	// openings may stand before any request and change nothing.
	openings phrases = `please|kindly|hey|hi|hello|ok|oh|um|uh|er|well|so|now|just|also|and|then|actually|yes|yeah|right|alright|quickly,
		alexa|jarvis|mynah|olly|siri|computer|assistant|ai|pda, hey|ok google, excuse me, not right? now, not yet, wait, hold|hang on, what i need|want is, good morning|evening, sorry, thanks, thank you,
		can|could|would|will|may you be? able? to?, would|do you mind, would you be so kind as to, are you able to, you can|could|may|should,
		is it possible for? you? to, is there a way for? you? to, would it be possible for? you? to, do you think you can|could, do me a favor|favour and?,
		i? want|need|wish|wanna you? to, i wanna|gotta, id like|love for? you? to, i would? like|love for? you? to, i have|got to,
		i want|need for you to, im going to need you to, you need|have to, we need|want to, lets, let us, go ahead and, help me to?,
		i was wondering if you can|could|would, i would appreciate it if you could|would?, id appreciate it if you could|would?,
		it would be great|nice|helpful if you could|would?, be sure to, make sure to|you, try to, how about you?, why dont you, can|could we`

	// closings may stand after any request.
	closings phrases = `please|thanks|ok|kindly|alexa|jarvis|mynah|olly|siri, and? thank you very? much?, for me|us, will|would|can|could you,
		if you can|could|would, if you dont mind, if possible, asap`

	determiners phrases = "a|an|the|my|our|your|this|that|these|those|some|any"

	// smallWords carry no meaning of their own in a command.
	smallWords = determiners + `, i|im|ive|id|me|we|us|you|it|its|is|are|be|was|were|been|am|do|does|did|have|has|had|got,
		to|for|of|on|at|in|with|and|up|so|there|thats|please|now|right|just|currently|can|could|would|will|should|want|need|like`

	// asks opens a question, or a request to be told something.
	asks phrases = `what|whats|which|when|whens|where|who|why|how|hows|is|are|was|were|does|did|has|any|whether|isnt|arent|didnt,
		do i|we|you|my, have i|we|you, will, am i, should|shall i|we, i wonder, i forgot what|whats|which|if, im? not sure if|whether, i cant|dont remember if|whether|what|whats, rattle|reel off, recap|summarize|summarise, update me|us, tell|show|read|list|display|view|see|check|find|review|recite|recall|repeat|hear|know|say,
		let me|us know|see|hear, let me have my|the|all, look at|up|for|through, pull|bring up, go over|through, run through|down, give me|us all|the|my,
		give me a list|rundown|summary, can|could|may i see|hear|know|view|check, confirm|verify|describe|inform|search|locate|state|provide|open|access|name|speak`

	// negates opens a request not to do something.
	negates phrases = "dont|never, do not, i|we dont|didnt|never|wont|cant|cannot, i|we do|did not, no need to"
)

// withoutClosings drops the courtesies that end s, unless they may be words that the person means to say.
func withoutClosings(s sentence) sentence {
	ending := closings
	if s.Has(untilSaid + ", alias") {
		ending = "please"
	}
	if plain := s.TrimEnd(ending); !plain.Ends("say|as") {
		return plain
	}
	return s
}
