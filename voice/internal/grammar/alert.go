package grammar

import (
	"mynah/loops"
	"mynah/voice/internal/times"
)

// alert reads "delete the alert about the vet" and "what notifications do I have", where no other subject is named.
// Other services have alerts too, so a change must say which of ours it means.
func (p parser) alert(s sentence) loops.Command {
	noun, ok := s.Find("alert|alerts|notification|notifications|notice")
	if !ok || noun.From == 0 || s.Has(feeds) && !s.Starts(asks) {
		return loops.Command{}
	}
	described := s[noun.To:].Starts("for|to|about|regarding|at|on, that? i set|made") || len(times.Scan(s, p.now)) > 0
	command := p.reminder(s, noun)
	ours := described && !split(command.Target.Name).Has(feeds+", phone|app|account|messages|facebook|twitter|instagram")
	switch {
	case command.Intent == loops.ReminderSet, command.Intent == loops.None:
	case ours, command.Intent.IsQuery() && command.Target.Name == "":
		return command
	}
	return loops.Command{}
}
