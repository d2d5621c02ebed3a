package store

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/match"
)

const (
	insertComputerWins = `INSERT INTO computer_wins (player, game, class, strength) `
	keepStronger       = ` ON CONFLICT (player, game, class) DO UPDATE SET strength = excluded.strength
		WHERE excluded.strength > computer_wins.strength`
)

// noteComputerWin credits a match's first player, if that is an account which has
// beaten the computer beside it.
func noteComputerWin(t tx, id match.ID) error {
	return t.exec(insertComputerWins+`SELECT player, game, class, strength FROM matches JOIN match_sides ON match_id = matches.id
		WHERE matches.id = $1 AND outpaced AND side = 0 AND player IS NOT NULL`+keepStronger, id)
}

func mergeComputerWins(t tx, into, from PlayerID) error {
	return t.exec(insertComputerWins+`SELECT $1, game, class, strength FROM computer_wins WHERE player = $2`+keepStronger, into, from)
}

// ComputerBeaten returns the highest strength that a player has beaten on a ladder,
// as an opponent or while playing first, or zero.
func (s *Store) ComputerBeaten(ctx context.Context, ladder Ladder, player PlayerID) (game.Strength, error) {
	return fetchValue[game.Strength](ctx, s, `SELECT coalesce(max(strength), 0) FROM computer_wins WHERE player = $1 AND game = $2 AND class = $3`,
		player, ladder.Game, ladder.Class)
}
