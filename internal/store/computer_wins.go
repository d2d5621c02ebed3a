package store

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/match"
)

const insertComputerWins = `INSERT INTO computer_wins (player, game, class, strength) `

// noteComputerWin credits a match's first player, if that is an account which has
// beaten the computer beside it.
func noteComputerWin(t tx, id match.ID) error {
	return t.exec(insertComputerWins+`SELECT player, game, class, strength FROM matches JOIN match_sides ON match_id = matches.id
		WHERE matches.id = $1 AND outpaced AND side = 0 AND player IS NOT NULL ON CONFLICT DO NOTHING`, id)
}

func mergeComputerWins(t tx, into, from PlayerID) error {
	return t.exec(insertComputerWins+`SELECT $1, game, class, strength FROM computer_wins WHERE player = $2 ON CONFLICT DO NOTHING`, into, from)
}

// ComputerBeaten lists the strengths that a player has beaten on a ladder, as an
// opponent or while playing first. The weakest comes first.
func (s *Store) ComputerBeaten(ctx context.Context, ladder Ladder, player PlayerID) ([]game.Strength, error) {
	return fetchList(ctx, s, self[game.Strength],
		`SELECT strength FROM computer_wins WHERE player = $1 AND game = $2 AND class = $3 ORDER BY strength`,
		player, ladder.Game, ladder.Class)
}
