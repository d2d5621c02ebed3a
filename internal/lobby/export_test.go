package lobby

import (
	"strings"

	"example.com/arcade/internal/live"
	"example.com/arcade/internal/room"
)

// NearlySpendBudget leaves less of the day's budget than a game takes.
func (v *Visitor) NearlySpendBudget() {
	v.spend([]room.Event{{Body: strings.Repeat("x", live.AccountBudget-1200)}})
}
