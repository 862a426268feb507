package device_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"mynah/device/telemetry"
	"mynah/device/web"
	"mynah/hal"
	"mynah/loops"
	"mynah/voice"
	"mynah/voice/speaking/speakingtest"
)

func (k *kitchen) choose(options loops.Options) {
	k.Helper()
	request := web.Request{Source: telemetry.Touch, Command: loops.Command{Intent: loops.OptionsSet, Options: &options}}
	if answer, err := k.Act(k.Context(), request); err != nil || !answer.Success {
		k.Fatalf("%+v, %v", answer, err)
	}
	synctest.Wait()
}

func (k *kitchen) scene() (status web.Status, owed bool) {
	synctest.Wait()
	if err := k.Look(k.Context(), func(s web.Scene) {
		status = s.Status
		for item := range s.State.Items(s.Now) {
			owed = owed || s.State.Owed(item.ID)
		}
	}); err != nil {
		k.Fatal(err)
	}
	return status, owed
}

func TestWithTheWakeWordOffTheButtonTakesAnOrder(t *testing.T) {
	woken, order := speakingtest.Say(t, "Hey Jarvis, what time is it?"), speakingtest.Say(t, "Take an order.")
	onions, end := speakingtest.Say(t, "Three cases of onions."), speakingtest.Say(t, "That's all.")
	inKitchenWith(t, hearingModels, func(k *kitchen) {
		k.choose(loops.Options{Sensitivity: 50})
		k.speak(woken)
		k.wantPrinted("")

		k.button.Press()
		k.untilQuiet()
		k.speak(order)
		k.untilQuiet()
		k.speak(make([]int16, 10*hal.MicrophoneRate)) // longer than one window
		k.wantLight(hal.LightListening)
		k.speak(onions)
		k.wantPrinted("Mynah: Added")
		k.speak(end)
		k.wantLight(hal.LightIdle)
	})
}

func TestSpokenFeedbackOffLeavesQuestionsAndAlerts(t *testing.T) {
	inKitchenWith(t, noModels, func(k *kitchen) {
		k.choose(loops.Options{})
		for _, c := range []struct {
			text   string
			sounds int
		}{{"remind me to stir in 1 minute", 0}, {"set a timer", 1}} {
			if _, err := k.Act(k.Context(), web.Request{Source: telemetry.Text, Utterance: voice.Utterance{Text: c.text}}); err != nil {
				k.Fatal(err)
			}
			if got := len(k.sounds()); got != c.sounds {
				k.Errorf("%q made %d sounds, want %d", c.text, got, c.sounds)
			}
		}
		time.Sleep(time.Minute + time.Second)
		if len(k.sounds()) != 1 {
			k.Error("the reminder did not sound")
		}
	})
}

func TestOnlyTwoQuickPressesLetAPhoneIn(t *testing.T) {
	inKitchenWith(t, noModels, func(k *kitchen) {
		for gap, want := range map[time.Duration]error{time.Second: nil, 3 * time.Second: context.DeadlineExceeded} {
			ctx, cancel := context.WithTimeout(k.Context(), 10*time.Second)
			got := make(chan error)
			go func() { got <- k.AwaitPresses(ctx) }()
			for range 2 {
				time.Sleep(gap)
				k.button.Press()
			}
			if err := <-got; !errors.Is(err, want) {
				k.Errorf("presses %v apart: %v", gap, err)
			}
			cancel()
		}
	})
}

func TestABrowserStandsInForAMissingLoudspeaker(t *testing.T) {
	inKitchenWith(t, noModels, func(k *kitchen) {
		k.tell("remind me to stir in 1 minute")
		k.speaker.Unplug()
		k.statuses <- hal.Status{Part: "speaker", State: hal.Skipped}
		time.Sleep(time.Minute)
		status, owed := k.scene()
		if len(status.Alerts) != 1 || !owed {
			k.Fatalf("owed is %v with %+v", owed, status)
		}
		if err := k.AlertPlayed(k.Context(), status.Alerts[0].ID); err != nil {
			k.Fatal(err)
		}
		if _, owed := k.scene(); owed {
			k.Error("what the browser played is still owed")
		}
	})
}
