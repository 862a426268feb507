package loops

import (
	"fmt"
	"slices"
	"time"
)

// This file is what the simulated household says, each command with what the model makes of it.

func seconds(n int64) time.Duration { return time.Duration(n) * time.Second }

func clockOf(clock int64) *TimeOfDay {
	return &TimeOfDay{Hour: int(clock / hour), Minute: int(clock % hour / minute)}
}

func (s *simulation) someLength() int64 {
	return minute * oneOf[int64](s.Rand, 1, 7, 30, 61, 200, 1440)
}

// someClock favours the hours in which clocks change.
func (s *simulation) someClock() int64 {
	return oneOf(s.Rand, 0, 1, 2, 23, s.Int64N(24))*hour + s.Int64N(4)*15*minute
}

func (s *simulation) someRepeat() Repeat {
	repeat := oneOf(s.Rand, Repeat{Period: Daily}, Repeat{Period: Daily}, Repeat{Period: Weekly, Days: Weekdays(1 + s.IntN(127))},
		oneOf(s.Rand,
			Repeat{Period: Monthly, MonthDay: oneOf(s.Rand, Last, 31, 1+s.IntN(31))},
			Repeat{Period: Monthly, Days: 1 << s.IntN(7), Nth: oneOf(s.Rand, Last, 1, 2, 4)}))
	repeat.Every, repeat.Times = oneOf(s.Rand, 0, 1, 2, 3), oneOf(s.Rand, 0, 0, 0, 3)
	return repeat
}

func (s *simulation) newName() string {
	s.model.serial++
	return fmt.Sprint("n", s.model.serial)
}

func (s *simulation) create() {
	m := s.model
	t := thing{name: s.newName(), serial: m.serial, kind: oneOf(s.Rand, Timer, Alarm, Reminder, Reminder, Loop)}
	cmd := Command{Text: t.name, Intent: map[Kind]Intent{Timer: TimerStart, Alarm: AlarmSet, Reminder: ReminderSet, Loop: LoopCreate}[t.kind]}
	if t.important = s.IntN(5) == 0; t.important {
		cmd.Marks.Important = On
	}
	if t.kind == Loop || t.kind == Reminder && s.IntN(4) == 0 {
		t.interval, t.cap = minute*oneOf[int64](s.Rand, 45, 170, 500), oneOf(s.Rand, 0, 1, 4)
		cmd.Interval, cmd.Cap, cmd.Marks.Persistent = seconds(t.interval), t.cap, On
	}
	if t.kind == Loop {
		cmd.Phrase = t.name
	}
	length, clock, date := s.someLength(), s.someClock(), m.dayOf(m.now)+1+s.Int64N(3)
	switch form := s.IntN(7); {
	case t.kind == Timer:
		cmd.Length, t.due = seconds(length), m.lit(length)
	case t.kind == Loop && form < 4:
		s.startAsking(&t)
	case form == 0:
		cmd.When.In, t.due = seconds(length), m.lit(length)
	case form == 1:
		cmd.When.Time, t.series = clockOf(clock), new(m.starting(Repeat{}, clock, m.now))
	case form == 2:
		cmd.When = When{Day: dateOfDay(date), Time: clockOf(clock)}
		cmd.Repeat = oneOf(s.Rand, Repeat{}, Repeat{}, Repeat{Period: Yearly}, Repeat{Period: Daily, Until: dateOfDay(date + 2)})
		t.series = &series{Repeat: cmd.Repeat, first: date, clock: clock}
	default:
		cmd.When.Time, cmd.Repeat = clockOf(clock), s.someRepeat()
		t.series = new(m.starting(cmd.Repeat, clock, m.now))
	}
	if t.series != nil {
		m.replan(&t)
	}
	if t.next() > m.now && (t.series == nil || m.reaches(t.series.first, clock) > m.now) {
		s.command(cmd, func() bool { m.things = append(m.things, t); return true })
	}
}

func (s *simulation) startAsking(t *thing) {
	t.openOccasion = openOccasion{phase: asks, again: s.model.lit(t.interval), fellDue: s.model.now}
}

// An edit changes a copy of a thing as its command should, and reports whether that is accepted.
// It gives no command where the model has no opinion.
type edit func(s *simulation, t *thing) (cmd Command, accepted bool)

var edits = []edit{
	(*simulation).moveTo, (*simulation).moveTo, (*simulation).moveNext, (*simulation).adjust, (*simulation).reword,
	(*simulation).snooze, (*simulation).snooze, (*simulation).skip, (*simulation).finish, (*simulation).finish,
	(*simulation).pause, (*simulation).pauseUntil, (*simulation).resume, (*simulation).resume,
	(*simulation).stopOrRun, (*simulation).stopOrRun, (*simulation).delete,
}

