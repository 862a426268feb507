package delivery

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/textproto"
	"regexp"
	"strings"

	"github.com/wneessen/go-mail"

	"mynah/sync/secret"
)

// How a connection to a mail server is protected. Certificates are always verified.
const (
	startTLS    = "starttls"
	implicitTLS = "tls"
	noTLS       = "none"
)

var (
	usualPorts = map[string]int{startTLS: 587, implicitTLS: 465, noTLS: 25}
	hostForm   = regexp.MustCompile(`^[\w-]+(\.[\w-]+)*$`)
)

// SMTP is the server that takes the speaker's e-mail.
type SMTP struct {
	Host     string
	Port     int    // the usual one for Security if 0
	Security string // "starttls", "tls" or "none"; if empty, "tls" on port 465 and otherwise "starttls"
	User     string // empty for a server that needs no login
	Password secret.Text
	From     string // User if empty
}

func (s SMTP) withDefaults() SMTP {
	if s.Security == "" && s.Port == usualPorts[implicitTLS] {
		s.Security = implicitTLS
	}
	s.Security = cmp.Or(strings.ToLower(s.Security), startTLS)
	s.Port = cmp.Or(s.Port, usualPorts[s.Security])
	s.From = cmp.Or(s.From, s.User)
	return s
}

// Check says what is wrong with all but the password.
func (s SMTP) Check() error {
	s = s.withDefaults()
	switch {
	case !hostForm.MatchString(s.Host) && net.ParseIP(s.Host) == nil:
		return errors.New("host must be a bare name such as smtp.example.com; the port has its own key")
	case usualPorts[s.Security] == 0:
		return errors.New("security must be starttls, tls or none")
	case s.Security == noTLS && s.User != "":
		return errors.New("a login needs security starttls or tls, so that the password is not sent in the clear")
	case !isMailAddress(s.From):
		return errors.New("from must be one address, such as mynah@example.com")
	}
	return nil
}

func (s Sender) sendMail(ctx context.Context, to Contact, m Message) error {
	server := s.smtp.withDefaults()
	letter, err := compose(server.From, to.Email, m)
	if err != nil {
		return refused(err)
	}
	client, err := s.mailClient(ctx, server)
	if err != nil {
		return refused(err)
	}
	err = client.DialAndSendWithContext(ctx, letter)
	switch {
	case letter.IsDelivered(): // a failed goodbye must not send it twice
		return nil
	case ctx.Err() != nil:
		return fmt.Errorf("no answer came: %w", ctx.Err())
	}
	return mailFailure(err)
}

func compose(from, to string, m Message) (*mail.Msg, error) {
	sender, err := netmail.ParseAddress(from)
	if err != nil {
		return nil, err
	}
	sender.Name = cmp.Or(sender.Name, headerText("Mynah "+m.From))
	letter := mail.NewMsg(mail.WithNoDefaultUserAgent())
	letter.FromMailAddress(sender)
	letter.Subject(headerText(m.Subject))
	letter.SetMessageIDWithValue(key(m.ID) + sender.Address[strings.LastIndexByte(sender.Address, '@'):])
	letter.SetGenHeader("Auto-Submitted", "auto-generated")
	if !m.At.IsZero() {
		letter.SetDateWithValue(m.At)
	}
	letter.SetBodyString(mail.TypeTextPlain, m.text())
	return letter, letter.To(to)
}

func (s Sender) mailClient(ctx context.Context, server SMTP) (*mail.Client, error) {
	verified := &tls.Config{ServerName: server.Host, RootCAs: s.roots}
	// The library heeds ctx only while it dials, and leaves the connection open after a failed login.
	dial := func(dialing context.Context, network, _ string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(dialing, network, net.JoinHostPort(server.Host, fmt.Sprint(server.Port)))
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { conn.Close() })
		if server.Security == implicitTLS {
			return tls.Client(conn, verified), nil
		}
		return conn, nil
	}
	options := []mail.Option{mail.WithDialContextFunc(dial), mail.WithTLSConfig(verified), mail.WithTimeout(attemptTime)}
	if server.Security != startTLS {
		options = append(options, mail.WithTLSPolicy(mail.NoTLS))
	}
	if server.User != "" {
		options = append(options, mail.WithOpportunisticSMTPAuth(mail.SMTPAuthPlain, mail.SMTPAuthLogin),
			mail.WithUsername(server.User), mail.WithPassword(string(server.Password)))
	}
	return mail.NewClient(server.Host, options...)
}

// mailFailure gives a reply's code and not its words, which may repeat what the server was told.
func mailFailure(err error) error {
	code, step := 0, "the connection or the login"
	if reply, is := errors.AsType[*textproto.Error](err); is {
		code = reply.Code
	}
	if failure, is := errors.AsType[*mail.SendError](err); is {
		code, step = failure.ErrorCode(), failure.Reason.String()
	}
	if code == 0 {
		return err
	}
	err = fmt.Errorf("the mail server answered %d to %s", code, step)
	if code >= 500 {
		return refused(err)
	}
	return err
}
