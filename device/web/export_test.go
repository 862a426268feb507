package web

import (
	"log/slog"
	"maps"
	"net/http"
	"slices"
)

// Patterns are those of the API's routes.
func Patterns() []string { return slices.Sorted(maps.Keys(new(handler).routes())) }

// Handler is a server's, with no port and no paired phone.
func Handler(config Config, device Device) http.Handler {
	return newHandler(config, &phoneBook{file: config.Phones}, device, slog.New(slog.DiscardHandler))
}
