package lobby

import (
	"context"
	"strings"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// Play seats the visitor at a solo game: the one that they left unfinished with
// these settings, or else a new one.
func (v *Visitor) Play(ctx context.Context, g game.Game, variant game.Variant) (*play.Seat, error) {
	name, args := g.About().Name, variant.Args()
	seat, err := v.PlayAlone(ctx, room.Spec{Setup: room.SetupOf(room.Solo, g, variant)}, game.DealerOf(variant).Prepare)
	if err != nil {
		return nil, err
	}
	if !game.Solitary(variant) && v.LastVariant(g).Args() != args {
		_ = v.Account.EditPreferences(ctx, func(p *account.Preferences) { p.Last[name] = args }) // not worth refusing the game for
	}
	return seat, nil
}

// Daily seats the visitor at today's puzzle, which uses up their attempt and
// may start the clock. Later that day it shows the same game, ended or not. A
// guest gets a practice board of their own.
func (v *Visitor) Daily(ctx context.Context, g game.Game) (*play.Seat, error) {
	daily, ok := g.(game.Daily)
	if !ok {
		return nil, text.Errorf("this game has no daily puzzle")
	}
	variant, shared := daily.Daily()
	spec := room.Spec{Setup: room.SetupOf(room.Solo, g, variant)}
	if v.Guest() {
		return v.Practise(ctx, spec, variant)
	}
	spec.Mode, spec.Day = room.Daily, score.DayOf(v.Now())
	spec.Seal = room.DailySeal(spec.Game, spec.Day)
	if !shared {
		return v.PlayAlone(ctx, spec, game.DealerOf(variant).Puzzle)
	}
	return v.PlayAlone(ctx, spec, func(ctx context.Context) (engine.Step, error) {
		return v.lobby.Rooms.Puzzle(ctx, spec.Seal, variant)
	})
}

// LastVariant returns the settings that the visitor last played a game with.
func (v *Visitor) LastVariant(g game.Game) game.Variant {
	variant, err := g.Parse(strings.Fields(string(v.Account.Preferences().Last[g.About().Name])))
	if err != nil {
		return g.Levels()[0]
	}
	return variant
}