func (s *simulation) edit() {
	m := s.model
	i := s.IntN(len(m.things))
	t := m.things[i]
	cmd, accepted := oneOf(s.Rand, edits...)(s, &t)
	if cmd.Target.Name = m.things[i].name; cmd.Intent == "" {
		return
	}
	if t.kind == Loop && !t.repeats() && t.due.at == 0 && !t.paused {
		t.series = nil
	}
	s.edited = m.things[i].serial
	s.command(cmd, func() bool {
		if accepted {
			m.things[i] = t
			m.things = append(m.things, s.splitOff...)
		}
		return accepted
	})
	s.edited, s.splitOff = 0, nil
}

func (s *simulation) reword(t *thing) (Command, bool) {
	t.name = s.newName()
	return Command{Intent: ItemChange, Text: t.name}, true
}

func (s *simulation) delete(t *thing) (Command, bool) {
	*t = thing{}
	return Command{Intent: ItemCancel}, true
}

// moveTo names only a time, so the day stays.
func (s *simulation) moveTo(t *thing) (Command, bool) {
	m := s.model
	if t.series == nil || t.due.at == 0 || t.pausedUntil != 0 {
		return Command{}, false
	}
	moved := *t.series
	moved.clock = s.someClock()
	t.series = &moved
	cmd := Command{Intent: ItemChange, When: When{Time: clockOf(moved.clock)}}
	if !t.repeats() {
		moved.first, t.last = m.dayOf(t.due.at), 0
		m.replan(t)
		return cmd, t.due.at != 0
	}
	again := m.reaches(m.dayOf(t.last), moved.clock)
	unanswered := t.phase != closed && t.fellDue == t.last && t.kind != Loop
	if again > m.now && !unanswered {
		t.last = max(t.last, again)
	}
	if m.replan(t); unanswered && t.due.at == again {
		t.openOccasion = openOccasion{}
	}
	return cmd, t.due.at != 0
}

// moveNext moves and renames one occurrence of a series.
func (s *simulation) moveNext(t *thing) (Command, bool) {
	m := s.model
	if !t.repeats() || t.due.at == 0 || t.kind == Loop {
		return Command{}, false
	}
	length := s.someLength()
	s.splitOff = []thing{{name: s.newName(), serial: -len(s.log), kind: t.kind, important: t.important, interval: t.interval, cap: t.cap, due: m.lit(length)}}
	s.leaveOut(t)
	return Command{Intent: ItemChange, Target: Target{Next: true}, When: When{In: seconds(length)}, Text: s.splitOff[0].name}, true
}

func (s *simulation) leaveOut(t *thing) {
	if !t.repeats() {
		t.due, t.pausedUntil, t.left = fuse{}, 0, 0
		return
	}
	thinned := *t.series
	thinned.skipped = append(slices.Clone(thinned.skipped), s.model.dayOf(t.due.at))
	t.series = &thinned
	s.model.replan(t)
}

func (s *simulation) skip(t *thing) (Command, bool) {
	if t.due.at == 0 {
		return Command{}, false
	}
	s.leaveOut(t)
	return Command{Intent: ItemSkip}, t.kind != Timer
}

func (s *simulation) finish(t *thing) (Command, bool) {
	m := s.model
	justPast := m.now-t.last < t.due.at-m.now || m.dayOf(t.last) == m.dayOf(m.now) && m.dayOf(t.due.at) != m.dayOf(m.now)
	switch {
	case t.phase != closed:
		t.openOccasion = openOccasion{}
	case t.due.at == 0:
		return Command{}, false
	case !t.repeats() || !justPast:
		s.leaveOut(t)
	}
	return Command{Intent: ItemDone}, true
}

func (s *simulation) snooze(t *thing) (Command, bool) {
	length := s.someLength()
	snoozed := openOccasion{phase: asks, again: s.model.lit(length), fellDue: t.fellDue, prompts: t.prompts, snoozed: true}
	switch {
	case t.phase == closed && t.due.at == 0:
		return Command{Intent: AlertSnooze}, false
	case t.phase == closed:
		snoozed.again, snoozed.fellDue = t.due, t.due.at
		snoozed.again.at += length
		s.leaveOut(t)
	case t.kind == Loop:
		for snoozed.slip = (snoozed.again.at - t.again.at + t.slip) % t.interval; snoozed.slip < 0; {
			snoozed.slip += t.interval
		}
	}
	if t.openOccasion = snoozed; t.cap > 0 {
		t.prompts = min(t.prompts, t.cap-1)
	}
	return Command{Intent: AlertSnooze, Length: seconds(length)}, true
}

