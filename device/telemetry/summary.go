package telemetry

import (
	"time"

	dto "github.com/prometheus/client_model/go"
)

// Summary is the figures as a person reads them.
type Summary struct {
	Since     time.Time        `json:"since"`
	Commands  int              `json:"commands"`
	Succeeded int              `json:"succeeded"`
	Intents   map[string]int   `json:"intents"`
	Errors    map[string]int   `json:"errors"`
	Stages    map[Stage]Timing `json:"stages"`
	Sessions  Timing           `json:"sessions"`
}

// Timing is how often something happened, and how long it took in all.
type Timing struct {
	Count   int     `json:"count"`
	Failed  int     `json:"failed"`
	Seconds float64 `json:"seconds"`
}

// Summary adds the figures up.
func (r *Recorder) Summary() Summary {
	s := Summary{Since: r.since, Intents: map[string]int{}, Errors: map[string]int{}, Stages: map[Stage]Timing{}}
	families, _ := r.registry.Gather() // only a collector that is made wrongly fails
	for _, family := range families {
		for _, metric := range family.GetMetric() {
			s.add(family.GetName(), metric)
		}
	}
	return s
}

func (s *Summary) add(name string, metric *dto.Metric) {
	labels := map[string]string{}
	for _, label := range metric.GetLabel() {
		labels[label.GetName()] = label.GetValue()
	}
	count, failed := int(metric.GetCounter().GetValue()), labels["result"] == failure
	switch name {
	case commandsName:
		s.Commands += count
		s.Intents[labels["intent"]] += count
		if !failed {
			s.Succeeded += count
		}
	case errorsName:
		s.Errors[labels["kind"]] += count
	case stagesName:
		stage := Stage(labels["stage"])
		s.Stages[stage] = s.Stages[stage].with(metric.GetHistogram(), failed)
	case sessionsName:
		s.Sessions = s.Sessions.with(metric.GetHistogram(), false)
	}
}

func (t Timing) with(histogram *dto.Histogram, failed bool) Timing {
	t.Count += int(histogram.GetSampleCount())
	t.Seconds += histogram.GetSampleSum()
	if failed {
		t.Failed += int(histogram.GetSampleCount())
	}
	return t
}
