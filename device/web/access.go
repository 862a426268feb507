package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"
)

// access decides who may talk to the speaker.
type access struct {
	token   string
	names   map[string]bool
	origins http.CrossOriginProtection
}

func newAccess(config Config) *access {
	a := &access{token: config.Token, names: map[string]bool{"localhost": true}}
	for _, name := range config.Hosts {
		a.names[strings.ToLower(name)] = true
	}
	if name, err := os.Hostname(); err == nil {
		name = strings.ToLower(name)
		a.names[name], a.names[name+".local"] = true, true
	}
	return a
}

// checkSite keeps out pages in a household's browsers: one that posts across
// sites, and one that points its own name at the speaker's address.
func (a *access) checkSite(r *http.Request) *refusal {
	host := strings.ToLower(strings.TrimSuffix((&url.URL{Host: r.Host}).Hostname(), "."))
	if _, err := netip.ParseAddr(host); err != nil && !a.names[host] {
		return unknownHost
	}
	if a.origins.Check(r) != nil {
		return crossSite
	}
	return nil
}

// admits lets in programs on this computer, and anyone with the token. What a
// proxy on this computer passes on came from elsewhere.
func (a *access) admits(r *http.Request) bool {
	proxied := r.Header.Get("Forwarded")+r.Header.Get("X-Forwarded-For")+r.Header.Get("X-Real-IP") != ""
	if peer(r).IsLoopback() && !proxied {
		return true
	}
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	got, want := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(a.token)) // hides the length too
	return a.token != "" && strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(got[:], want[:]) == 1
}

func peer(r *http.Request) netip.Addr {
	address, _ := netip.ParseAddrPort(r.RemoteAddr) // the zero address is not loopback
	return address.Addr().Unmap()
}
