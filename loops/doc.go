// Package loops decides what should happen and when: looping reminders, timers, alarms and reminders.
// It has no clock, disk, network or goroutine. A transition reads a [State] and returns [Work]; it never
// changes the State itself.
//
// The caller's duties, in order:
//
//  1. Make a State with [NewState], [State.Load] every stored record, and run [State.Align] and [State.Resume].
//  2. Run [State.Tick] when [State.NextDue] says so, when the clock may have been stepped, and before and
//     after each [State.Step].
//  3. Save a Work's Changes in one synced transaction, then [State.Apply] them, and only then speak.
//     If a command's changes cannot be saved, drop them. A tick's alerts are owed even so.
//  4. While a Work has More, run the same transition again; while it has a Rest, Step that.
//  5. Once an alert has left the speaker, run [State.Spoken]. Until then a restart repeats it.
package loops
