package account

import (
	"time"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/text"
)

// What one address may do through one node, however many sessions it has.
// Loopback is exempt.
const (
	// accountsPerDay is above a school's first day. Each takes a name, and rows for 90 days.
	accountsPerDay = 2000

	addressInvitationBurst    = 100
	addressInvitationInterval = time.Second
)

// An address that asks for more passes than these is slowed, loopback too. Each
// costs a hash and a commit, which other players' moves would have to share.
const passesPerSecond, passBurst = 20, 200

var errManyAccounts = text.Errorf("too many accounts have been made from your address today: play as guest@HOST, or try again later")

type allowances struct{ accounts, invitations, passes *client.Allowance }

func newAllowances() allowances {
	return allowances{
		accounts:    client.NewDailyAllowance(accountsPerDay),
		invitations: client.NewAllowance(rate.Every(addressInvitationInterval), addressInvitationBurst),
		passes:      client.NewAllowance(passesPerSecond, passBurst),
	}
}
