package grammar

import (
	"mynah/loops"
	"mynah/voice/internal/words"
)

// action is what is to be done with an item. Most are the verb of an intent.
type action string

const (
	noAction action = ""
	create   action = "create"
	cancel   action = "cancel"
	stop     action = "stop" // cancels, where nothing is ringing
	silence  action = "silence"
	pause    action = "pause"
	resume   action = "resume"
	restart  action = "restart"
	skip     action = "skip"
	finish   action = "done"
	change   action = "change"
	rename   action = "rename"
	lengthen action = "lengthen"
	shorten  action = "shorten"
	snooze   action = "snooze"
	query    action = "query"
	decline  action = "decline" // "don't set a timer"
)

// verbs stand before the noun, or after it where none does.
var verbs = words.NewTable(map[phrases]action{
	`set|setting|setup|create|creating|make|making|start|starting|begin|add|adding|put|schedule|give|new|another|program|run|launch,
		activate|enable|initiate|establish|place|leave|save|write|jot|note|ring|sound|book|arrange|send|use|issue|generate|prepare|engage,
		turn|switch on, do|open|keep|fix|require a|an, set up|off, get me, kick off, fire up`: create,
	`cancel|cancelling|canceling|cancelled|delete|deleting|deleted|remove|removing|removed|erase|erased|clear|cleared|drop|discard|scrap|trash|ditch,
		kill|abort|terminate|dump|wipe|destroy|eliminate|nix|axe|forget|unset|undo|void|disregard|scratch|purge|abolish|lose|omit|cut|revoke,
		unschedule|rescind|retract|withdraw|toss|chuck|expunge, rid of?, make sure no,
		get|getting rid of?, do away with, call off, throw out|away, take off|out|down|away, never mind, nevermind, no more, dont|not|wont want|need, wont be needing,
		no longer want|need|needed, no need for, not|isnt|arent needed|required|necessary, can go, want|like no, put off`: cancel,
	"stop|stopping|stopped|end|ended|quit|disable|disabled|deactivate|disarm|close|exit|cease|discontinue|dismiss, turn|turning|turned|switch|shut|cut off, shut down": stop,
	"silence|quiet|mute|hush|shush": silence,
	"pause|pausing|paused|suspend|suspended|halt|freeze|hold|interrupt, on hold|pause, temporarily stop|disable, take a break": pause,
	`resume|resuming|resumed|unpause|unpaused|continue|continuing|unfreeze|reactivate|unsuspend|reenable|restore|proceed|play, re enable|activate,
		carry|go on, keep going|running, back on, finish the rest of, take off pause|hold, turn|switch back on, start back up?, pick back up`: resume,
	"restart|restarted|reset|redo|rerun|repeat, start over": restart,
	"skip|skipping|miss": skip,
	"mark|complete|finish|finished|completed, tick|check|cross off, done|through with, ive|weve done":                                             finish,
	"change|changing|changed|move|moved|reschedule|update|edit|modify|adjust|switch|shift|alter|amend|correct|replace|swap|revise|turn|limit|cap": change,
	"rename|reword|relabel|retitle|label": rename,
	"extend|extended|increase|increased|lengthen|prolong|delay|postpone|push|bump|raise|plus|defer, tack on":   lengthen,
	"decrease|decreased|reduce|reduced|shorten|subtract|deduct|lower|minus|shave|knock|trim|lessen|bring|take": shorten,
	"snooze": snooze,
})

// particles finish a verb after its noun, as in "turn the timer off".
var particles = words.NewTable(map[phrases]action{
	"off, to stop, go? away":                     stop,
	"back on|up, off of? pause|hold, from pause": resume,
	"on hold|pause":                              pause,
	"over, from the beginning|start|top":         restart,
	"as? done|complete|completed|finished":       finish,
})

const (
	// wants opens a wish for the thing itself: "I need a timer".
	wants phrases = "i|we? want|need, im|were going to need, i|we would like|love|appreciate|prefer, id|wed like|love|appreciate|prefer, can|could|may i|we have|get, i could use, get, ill take|need|have"
	// recounts marks a remark about what happened, which asks for nothing.
	recounts phrases = "was|were|went|didnt|woke|broke|broken|hate|love|forgot|missed|slept|annoying|bought|lost|buy|order"
	// disowns stands before a verb that the person does not want acted on.
	disowns phrases = "dont|never|not, dont|didnt|not|never want|need|ask|tell|asked|told|mean you? to, he|she|they|someone|somebody, if i|we|you, forgot to"
	// erased ends a wish in the passive.
	erased phrases = "deleted|removed|cancelled|erased|cleared|gone"
	// enquires marks a question wherever it stands.
	enquires phrases = "what|whats|which|status|left|remaining|remain|remains, how much|many|long, tell|show me, let me know, is|are there, do i have"
)

// intentFor is the intent of doing that to a kind of item; with no kind, to whichever item is meant.
func intentFor(kind loops.Kind, act action) loops.Intent {
	if kind == "" {
		kind = "item"
	}
	return loops.Intent(string(kind) + "." + string(act))
}
