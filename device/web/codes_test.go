package web

import (
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"
)

func TestACodeIsGoodOnceForTenMinutesAndFiveGuesses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p pairing
		if p.redeem("") == nil {
			t.Error("no code was asked for, and the empty one was taken")
		}
		for _, c := range []struct {
			wait    time.Duration
			guesses int
			good    bool
		}{{codeLife, 4, true}, {codeLife + 1, 0, false}, {0, 5, false}} {
			code, _ := p.newCode(t.Context())
			time.Sleep(c.wait)
			for range c.guesses {
				_ = p.redeem("wrong")
			}
			if first, second := p.redeem(code), p.redeem(code); (first == nil) != c.good || second == nil {
				t.Errorf("%+v: got %v, then %v", c, first, second)
			}
		}
	})
}

func TestThePageThatAPhoneIsSentTo(t *testing.T) {
	request := httptest.NewRequest(http.MethodPost, "http://127.0.0.1:7425/", nil)
	request.RemoteAddr = "127.0.0.1:5000"
	if page, err := (Config{Listen: "192.0.2.1:7425"}).pageForPhones(request); page != "http://192.0.2.1:7425/" {
		t.Errorf("got %q, %v", page, err)
	}
	var addresses []net.Addr
	for _, address := range []string{"127.0.0.1", "fe80::1", "2001:db8::1", "192.168.1.20", "172.17.0.1"} {
		addresses = append(addresses, &net.IPNet{IP: net.ParseIP(address)})
	}
	if all, none := homeAddress(addresses), homeAddress(addresses[:2]); all != "192.168.1.20" || none != "" {
		t.Errorf("got %q and %q", all, none)
	}
}
