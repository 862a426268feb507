package settings

import (
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"mynah/board-configs/strictyaml"
	"mynah/sync/delivery"
)

const maxFileBytes = 64 << 10

var contactsSection = regexp.MustCompile(`(?m)^\x{feff}?contacts *:.*(\n([ \t#\]].*|-([ \r].*)?|\r?)$)*`)

// decodeFile gives strictyaml the contacts one at a time, each on its own line number:
// in a list, it takes the second entry's name for a key that is set twice.
func decodeFile(path string, s *Settings) (strictyaml.File, error) {
	text, err := readHead(path, maxFileBytes+1)
	if err != nil {
		return strictyaml.File{}, err
	}
	if len(text) > maxFileBytes {
		return strictyaml.File{}, fmt.Errorf("%s: the file is over 64 KiB", path)
	}
	text = strings.ReplaceAll(text, "\u00a0", " ")
	var section struct{ Contacts []yaml.Node }
	at := contactsSection.FindStringIndex(text)
	if at == nil || yaml.Unmarshal([]byte(text[at[0]:at[1]]), &section) != nil {
		return strictyaml.Decode(path, []byte(text), s)
	}
	before, contacts, after := text[:at[0]], text[at[0]:at[1]], text[at[1]:]
	file, err := strictyaml.Decode(path, []byte(before+"contacts: []"+strings.Repeat("\n", strings.Count(contacts, "\n"))+after), s)
	if err != nil {
		return file, err
	}
	for _, entry := range section.Contacts {
		entry.HeadComment = ""
		alone, _ := yaml.Marshal(&entry)
		var contact delivery.Contact
		if _, err := strictyaml.Decode(path, append([]byte(strings.Repeat("\n", strings.Count(before, "\n")+entry.Line-1)), alone...), &contact); err != nil {
			return file, err
		}
		if contact != (delivery.Contact{}) {
			s.Contacts = append(s.Contacts, contact)
		}
	}
	return file, nil
}
