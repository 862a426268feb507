package delivery

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"log"
	"mime"
	"mime/quotedprintable"
	"net"
	"net/http/httptest"
	"net/mail"
	"strings"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

const password = "hunter2"

// mailbox is a mail server's session. It refuses recipients by their names.
type mailbox struct {
	letters chan []byte
	stalled func()
}

func (mailbox) Reset()                               {}
func (mailbox) Logout() error                        { return nil }
func (mailbox) Mail(string, *smtp.MailOptions) error { return nil }
func (mailbox) AuthMechanisms() []string             { return []string{sasl.Plain} }

func (mailbox) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, _, given string) error {
		if given != password {
			return &smtp.SMTPError{Code: 535, Message: "not " + given}
		}
		return nil
	}), nil
}

func (b mailbox) Rcpt(to string, _ *smtp.RcptOptions) error {
	switch to {
	case "nobody@example.com":
		return &smtp.SMTPError{Code: 550, Message: "no such user"}
	case "busy@example.com":
		return &smtp.SMTPError{Code: 451, Message: "later"}
	case "slow@example.com":
		b.stalled()
	}
	return nil
}

func (b mailbox) Data(r io.Reader) error {
	letter, err := io.ReadAll(r)
	b.letters <- letter
	return err
}

func startMailServer(t *testing.T, security string, stalled func()) (Sender, chan []byte) {
	lender := httptest.NewTLSServer(nil) // for its certificate
	lender.Close()
	box := mailbox{make(chan []byte, 4), stalled}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return box, nil }))
	server.ErrorLog = log.New(io.Discard, "", 0)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	config := SMTP{Host: "127.0.0.1", Port: listener.Addr().(*net.TCPAddr).Port, Security: security, User: "mynah@example.com", Password: password}
	switch certified := (&tls.Config{Certificates: lender.TLS.Certificates}); security {
	case startTLS:
		server.TLSConfig = certified
	case implicitTLS:
		listener = tls.NewListener(listener, certified)
	default:
		config.User, config.From = "", "mynah@example.com"
	}
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { server.Close() })
	must(t, config.Check())
	sender := NewSender(config)
	sender.roots = x509.NewCertPool()
	sender.roots.AddCert(lender.Certificate())
	return sender, box.letters
}

func TestMailArrivesAndTextStaysText(t *testing.T) {
	for security := range usualPorts {
		sender, letters := startMailServer(t, security, nil)
		ids := map[string]bool{}
		for range 2 {
			must(t, sender.Send(t.Context(), Contact{Name: "manager", Email: "Zoë <orders@example.com>"}, order))
			letter, err := mail.ReadMessage(bytes.NewReader(<-letters))
			must(t, err)
			subject, _ := new(mime.WordDecoder).DecodeHeader(letter.Header.Get("Subject"))
			body, _ := io.ReadAll(quotedprintable.NewReader(letter.Body))
			from, err := mail.ParseAddress(letter.Header.Get("From"))
			must(t, err)
			date, _ := letter.Header.Date()
			if subject != orderTitle || letter.Header.Get("Bcc") != "" || from.Name != "Mynah café, upstairs" || !date.Equal(order.At) ||
				strings.TrimSpace(strings.ReplaceAll(string(body), "\r\n", "\n")) != orderText {
				t.Errorf("%s: got %v, %q", security, letter.Header, body)
			}
			ids[letter.Header.Get("Message-ID")] = true
		}
		if len(ids) != 1 || ids[""] {
			t.Errorf("%s: a repeat has another Message-ID: %v", security, ids)
		}
	}
}

func TestMailFailuresSayWhetherToTryAgain(t *testing.T) {
	for _, c := range []struct {
		want, security, to string
		spoil              func(*Sender)
		refused            bool
	}{
		{want: "550", to: "nobody", refused: true},
		{want: "451", to: "busy"},
		{want: "535", spoil: func(s *Sender) { s.smtp.Password += "x" }, refused: true},
		{want: "add smtp", spoil: func(s *Sender) { s.smtp = nil }, refused: true},
		{want: "certificate", spoil: func(s *Sender) { s.roots = nil }},
		{want: "certificate", security: implicitTLS, spoil: func(s *Sender) { s.roots = nil }},
		{want: "does not support STARTTLS", security: noTLS, spoil: func(s *Sender) { s.smtp.Security = "" }},
	} {
		sender, letters := startMailServer(t, cmp.Or(c.security, startTLS), nil)
		if c.spoil != nil {
			c.spoil(&sender)
		}
		err := sender.Send(t.Context(), Contact{Name: "a", Email: cmp.Or(c.to, "orders") + "@example.com"}, order)
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), password) ||
			errors.Is(err, ErrRefused) != c.refused || len(letters) != 0 {
			t.Errorf("want %s, got %v", c.want, err)
		}
	}
}

func TestAStalledMailServerIsLeft(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	sender, _ := startMailServer(t, startTLS, func() {
		cancel()
		<-t.Context().Done()
	})
	if err := sender.Send(ctx, Contact{Name: "a", Email: "slow@example.com"}, order); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
