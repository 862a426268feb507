package loops

import (
	"cmp"
	"time"
)

type handler func(*turn, Command) Result

var intentHandlers map[Intent]handler

// The table is filled here because approving a draft looks into it again.
func init() {
	intentHandlers = map[Intent]handler{
		LoopCreate:  (*turn).createLoop,
		LoopRun:     (*turn).runLoop,
		LoopStop:    (*turn).stopLoop,
		LoopAlias:   (*turn).addAlias,
		LoopUnalias: (*turn).removeAlias,
		LoopDelete:  (*turn).cancel,
		TimerStart:  (*turn).startTimer,
		TimerAdjust: (*turn).change,
		AlarmSet:    (*turn).setScheduled,
		ReminderSet: (*turn).setScheduled,
		ItemSound:   (*turn).setSound,

		AlertStop:   (*turn).silence,
		AlertSnooze: (*turn).snooze,
		AlertDone:   (*turn).answerDone,
		GiveUp:      (*turn).leaveQuestion,

		Undo:         (*turn).undo,
		Report:       (*turn).report,
		MissedQuery:  (*turn).tellMissed,
		HistoryQuery: (*turn).tellDone,

		ClockTime:   (*turn).tell,
		ClockDate:   (*turn).tell,
		VolumeQuery: (*turn).tell,
		HelpQuery:   (*turn).tell,
		SayAgain:    (*turn).tell,
		TimeSet:     (*turn).setTime,
		VolumeSet:   (*turn).setVolume,
		ChimeSound:  (*turn).setChime,
		QuietStart:  (*turn).startQuiet,
		QuietEnd:    (*turn).endQuiet,
		AwayStart:   (*turn).startAway,
		AwayEnd:     (*turn).endAway,
		OptionsSet:  (*turn).setOptions,

		ListCreate:   (*turn).createList,
		ListRename:   (*turn).renameList,
		ListAdd:      (*turn).addEntries,
		ListRemove:   (*turn).removeEntries,
		ListReopen:   (*turn).reopenEntry,
		ListCorrect:  (*turn).correctEntry,
		ListClear:    (*turn).emptyLists,
		ListDelete:   (*turn).emptyLists,
		ListQuery:    (*turn).readList,
		ListOrder:    (*turn).openList,
		ListOrderEnd: (*turn).readList,
		ListAgain:    (*turn).repeatOrder,
		ListSend:     (*turn).sendList,

		DraftPropose: (*turn).propose,
		DraftApprove: (*turn).approveDraft,
		DraftDiscard: (*turn).discardDraft,
		OutboxQuery:  (*turn).tellLastMessage,
		NoticeSet:    (*turn).draftNotice,
		NoticeQuery:  (*turn).listNotices,
		NoticeCancel: (*turn).cancelNotices,
	}
}

// verbHandlers serve every kind of item.
var verbHandlers = map[string]handler{
	"query":  (*turn).list,
	"change": (*turn).change,
	"cancel": (*turn).cancel,
	"skip":   (*turn).skip,
	"pause":  (*turn).pause,
	"resume": (*turn).resume,
	"done":   (*turn).complete,
}

func handlerOf(intent Intent) handler {
	if handle, ok := intentHandlers[intent]; ok {
		return handle
	}
	if noun, verb := intent.split(); noun == "item" || intent.Kind() != "" {
		return verbHandlers[verb]
	}
	return nil
}

// Step carries out a command.
func (s *State) Step(now Now, cmd Command) Work {
	t := s.begin(now)
	if cmd.continues != 0 {
		t.id = cmd.continues
	}
	asked, _ := t.question(t)
	result := Result{Outcome: NotUnderstood, Command: cmd, Need: asked.Need}
	if handlerOf(cmd.Intent) != nil {
		t.settleQuestion(cmd)
		result = t.carryOut(cmd)
	}
	result.Now, result.Unsure = t.Wall, !t.Trusted
	t.work.Result = result
	return t.finish()
}

func (t *turn) carryOut(cmd Command) Result {
	result := Result{Outcome: cmp.Or(cmd.beyondLimits(), NotUnderstood)}
	if handle := handlerOf(cmd.Intent); handle != nil && result.Outcome == NotUnderstood {
		result = handle(t, cmd)
	}
	if result.Command.Intent == "" {
		result.Command = cmd
	}
	return result
}

// beyondLimits is why the command's numbers cannot be taken, or "".
func (c Command) beyondLimits() Outcome {
	const furthest = 50 * 365 * 24 * time.Hour
	lengthLimit := MaxLength
	if c.Intent != TimerStart && c.Intent != TimerAdjust && c.Intent != AlertSnooze {
		lengthLimit = furthest
	}
	switch {
	case c.Interval != 0 && c.Interval < MinInterval, c.Length < 0, c.When.In < 0:
		return TooShort
	case c.Interval > MaxLength, c.Length > lengthLimit, c.Shift.Abs() > lengthLimit, c.When.In > furthest:
		return TooLong
	}
	return ""
}

func (t *turn) isFull() bool { return t.index.counts[everyItem] >= MaxItems }

// tell answers what needs no item.
func (t *turn) tell(Command) Result { return Result{Outcome: Done, Volume: t.Volume()} }
