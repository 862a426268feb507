package settings

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
)

const fileName = "settings.yaml"

type folders struct{ config, data, cache string }

var systemFolders = folders{"/etc/mynah", "/var/lib/mynah", "/var/cache/mynah"}

// usualFolders are the system's for a service, which systemd gives a state
// directory or no home. Otherwise they are the user's.
func usualFolders() folders {
	home := os.Getenv("HOME")
	if os.Getenv("STATE_DIRECTORY") != "" || !filepath.IsAbs(home) {
		return folders{
			config: cmp.Or(folderIn("CONFIGURATION_DIRECTORY"), systemFolders.config),
			data:   cmp.Or(folderIn("STATE_DIRECTORY"), systemFolders.data),
			cache:  cmp.Or(folderIn("CACHE_DIRECTORY"), systemFolders.cache),
		}
	}
	return folders{
		config: filepath.Join(cmp.Or(folderIn("XDG_CONFIG_HOME"), home+"/.config"), "mynah"),
		data:   filepath.Join(cmp.Or(folderIn("XDG_DATA_HOME"), home+"/.local/share"), "mynah"),
		cache:  filepath.Join(cmp.Or(folderIn("XDG_CACHE_HOME"), home+"/.cache"), "mynah"),
	}
}

// folderIn returns the first folder in a variable. XDG says to ignore a relative one.
func folderIn(variable string) string {
	if first, _, _ := strings.Cut(os.Getenv(variable), ":"); filepath.IsAbs(first) {
		return first
	}
	return ""
}

// systemZone finds the IANA name of the local zone, which Go calls only "Local".
// Stored times need the name to mean the same on another speaker.
func systemZone(etc string) string {
	link, _ := os.Readlink(filepath.Join(etc, "localtime")) // either may be missing
	text, _ := os.ReadFile(filepath.Join(etc, "timezone"))
	for _, name := range []string{os.Getenv("TZ"), link, string(text)} {
		if _, inDatabase, isPath := strings.Cut(name, "zoneinfo/"); isPath {
			name = inDatabase
		}
		name = strings.Trim(name, ": \r\n")
		if _, err := loadZone(name); err == nil {
			return name
		}
	}
	return "UTC"
}
