package access

import (
	"errors"
	"fmt"
	"net/netip"
	"path"
	"strings"
	"time"
)

// A restriction is what the options of one line ask. The zero value asks nothing.
type restriction struct {
	from   []addressPattern
	expiry time.Time
	// noTouch lets a FIDO key sign without being touched.
	noTouch bool
}

// NoTouchOption is OpenSSH's name for letting a FIDO key sign without a touch.
const NoTouchOption = "no-touch-required"

func (r restriction) permits(addr netip.Addr, now time.Time) bool {
	if !r.expiry.IsZero() && !now.Before(r.expiry) {
		return false
	}
	permitted := r.from == nil
	for _, pattern := range r.from {
		if pattern.matches(addr) {
			if pattern.negated {
				return false
			}
			permitted = true
		}
	}
	return permitted
}

// parseOptions fails on any option that the arcade would not be honouring.
func parseOptions(options []string) (restriction, error) {
	var r restriction
	pty := true
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		value = strings.Trim(value, `"`)
		var err error
		switch strings.ToLower(name) {
		case "from":
			err = r.setFrom(value)
		case "expiry-time":
			err = r.setExpiry(value)
		case NoTouchOption:
			r.noTouch = true
		case "restrict", "no-pty":
			pty = false
		case "pty":
			pty = true
		case "no-agent-forwarding", "no-port-forwarding", "no-x11-forwarding", "no-user-rc",
			"agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc",
			"permitopen", "permitlisten", "tunnel":
			// The arcade has no forwarding or rc files, so these options have nothing to restrict.
		default:
			err = fmt.Errorf("the option %.24q is not supported; from, expiry-time and no-touch-required are", name)
		}
		if err != nil {
			return restriction{}, err
		}
	}
	if !pty {
		return restriction{}, errors.New(`forbidding a terminal is not supported; write "restrict,pty" and drop "no-pty"`)
	}
	return r, nil
}

// setExpiry reads OpenSSH's form, which is in local time unless it ends in Z.
// The earliest of several counts.
func (r *restriction) setExpiry(value string) error {
	const layout = "20060102150405"
	zone := time.Local
	digits, utc := strings.CutSuffix(strings.ToUpper(value), "Z")
	if utc {
		zone = time.UTC
	}
	if n := len(digits); n == 8 || n == 12 || n == 14 {
		// A year before 1970 is a slip, and year 1 would read as no expiry at all.
		if t, err := time.ParseInLocation(layout[:n], digits, zone); err == nil && t.Year() >= 1970 {
			if r.expiry.IsZero() || t.Before(r.expiry) {
				r.expiry = t
			}
			return nil
		}
	}
	return fmt.Errorf("expiry-time %.24q is not YYYYMMDD or YYYYMMDDHHMM[SS], with an optional Z", value)
}

func (r *restriction) setFrom(value string) error {
	if r.from != nil {
		return errors.New("from is given twice; join the patterns with commas")
	}
	for text := range strings.SplitSeq(value, ",") {
		pattern, err := parsePattern(strings.TrimSpace(text))
		if err != nil {
			return err
		}
		r.from = append(r.from, pattern)
	}
	return nil
}

// An addressPattern is a range or a glob.
type addressPattern struct {
	prefix  netip.Prefix
	glob    string
	negated bool
}

func parsePattern(text string) (addressPattern, error) {
	var p addressPattern
	text, p.negated = strings.CutPrefix(strings.ToLower(text), "!")
	if addr, err := netip.ParseAddr(text); err == nil {
		p.prefix = netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen())
		return p, nil
	}
	if prefix, err := netip.ParsePrefix(text); err == nil && !prefix.Addr().Is4In6() {
		if prefix != prefix.Masked() {
			return p, fmt.Errorf("from %q is a range with an address in it; write %s or %s", text, prefix.Addr(), prefix.Masked())
		}
		p.prefix = prefix
		return p, nil
	}
	alphabet := "0123456789.*?"
	if strings.Contains(text, ":") {
		alphabet = "0123456789abcdef:*?"
	}
	if strings.ContainsAny(text, "*?") && strings.Trim(text, alphabet) == "" {
		p.glob = text
		return p, nil
	}
	return p, fmt.Errorf("from %.48q is not an address, a range (10.0.0.0/8) or a pattern (10.0.*); host names are never looked up", text)
}

func (p addressPattern) matches(addr netip.Addr) bool {
	addr = addr.WithZone("")
	if p.glob == "" {
		return p.prefix.Contains(addr)
	}
	matched, _ := path.Match(p.glob, addr.String()) // its alphabet cannot make a bad pattern
	return matched
}
