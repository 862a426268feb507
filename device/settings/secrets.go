package settings

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"mynah/sync/secret"
)

const maxSecretBytes = 4096

var (
	variableForm = regexp.MustCompile(`^[A-Z_][A-Z0-9_]*$`)
	secretForm   = regexp.MustCompile(`^\P{Cc}+$`)
)

// secretSource is a pair of keys, such as key_env and key_file. Its errors quote neither value,
// because people paste the secret itself there.
type secretSource struct{ key, variable, file string }

func (s secretSource) given() bool { return s.variable != "" || s.file != "" }

func (s secretSource) check() error {
	if s.variable != "" && s.file != "" {
		return fmt.Errorf("give %[1]s_env or %[1]s_file, not both", s.key)
	}
	if s.variable != "" && !variableForm.MatchString(s.variable) {
		return fmt.Errorf("%[1]s_env must be the name of an environment variable in capitals, with no $, and not the %[1]s itself", s.key)
	}
	return nil
}

func (s secretSource) read() (secret.Text, error) {
	if !s.given() {
		return "", nil
	}
	text, place := os.Getenv(s.variable), "the variable that "+s.key+"_env names"
	if s.file != "" {
		place = "the file that " + s.key + "_file names"
		var err error
		if text, err = readHead(s.file, maxSecretBytes+1); err != nil {
			if failure, is := errors.AsType[*fs.PathError](err); is {
				err = failure.Err
			}
			return "", fmt.Errorf("%s cannot be read: %w", place, err)
		}
	}
	trimmed := strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	if len(text) > maxSecretBytes || !secretForm.MatchString(trimmed) {
		return "", fmt.Errorf("%s must hold the %s alone, on one line of UTF-8", place, s.key)
	}
	return secret.Text(trimmed), nil
}

func readHead(path string, size int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, size))
	return string(text), err
}
