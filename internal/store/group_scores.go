package store

import (
	"context"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// rosterBoards starts the keys of the boards that rosters' accounts stand on, so that
// no public leaderboard has them or pays for leaving them out.
const rosterBoards = "roster/"

// boardPrefixOfPlayer is rosterBoards if a roster made the account $1, and otherwise empty.
const boardPrefixOfPlayer = `coalesce((SELECT '` + rosterBoards + `' FROM players WHERE id = $1 AND roster <> ''), '')`

// GroupLeaderboard is [Store.Leaderboard] among the members of a group.
func (s *Store) GroupLeaderboard(ctx context.Context, group room.Code, board score.Board, period score.Period, rows int, player PlayerID) (Leaderboard, error) {
	key := boardKey(board, period)
	// Asking for each member keeps the planner from reading a whole public board.
	all, err := fetchList(ctx, s, intoPlace, selectPlaces+` WHERE (player, board) IN
		(SELECT player, CASE WHEN listed_as = '' THEN $1 ELSE $3 END FROM members WHERE group_code = $4 AND plays)
		AND player NOT IN `+bannedPlayers+` ORDER BY sort_order + 0, at, player`, key, instant(s.Now()), rosterBoards+key, group)
	l := Leaderboard{Top: all[:min(rows, len(all))], Size: len(all)}
	for i := range all {
		all[i].Rank = i + 1
		if all[i].Player == player {
			l.Own = &all[i]
		}
	}
	return l, err
}
