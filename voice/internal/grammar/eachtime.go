package grammar

import (
	"cmp"
	"slices"
	"time"

	"mynah/loops"
	"mynah/voice/internal/times"
)

// AtEachTime reads "remind me every day at 8 am and 8 pm to take my tablets" as one command for each time,
// since an item has only one. It is nil unless all of them are beyond doubt.
func AtEachTime(text string, now time.Time) []loops.Command {
	s := request(text)
	found := times.Scan(s.Left(), now)
	run := slices.DeleteFunc(found, func(phrase times.Phrase) bool { return !phrase.HasTime() })
	if len(run) < 2 {
		return nil
	}
	for i, phrase := range run[1:] {
		if between := s[run[i].To:phrase.From]; len(between) > 0 && !between.Is("and again?") {
			return nil
		}
	}
	var commands []loops.Command
	var repeat loops.Repeat
	var day loops.Date
	for i, phrase := range run {
		at := s[phrase.From:phrase.To]
		if i > 0 && at.Numeric() {
			at = slices.Concat(split("at"), at)
		}
		command := parser{now}.read(slices.Concat(s[:run[0].From], at, s[run[len(run)-1].To:]))
		sets := command.Intent == loops.ReminderSet || command.Intent == loops.AlarmSet
		// What one of them says of the days holds for all, so no two may differ.
		repeat, day = cmp.Or(repeat, command.Repeat), cmp.Or(day, command.When.Day)
		if !sets || command.When.Time == nil || command.Phrase != "" || command.Intent == loops.ReminderSet && command.Text == "" ||
			cmp.Or(command.Repeat, repeat) != repeat || cmp.Or(command.When.Day, day) != day {
			return nil
		}
		commands = append(commands, command)
	}
	for i := range commands {
		commands[i].Repeat, commands[i].When.Day = repeat, day
	}
	return commands
}
