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

var errManyAccounts = text.Errorf("too many accounts have been made from your address today: play as guest@HOST, or try again later")

type allowances struct{ accounts, invitations *client.Allowance }

func newAllowances() allowances {
	return allowances{
		accounts:    client.NewDailyAllowance(accountsPerDay),
		invitations: client.NewAllowance(rate.Every(addressInvitationInterval), addressInvitationBurst),
	}
}
