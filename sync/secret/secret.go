// Package secret keeps passwords and keys out of logs and exports.
package secret

import (
	"fmt"
	"io"
)

const mask = "[secret]"

// Text prints and marshals as a mask. Converting it to a string reveals it.
type Text string

// Format hides the text under every verb.
func (Text) Format(out fmt.State, _ rune) { _, _ = io.WriteString(out, mask) }

// MarshalText hides the text from JSON and slog.
func (Text) MarshalText() ([]byte, error) { return []byte(mask), nil }
