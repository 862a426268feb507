package device

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"mynah/device/internal/core"
	"mynah/device/web"
	"mynah/loops"
	"mynah/voice"
	"mynah/voice/sound"
)

// This file makes a Device a [web.Device].

// Say acts on a line of text as if it was spoken, and speaks the reply too.
func (d *Device) Say(ctx context.Context, transcript string) (answer web.Answer, err error) {
	err = d.ask(ctx, func(loop *runLoop) {
		answer = answerOf(loop.hear(voice.Utterance{Text: transcript}, fromAfar))
	})
	return answer, err
}

// Silences reports whether the transcript would quieten an alert. It changes nothing.
func (d *Device) Silences(transcript string) (silences bool) {
	_ = d.ask(context.Background(), func(*runLoop) { // a speaker that has stopped has nothing to silence
		cmd, _ := d.core.Understand(voice.Utterance{Text: transcript})
		silences = core.Silences(cmd) && len(d.core.State().Prompted(1)) > 0
	})
	return silences
}

// SetSound gives a chime or an item its own MP3 or WAV file, or with nil data takes it away.
func (d *Device) SetSound(ctx context.Context, target string, data []byte) (answer web.Answer, err error) {
	var clip sound.Clip
	if data != nil {
		if clip, err = decodeRecording(data); err != nil {
			return web.Answer{Action: string(loops.ItemSound), Text: fmt.Sprintf("I can't use that file: %v.", err)}, nil
		}
	}
	d.setting.Lock()
	defer d.setting.Unlock()
	cmd := loops.Command{Intent: loops.ChimeSound, Text: strings.ToLower(strings.TrimSpace(target))}
	if data != nil {
		if cmd.Sound, err = d.sounds.add(clip); err != nil {
			return answer, err
		}
	}
	err = d.ask(ctx, func(loop *runLoop) {
		defer func() { d.sounds.keepOnly(d.core.State().Sounds()) }()
		if !slices.Contains(sound.ChimeNames(), cmd.Text) {
			if cmd, answer = d.itemSound(target, cmd.Sound); answer.Text != "" {
				return
			}
		}
		turn := d.core.Do(cmd)
		loop.enqueue(turn.Alerts)
		answer = answerOf(turn)
	})
	return answer, err
}

// itemSound is the command that gives the sound to the one item that the words describe, or else the refusal.
func (d *Device) itemSound(words, name string) (loops.Command, web.Answer) {
	now := d.core.Now()
	found := d.core.State().Step(now, voice.Describing(words, now.Wall)).Result
	if found.Count == 1 && found.Problem == "" {
		return loops.Command{Intent: loops.ItemSound, Target: loops.Target{ID: found.Items[0].ID}, Sound: name}, web.Answer{}
	}
	text := fmt.Sprintf("%q fits %d items. Say more of the one that you mean.", words, found.Count)
	if found.Count == 0 || found.Problem != "" {
		text = fmt.Sprintf(`%q is no item, such as "loop 1" or "the tablets reminder", and none of the chimes: %s.`,
			words, strings.Join(sound.ChimeNames(), ", "))
	}
	return loops.Command{}, web.Answer{Action: string(loops.ItemSound), Text: text}
}

func answerOf(turn core.Turn) web.Answer {
	return web.Answer{Success: turn.Result.Succeeded(), Action: string(turn.Result.Command.Intent), Data: turn.Result, Text: turn.Reply}
}
