package reply

import (
	"fmt"
	"strings"
	"time"

	"mynah/loops"
)

const unnamedAlarm = "an alarm is set for "

func listed(r loops.Result) string {
	target, kind := r.Command.Target, r.Command.Intent.Kind()
	var parts []string
	switch {
	case r.Problem == loops.NearMatch:
		parts = append(parts, "you have no "+sought(r.Command, r.Now)+", but I found "+count(r.Count, noun(kind))+" like it")
	case r.Count > 1 && !target.When.Day.IsZero() && target.Until.IsZero():
		parts = append(parts, "you have "+count(r.Count, noun(kind))+" "+onDay(target.When.Day, r.Now))
	case r.Count > 1:
		parts = append(parts, "you have "+count(r.Count, noun(kind)))
	}
	for _, v := range r.Items {
		text := state(v, r.Now)
		if rest, unnamed := strings.CutPrefix(text, unnamedAlarm); unnamed && r.Count > 1 && kind == loops.Alarm {
			text = "one for " + rest
		}
		parts = append(parts, text)
	}
	if rest := r.Count - len(r.Items); rest > 0 {
		parts = append(parts, fmt.Sprintf("and %d more. Ask for them by name or by day", rest))
	}
	return sentences(parts...)
}

func state(v loops.View, now time.Time) string {
	switch {
	case v.Kind == loops.Timer:
		return timerState(v)
	case v.Kind == loops.Loop:
		return loopState(v, now)
	case v.Ringing:
		return name(v.Item) + " is ringing"
	case v.Next.IsZero() && !v.Paused:
		return name(v.Item) + " has just gone off"
	}
	text := name(v.Item) + " is set for " + due(v, now)
	if v.Kind == loops.Alarm && v.Text == "" {
		text = unnamedAlarm + due(v, now)
	}
	switch {
	case v.Paused:
		return text + ", but it's paused"
	case !v.PausedUntil.IsZero():
		return text + ", but it's paused until " + end(v.PausedUntil.In(now.Location()), now)
	case v.Schedule.Repeats() && loops.TimeOfDayOf(v.Next) == v.Schedule.Time:
		return text + ", next due " + onDay(loops.DateOf(v.Next), now)
	case v.Schedule.Repeats():
		return text + ", next due " + onMoment(v.Next, now)
	}
	return text
}

func timerState(v loops.View) string {
	switch {
	case v.Paused:
		return name(v.Item) + " is paused with " + length(v.Left) + " left"
	case v.Next.IsZero():
		return name(v.Item) + " is done"
	case v.Left >= time.Hour:
		return name(v.Item) + " has " + roughly(v.Left) + " left"
	}
	return name(v.Item) + " has " + length(v.Left) + " left"
}

func loopState(v loops.View, now time.Time) string {
	doing := "is not running, and asks"
	switch {
	case v.Running:
		doing = "is active, and asks"
	case v.Paused:
		doing = "is paused, and asks"
	}
	text := fmt.Sprintf("loop %d %s '%s' %s until you reply '%s'", v.Number, doing, v.Text, every(v.Interval), v.Phrase) + limits(v) + start(v, now)
	if len(v.Aliases) > 0 {
		text += ". Say " + series(each(v.Aliases, func(alias string) string { return "'" + alias + "'" }), "or") + " to run it"
	}
	return text
}
