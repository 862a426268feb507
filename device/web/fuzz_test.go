package web_test

import (
	"encoding/json"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"mynah/device/telemetry"
	"mynah/device/web"
	"mynah/voice/sound"
)

// FuzzEveryRoute sends bodies through the real dispatcher, engine and store. No contact can be made, so
// nothing can be sent anywhere.
func FuzzEveryRoute(f *testing.F) {
	routes := slices.DeleteFunc(web.Patterns(), regexp.MustCompile(`events|pairing$|PUT .*contacts|metrics|yaml|speech`).MatchString)
	for _, seed := range [][3]string{
		{"POST /api/v1/items", "", `{"kind":"reminder","text":"a","when":{"day":"2027-03-01","time":"07:00"},"repeat":{"period":"month","nth":-1,"days":["mon"],"every":2,"times":3}}`},
		{"POST /api/v1/items", "", `{"kind":"loop","text":"a","phrase":"b","interval":60,"cap":3,"louderAfter":1,"when":{"in":5}}`},
		{"PATCH /api/v1/items/{id}", "", `{"shift":-60,"persistent":true,"repeat":{"period":"year","until":"9999-12-31"}}`},
		{"POST /api/v1/items/{id}/{verb}", "snooze", `{"length":600}`},
		{"POST /api/v1/items/{id}/{verb}", "pause", `{"when":{"day":"2027-02-01"}}`},
		{"POST /api/v1/shopping-lists/{id}/items", "", `{"text":"1,000 g of flour, İ, 2 ßs"}`},
		{"PATCH /api/v1/shopping-lists/{id}/items/{itemId}", "", `{"quantity":1e9,"unit":"\ud800"}`},
		{"POST /api/v1/text_commands", "", `{"transcript":"remind me to go at 5","sessionId":""}`},
		{"POST /api/v1/voice/command", "", `{"audioBlob":"` + blob(wav(sound.Clip{Rate: 8000, Samples: []int16{1, 2}})) + `"}`},
		{"PATCH /api/v1/options", "", `{"quietFrom":null,"sensitivity":0}`},
		{"PUT /api/v1/volume", "", `{"by":9223372036854775807}`},
		{"PUT /api/v1/time", "", `{"now":"2027-01-13T00:00:00Z"}`},
	} {
		f.Add(uint8(slices.Index(routes, seed[0])), seed[1], seed[2])
	}
	h := newHouse(f)
	h.say("remind me to feed the cat every day at 6 pm", "add milk to the shopping list")
	item, list := h.try("GET items", "").at("data.0.id"), h.try("GET shopping-lists", "").at("data.0.id")
	entry := h.try("GET shopping-lists/"+list, "").at("data.items.0.id")
	ids := strings.NewReplacer("items/{id}", "items/"+item, "lists/{id}", "lists/"+list, "{itemId}", entry)
	handler := web.Handler(web.Config{PerMinute: 1e6, PerDay: 1e6, Phones: filepath.Join(f.TempDir(), "phones"), Telemetry: telemetry.New()}, h.device)
	wildcard := regexp.MustCompile(`\{\w+\}`)

	f.Fuzz(func(t *testing.T, route uint8, word, body string) {
		if strings.Trim(word, "./") == "" { // which would be another path
			word = "x"
		}
		method, path, _ := strings.Cut(routes[int(route)%len(routes)], " ")
		request := httptest.NewRequest(method, "http://localhost"+wildcard.ReplaceAllLiteralString(ids.Replace(path), url.PathEscape(word)), strings.NewReader(body))
		request.RemoteAddr = "127.0.0.1:1"
		got := httptest.NewRecorder()
		handler.ServeHTTP(got, request)
		if got.Code == 500 || !json.Valid(got.Body.Bytes()) && got.Header().Get("Content-Type") != "audio/wav" {
			t.Errorf("%s %s: got %d %s", method, path, got.Code, got.Body)
		}
		h.clock.Advance(time.Minute)
	})
}
