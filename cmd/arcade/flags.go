package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// dataFlag is shared by the commands that use a server's SQLite database.
type dataFlag struct {
	Data folder `env:"ARCADE_DATA" default:"data" placeholder:"DIR" help:"The folder of the SQLite database (default: ${default})."`
}

func (d dataFlag) dir() string { return cmp.Or(string(d.Data), "data") }

// A folder is the path of one. --data and --database are easily mixed up, and a
// folder named after a URL would show its password.
type folder string

func (f *folder) UnmarshalText(text []byte) error {
	if mayHoldPassword(string(text)) {
		return errors.New("must be a folder; a PostgreSQL URL goes after --database")
	}
	*f = folder(text)
	return nil
}

func mayHoldPassword(value string) bool {
	return strings.Contains(value, "://") || strings.Contains(value, "password=")
}

// withoutPasswords takes out of an error whatever arguments and variables could be
// a database's URL, or a piece of one that the shell has split.
func withoutPasswords(message string, args []string, vars variables) string {
	if strings.HasPrefix(message, "unexpected argument") && slices.ContainsFunc(args, mayHoldPassword) {
		return "unexpected argument, which is not shown as it may hold a password: use --database 'postgres://USER:PASSWORD@HOST:PORT/NAME'"
	}
	for _, value := range slices.AppendSeq(slices.Clone(args), maps.Values(vars)) {
		if !mayHoldPassword(value) {
			continue
		}
		if flag, rest, joined := strings.Cut(value, "="); joined && strings.HasPrefix(flag, "--") {
			value = rest
		}
		message = strings.NewReplacer(strconv.Quote(value), "a URL", value, "a URL").Replace(message)
	}
	return message
}

// An allowFile is a path that may not be empty, or an unset shell variable would
// open a private arcade to all.
type allowFile string

func (f *allowFile) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return errors.New("must name a file of keys, and is empty; for an arcade that is open to all, leave the flag out")
	}
	*f = allowFile(text)
	return nil
}

// A publicAddress is HOST or HOST:PORT, or empty. Players paste it into a shell.
type publicAddress string

var hostName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.-]*$`)

func (a *publicAddress) UnmarshalText(text []byte) error {
	address := strings.TrimSpace(string(text))
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		address = strings.Trim(address, "[]")
		host, port = address, "22"
	}
	ip, _ := netip.ParseAddr(host)
	number, err := strconv.ParseUint(port, 10, 16)
	if address != "" && (err != nil || number == 0 || ip.Zone() != "" || !ip.IsValid() && !hostName.MatchString(host)) {
		return fmt.Errorf("must be HOST or HOST:PORT, such as play.example.com:2222, not %q", text)
	}
	*a = publicAddress(address)
	return nil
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
