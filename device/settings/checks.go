package settings

import (
	"errors"
	"fmt"
	"net"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	wordsForm = regexp.MustCompile(`^\P{Cc}{1,60}$`)
	hostForm  = regexp.MustCompile(`^[\w-]+(\.[\w-]+)*$`)
	tokenForm = regexp.MustCompile(`^[!-~]{16,256}$`)

	errTokenForm = errors.New(`must be 16 to 256 letters, digits or signs, with no spaces; "openssl rand -hex 16" makes one`)
)

func checkWords(words string) error {
	if !wordsForm.MatchString(words) {
		return errors.New("must be one line of at most 60 characters")
	}
	return nil
}

func checkAddress(address string) error {
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("must be an address and a port up to 65535, such as 127.0.0.1:7425, not %q", address)
	}
	return nil
}

func checkHosts(hosts []string) error {
	for _, host := range hosts {
		if !hostForm.MatchString(host) {
			return fmt.Errorf("must be a list of bare names, such as [kitchen.lan, mynah.home.arpa], not %q", host)
		}
	}
	return nil
}

func (s Settings) checkTokenKey() error {
	switch {
	case s.Token == "":
		return nil
	case s.TokenFile != "":
		return errors.New("give token or token_file, not both")
	case !tokenForm.MatchString(string(s.Token)):
		return errTokenForm
	}
	return nil
}

func checkPartner(path, partner, partnerKey string) error {
	switch {
	case strings.Contains(path, "-----BEGIN"):
		return errors.New("must be the path of a PEM file, not its content")
	case path != "" && partner == "":
		return fmt.Errorf("needs %s too", partnerKey)
	}
	return nil
}

func loadZone(name string) (*time.Location, error) {
	location, err := time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" {
		return nil, fmt.Errorf(`must be a name such as Europe/London or America/New_York, not %q; "timedatectl list-timezones" lists them`, name)
	}
	return location, nil
}
