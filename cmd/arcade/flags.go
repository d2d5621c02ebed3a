package main

import (
	"fmt"
	"net/netip"
	"strconv"
	"strings"
)

// dataFlag is shared by the commands that use a server's SQLite database.
type dataFlag struct {
	Data string `env:"ARCADE_DATA" default:"data" placeholder:"DIR" help:"The folder of the SQLite database (default: ${default})."`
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
