package web_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// BenchmarkTextCommand adds to a list of 5,000 items with 50 pages open. After each command it writes and syncs
// a block on the same disk, to show how much of the time is the disk's.
func BenchmarkTextCommand(b *testing.B) {
	const pages, items, pause = 50, 5000, 10 * time.Millisecond
	h := newHouse(b)
	list := h.want(201, "", "POST shopping-lists", `{"name": "shopping"}`).at("data.list.list.id")
	for from := 0; from < items; from += 25 {
		var names []string
		for i := range 25 {
			names = append(names, fmt.Sprintf("part no. %d", from+i))
		}
		h.want(201, "", "POST shopping-lists/"+list+"/items", fmt.Sprintf(`{"text": %q}`, strings.Join(names, ", ")))
	}
	h.want(200, fmt.Sprintf(`"open":%d`, items), "GET shopping-lists", "")

	var loaded, changes atomic.Int64
	for range pages {
		stream := h.open("GET events", "")
		defer stream.Body.Close()
		go watch(stream.Body, map[string]*atomic.Int64{"event: state\n": &loaded, "event: change\n": &changes})
	}
	h.eventually("the pages to load", func() bool { return loaded.Load() == pages })

	probe := must(os.Create(filepath.Join(h.settings.Data, "probe")))
	defer probe.Close()
	session := h.want(201, "", "POST voice/session", "").at("sessionId")
	var commands, syncs []time.Duration
	for b.Loop() {
		began := time.Now()
		text := []string{"add two cases of tomatoes to the shopping list", "remove tomatoes from the shopping list"}[len(commands)%2]
		h.want(200, `"outcome":"done"`, "POST text_commands", fmt.Sprintf(`{"transcript": %q, "sessionId": %q}`, text, session))
		commands, began = append(commands, time.Since(began)), time.Now()
		must(probe.Write(make([]byte, 4096)))
		if err := probe.Sync(); err != nil {
			b.Fatal(err)
		}
		syncs = append(syncs, time.Since(began))
		time.Sleep(pause)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(changes.Load())/pages, "events/page")
	for name, times := range map[string][]time.Duration{"command": commands, "sync": syncs} {
		slices.Sort(times)
		for _, percent := range []int{50, 99} {
			b.ReportMetric(times[len(times)*percent/100].Seconds()*1000, fmt.Sprintf("%s-p%d-ms", name, percent))
		}
	}
}

// watch reads a stream to its end, and counts those lines.
func watch(stream io.Reader, counts map[string]*atomic.Int64) {
	for lines := bufio.NewReader(stream); ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		if count := counts[line]; count != nil {
			count.Add(1)
		}
	}
}
