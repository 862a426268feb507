package web

import (
	"net/http"
	"regexp"
	"strings"
	"time"

	"mynah/loops"
	"mynah/voice"
)

func nameList(intent loops.Intent) form {
	return func(r *http.Request, cmd *loops.Command) error {
		var sent struct {
			Name line `json:"name"`
		}
		if err := readForm(r, &sent); err != nil {
			return err
		}
		if sent.Name == "" {
			return badRequest(`A list needs a "name".`)
		}
		cmd.Intent, cmd.Text = intent, string(sent.Name)
		return nil
	}
}

type entryForm struct {
	Name     line    `json:"name"`
	Quantity float64 `json:"quantity"`
	Unit     line    `json:"unit"`
}

func (f entryForm) entries() ([]loops.Entry, error) {
	if f.Name == "" || f.Quantity < 0 {
		return nil, badRequest(`An item needs a "name", and its "quantity" cannot be negative.`)
	}
	return []loops.Entry{{Name: string(f.Name), Quantity: f.Quantity, Unit: string(f.Unit)}}, nil
}

func addEntries(r *http.Request, cmd *loops.Command) (err error) {
	var sent struct {
		entryForm
		Text line `json:"text"`
	}
	if err := readForm(r, &sent); err != nil {
		return err
	}
	if cmd.Intent, cmd.Entries = loops.ListAdd, typedEntries(string(sent.Text)); cmd.Entries == nil {
		cmd.Entries, err = sent.entries()
	}
	return err
}

// A comma with no space after it may be part of a number.
var betweenEntries = regexp.MustCompile(`,( |$)`)

// typedEntries reads "milk, 3 cases of onions". Only an amount in front is interpreted: unlike speech,
// typing shows where each thing ends and how it is spelt.
func typedEntries(text string) (entries []loops.Entry) {
	for _, typed := range betweenEntries.Split(text, -1) {
		entry := loops.Entry{Name: strings.TrimSpace(typed)}
		if heard := voice.Parse("add "+typed+" to the shopping list", time.Time{}).Entries; len(heard) == 1 && heard[0].Quantity > 0 {
			if at := len(entry.Name) - len(heard[0].Name); at > 0 && strings.EqualFold(entry.Name[at-1:], " "+heard[0].Name) && !strings.Contains(entry.Name[:at], "%") {
				entry = loops.Entry{Said: entry.Name, Name: entry.Name[at:], Quantity: heard[0].Quantity, Unit: heard[0].Unit}
			}
		}
		if entry.Name != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

// onEntry points a form at the entry in the path. The engine would take a list's own id there for the list.
func (h *handler) onEntry(fill form) form {
	return func(r *http.Request, cmd *loops.Command) error {
		list, id, found := cmd.Target.ID, loops.ID(r.PathValue("itemId")), false
		err := h.device.Look(r.Context(), func(s Scene) {
			for entry := range s.State.Entries(list) {
				if found = entry.ID == id; found {
					return
				}
			}
		})
		if err != nil {
			return err
		}
		if !found {
			return notFound
		}
		cmd.Target.ID = id
		return fill(r, cmd)
	}
}

func changeEntry(r *http.Request, cmd *loops.Command) error {
	var sent struct {
		entryForm
		Ticked loops.Switch `json:"ticked"`
	}
	switch err := readForm(r, &sent); {
	case err != nil:
		return err
	case (sent.Ticked == loops.Unchanged) == (sent.entryForm == entryForm{}):
		return badRequest(`Send either "ticked", or any of "name", "quantity" and "unit".`)
	case sent.Ticked == loops.On:
		cmd.Intent, cmd.Tick = loops.ListRemove, true
	case sent.Ticked == loops.Off:
		cmd.Intent = loops.ListReopen
	default:
		cmd.Intent, cmd.Restart = loops.ListCorrect, sent.Name != ""
		cmd.Entries = []loops.Entry{{Name: string(sent.Name), Quantity: sent.Quantity, Unit: string(sent.Unit)}}
	}
	return nil
}

func clearList(r *http.Request, cmd *loops.Command) error {
	// A slip in the query must not clear all of the list.
	if query := r.URL.RawQuery; query != "" && query != "ticked=true" {
		return badRequest("The only query that this route takes is ticked=true.")
	}
	cmd.Intent, cmd.Tick = loops.ListClear, r.URL.RawQuery != ""
	return nil
}

func sendList(r *http.Request, cmd *loops.Command) error {
	var sent struct {
		Contact line `json:"contact"`
	}
	err := readForm(r, &sent)
	cmd.Intent, cmd.Contact = loops.ListSend, string(sent.Contact)
	return err
}
