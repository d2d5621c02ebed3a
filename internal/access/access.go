// Package access decides who may enter the arcade, and in what role, from two
// files in authorized_keys format and the keys that were invited.
package access

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"example.com/arcade/internal/client"
)

// InviteUser is the SSH user that lets any key into a private arcade as a
// [client.Invitee].
const InviteUser = "invite"

// pollInterval is how often [Gate.Watch] looks at the files.
const pollInterval = time.Second

// ErrDenied is a private arcade's answer to a guest or to a key that it does
// not know.
var ErrDenied = errors.New("not admitted")

// Config says where a [Gate] finds its keys. The zero value admits everyone and
// has no admins.
type Config struct {
	// AllowFile, if named, makes the arcade private, whatever it holds.
	AllowFile  string
	AdminsFile string
	// AdminsOptional lets AdminsFile be made later, or never.
	AdminsOptional bool
	// Invited reports whether a key has redeemed an invite. It may be nil.
	Invited func(context.Context, client.Fingerprint) (bool, error)
	// Log receives the files' bad lines. It may be nil.
	Log *slog.Logger
}

// A Gate admits visitors. It is safe for concurrent use, and its zero value is
// open to all.
type Gate struct {
	allow, admins *source
	invited       func(context.Context, client.Fingerprint) (bool, error)
}

// Open reads the files. It fails if one is missing, or has bad lines and no
// good one. Later, such a file only admits nobody.
func Open(config Config) (*Gate, error) {
	log := cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	allow, err := openSource(config.AllowFile, false, log)
	if err != nil {
		return nil, fmt.Errorf("cannot use the file of allowed keys: %w", err)
	}
	admins, err := openSource(config.AdminsFile, config.AdminsOptional, log)
	if err != nil {
		return nil, fmt.Errorf("cannot use the file of admins' keys: %w", err)
	}
	return &Gate{allow: allow, admins: admins, invited: config.Invited}, nil
}

// Private reports whether only known keys get in.
func (g *Gate) Private() bool { return g.allow != nil }

// A Visitor is someone who asks to enter.
type Visitor struct {
	Key  client.Fingerprint // none for a guest
	Addr netip.Addr
	User string
}

// Admit returns a visitor's role by the files as they are now, or [ErrDenied].
// Any other error means that the invited keys could not be consulted.
func (g *Gate) Admit(ctx context.Context, v Visitor) (client.Role, error) {
	switch {
	case g.Private() && v.Key == "":
		return 0, ErrDenied
	case g.Private() && v.User == InviteUser:
		return client.Invitee, nil
	case g.admins.permits(v):
		return client.Admin, nil
	case !g.Private() || g.allow.permits(v):
		return client.Player, nil
	case g.invited == nil:
		return 0, ErrDenied
	}
	invited, err := g.invited(ctx, v.Key)
	if err != nil {
		return 0, fmt.Errorf("look for an invite: %w", err)
	}
	if !invited {
		return 0, ErrDenied
	}
	return client.Player, nil
}

// Lists reports whether either file admits a visitor.
func (g *Gate) Lists(v Visitor) bool { return g.admins.permits(v) || g.allow.permits(v) }

// NeedsTouch reports whether a FIDO key must prove that it was touched. As with
// OpenSSH a listed one must, unless the file that gives its role says otherwise.
func (g *Gate) NeedsTouch(v Visitor) bool {
	for _, file := range []*source{g.admins, g.allow} {
		if lines := file.linesFor(v); len(lines) > 0 {
			return !slices.ContainsFunc(lines, func(r restriction) bool { return r.noTouch })
		}
	}
	return false
}

// Watch calls changed within about a second of a file changing or a key
// expiring, until ctx ends. A Gate has one watcher at most.
func (g *Gate) Watch(ctx context.Context, changed func()) {
	if g.allow == nil && g.admins == nil {
		return
	}
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for last := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		now := time.Now()
		allow, admins := g.allow.takeChange(last, now), g.admins.takeChange(last, now)
		if allow || admins {
			changed()
		}
		last = now
	}
}
