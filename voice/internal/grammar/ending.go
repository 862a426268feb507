package grammar

import "mynah/voice/internal/words"

// Dangles reports whether a text ends with a word that calls for another. A "the" or a "to" that is drawn out
// before a pause is written as "thee", "there", "her" or "too".
func Dangles(text string) bool {
	s := words.Split(text)
	return s.Ends(`a|an|the|my|our|your|his|her|their|some|any|every|each|another, and|or|but|if|because|until|till|when|than, to|for|of|at|from|with|by|about|into|past,
		saying|called|named|um|uh|er|erm|ah, thee|there|too, can|could|would|will you please?, i|we say|need|want, do|did|have i|we`)
}

// EndsInAmount reports whether a text ends as "seven" or "one hour" do, which "thirty" or "and a half" may follow.
func EndsInAmount(text string) bool {
	s := words.Split(text)
	return len(s) > 0 && (s[len(s)-1:].HasNumber() || s.Ends("hour|hours|oclock"))
}

// LeavesTimerUnsaid reports whether a change of time stops before its timer, as "add three minutes" does. With
// "more" or "another" it is whole.
func LeavesTimerUnsaid(text string) bool {
	s := words.Split(text)
	return s.Ends("minute|minutes|second|seconds|hour|hours off?") && !s.Has("timer|timers|it|that|more|another|extra|by")
}