func (s *simulation) adjust(t *thing) (Command, bool) {
	if t.kind != Timer {
		return Command{}, false
	}
	shift := oneOf[int64](s.Rand, -20, 5, 90) * minute
	left := t.left + max(0, t.next()-s.model.now) + shift
	if t.paused {
		t.left = left
	} else {
		t.due, t.last, t.openOccasion = s.model.lit(left), 0, openOccasion{}
	}
	return Command{Intent: TimerAdjust, Shift: seconds(shift)}, left > 0
}

func (s *simulation) pause(t *thing) (Command, bool) {
	accepted := t.next() != 0
	switch {
	case t.repeats() && t.kind == Loop && t.phase != closed:
		t.left = t.interval
	case !t.repeats() && t.pausedUntil == 0 && (t.series == nil || t.next() != t.due.at):
		t.series, t.left = nil, max(1, t.next()-s.model.now)
	}
	t.paused, t.pausedUntil, t.due, t.openOccasion = true, 0, fuse{}, openOccasion{}
	return Command{Intent: ItemPause}, accepted
}

func (s *simulation) pauseUntil(t *thing) (Command, bool) {
	m := s.model
	if t.kind == Timer || t.next() == 0 {
		return Command{}, false
	}
	s.pause(t)
	date := m.dayOf(m.now) + 2 + s.Int64N(2)
	t.paused, t.pausedUntil = false, m.reaches(date, 0)
	if t.repeats() {
		m.replan(t)
	} else if t.due = s.ownTime(t); t.due.at <= t.pausedUntil {
		t.due = fuse{at: m.reaches(date, m.shows(t.due.at)%day)}
	}
	return Command{Intent: ItemPause, When: When{Day: dateOfDay(date)}}, true
}

// ownTime is when something that happens once would be due without its pause.
func (s *simulation) ownTime(t *thing) fuse {
	if t.series == nil {
		return s.model.lit(t.left)
	}
	return fuse{at: s.model.reaches(t.series.first, t.series.clock)}
}

func (s *simulation) resume(t *thing) (Command, bool) {
	if !t.paused && t.pausedUntil == 0 {
		return Command{}, false
	}
	wasAsking := t.kind == Loop && t.left != 0
	if !t.repeats() && !wasAsking {
		t.due = s.ownTime(t)
	} else {
		t.due = fuse{}
	}
	if t.paused, t.pausedUntil, t.left = false, 0, 0; t.repeats() {
		s.model.replan(t)
	}
	if wasAsking {
		s.startAsking(t)
	}
	return Command{Intent: ItemResume}, true
}

func (s *simulation) stopOrRun(t *thing) (Command, bool) {
	switch {
	case t.phase == rings:
		t.openOccasion = openOccasion{}
		return Command{Intent: AlertStop}, true
	case t.kind != Loop || t.paused || t.pausedUntil != 0:
		return Command{}, false
	case t.phase == asks:
		t.openOccasion = openOccasion{}
		return Command{Intent: LoopStop}, true
	}
	s.startAsking(t)
	return Command{Intent: LoopRun}, true
}

func (s *simulation) hold() {
	m := s.model
	length, clock, date := s.someLength(), s.someClock(), m.dayOf(m.now)+2
	switch s.IntN(6) {
	case 0:
		s.command(Command{Intent: QuietStart, Length: seconds(length)}, func() bool { m.quiet = m.lit(length); return true })
	case 1:
		until := fuse{at: m.after(m.starting(Repeat{}, clock, m.now), m.now)}
		s.command(Command{Intent: QuietStart, When: When{Time: clockOf(clock)}}, func() bool { m.quiet = until; return true })
	case 2:
		s.command(Command{Intent: AwayStart, When: When{Day: dateOfDay(date)}}, func() bool {
			m.away, m.release, m.awayAfter = fuse{at: m.reaches(date, 0)}, fuse{at: m.reaches(date, 8*hour)}, m.serial
			return true
		})
	default:
		if m.quiet.at > m.now {
			s.command(Command{Intent: QuietEnd}, func() bool { m.quiet = fuse{}; return true })
		} else if m.release.at > m.now {
			s.command(Command{Intent: AwayEnd}, func() bool { m.away, m.release = fuse{}, fuse{}; return true })
		}
	}
}
