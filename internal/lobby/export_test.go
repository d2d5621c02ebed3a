package lobby

import (
	"strings"

	"example.com/arcade/internal/live"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// NearlySpendBudget leaves less of the day's budget than a game takes.
func (v *Visitor) NearlySpendBudget() {
	v.lobby.plays.Budget.Spend(score.DayOf(v.Now()), v.Account.ID(), v.client.Addr, []room.Event{{Body: strings.Repeat("x", live.AccountBudget-1200)}})
}
