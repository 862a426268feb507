// Package loops decides what should happen and when: looping reminders, timers, alarms and reminders.
// It has no clock, disk, network or goroutine.
package loops
