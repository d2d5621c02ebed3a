package main

import (
	"bytes"
	"errors"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
)

// dataFlag is shared by the commands that use a server's SQLite database.
type dataFlag struct {
	Data folder `env:"ARCADE_DATA" default:"data" placeholder:"DIR" help:"The folder of the SQLite database (default: ${default})."`
}

// A folder is the path of one. --data and --database are easily mixed up, and a
// folder named after a URL would show its password.
type folder string

func (f *folder) UnmarshalText(text []byte) error {
	if bytes.Contains(text, []byte("://")) {
		return errors.New("must be a folder; a PostgreSQL URL goes after --database")
	}
	*f = folder(text)
	return nil
}

// withoutPasswords takes out of an error whatever arguments could be a database's
// URL, or a piece of one that the shell has split.
func withoutPasswords(message string, args []string) string {
	for _, arg := range args {
		if !strings.Contains(arg, "://") && !strings.Contains(arg, "password=") {
			continue
		}
		if strings.HasPrefix(message, "unexpected argument") {
			return "unexpected argument, which is not shown as it may hold a password: use --database 'postgres://USER:PASSWORD@HOST:PORT/NAME'"
		}
		if flag, value, joined := strings.Cut(arg, "="); joined && strings.HasPrefix(flag, "--") {
			arg = value
		}
		message = strings.NewReplacer(strconv.Quote(arg), "a URL", arg, "a URL").Replace(message)
	}
	return message
}

// A positive is a whole number from 1.
type positive int

func (p *positive) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || n < 1 {
		return fmt.Errorf("must be a whole number from 1, not %q", text)
	}
	*p = positive(n)
	return nil
}

// An addressRange is a range in CIDR form, or one address.
type addressRange netip.Prefix

func (r *addressRange) UnmarshalText(text []byte) error {
	word := strings.TrimSpace(string(text))
	prefix, err := netip.ParsePrefix(word)
	if addr, single := netip.ParseAddr(word); single == nil {
		prefix, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
	}
	if err != nil {
		return fmt.Errorf("must be an address or a range such as 10.0.0.0/24, not %q", text)
	}
	*r = addressRange(prefix.Masked())
	return nil
}
