package account

import (
	"fmt"
	"time"

	"example.com/arcade/internal/store"
)

// A RefusalError needs no details.
type RefusalError string

func (e RefusalError) Error() string { return string(e) }

// The refusals.
const (
	ErrGuest              RefusalError = "guest"
	ErrBadName            RefusalError = "bad name"
	ErrMixedName          RefusalError = "name mixes alphabets"
	ErrWrongPass          RefusalError = "wrong pass"
	ErrNoPass             RefusalError = "no pass"
	ErrNoRoom             RefusalError = "not playing in a shared room"
	ErrTooManyInvitations RefusalError = "too many invitations"
	ErrWrongLink          RefusalError = "wrong link code"
	ErrWrongInvite        RefusalError = "wrong invite"
	ErrNoInvite           RefusalError = "no such invite"
	ErrKeyInUse           RefusalError = "key in use"
	ErrNotAdmin           RefusalError = "not an admin"
	ErrOpenArcade         RefusalError = "open arcade"
	ErrInviteLife         RefusalError = "invite life out of range"
)

// A TargetError refuses a name, key or id that was given.
type TargetError struct {
	Problem Problem
	Target  string
}

func (e TargetError) Error() string { return fmt.Sprintf("%s: %.60q", e.Problem, e.Target) }

// A Problem is what is wrong with a target.
type Problem string

// The problems.
const (
	Reserved      Problem = "reserved name"
	Unconfirmed   Problem = "not confirmed with the name"
	HasAccount    Problem = "signed in already"
	InRoom        Problem = "in the room already"
	NoInvitations Problem = "takes no invitations"
	NoKey         Problem = "no such key"
	NoAccount     Problem = "no such account"
	NotBannable   Problem = "neither account nor range"
	NotConnected  Problem = "not connected"
	NotInvited    Problem = "not invited"
	NoRoom        Problem = "no such room"
	NoMessage     Problem = "no such message"
	NoRankedGame  Problem = "no ranked game"
)

// A NotSanctionedError refuses to lift what is not in force.
type NotSanctionedError struct {
	Kind   store.SanctionKind
	Target string
}

func (e NotSanctionedError) Error() string { return fmt.Sprintf("no %s on %.60q", e.Kind, e.Target) }

// A SanctionError says why a session ends, or may not chat or change its name. Nodes exchange it
// as JSON.
type SanctionError struct {
	Cause Cause     `json:"cause"`
	Until time.Time `json:"until,omitzero"`
	// Reason is in an admin's own words.
	Reason string `json:"reason,omitempty"`
}

func (e SanctionError) Error() string {
	if e.Reason == "" {
		return string(e.Cause)
	}
	return string(e.Cause) + ": " + e.Reason
}

// A Cause is what was done to a user.
type Cause string

// The causes.
const (
	Banned       Cause = "banned"
	Kicked       Cause = "kicked"
	Muted        Cause = "muted"
	AddressMuted Cause = "address-muted"
	ChatOff      Cause = "chat-off"
	NameLocked   Cause = "name-locked"
	Uninvited    Cause = "uninvited"
	KeyRemoved   Cause = "key-removed"
	PassReplaced Cause = "pass-replaced"
	Deleted      Cause = "account-deleted"
	Changed      Cause = "account-changed"
)
