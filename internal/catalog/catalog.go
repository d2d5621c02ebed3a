// Package catalog is the arcade's list of games. It turns what is stored of a
// room into the rules that play it.
package catalog

import (
	"fmt"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// A Catalog is immutable.
type Catalog struct {
	games  []game.Game
	names  []game.Name // of the games
	levels map[game.Name][]Level
}

// A Level is a set of games that are counted together.
type Level struct {
	ID score.Level
	// Variant is nil for [score.Daily] and [score.Custom].
	Variant game.Variant
}

// An UnknownGameError refuses a name that is none of the Known.
type UnknownGameError struct {
	Name  game.Name
	Known []game.Name
}

func (e UnknownGameError) Error() string { return fmt.Sprintf("unknown game %.40q", e.Name) }

// New returns a catalog of games, which are in the order of the menu.
func New(games []game.Game) *Catalog {
	c := &Catalog{games: games, levels: map[game.Name][]Level{}}
	for _, g := range games {
		var levels []Level
		for _, variant := range g.Levels() {
			levels = append(levels, Level{score.LevelOf(variant.Args()), variant})
		}
		if game.Has[game.Daily](g) {
			levels = append(levels, Level{ID: score.Daily})
		}
		name := g.About().Name
		c.names, c.levels[name] = append(c.names, name), levels
	}
	return c
}

// Games returns the games, in the order of the menu.
func (c *Catalog) Games() []game.Game { return c.games }

// Game finds a game by its name, in any letter case.
func (c *Catalog) Game(name game.Name) (game.Game, error) {
	for i, known := range c.names {
		if strings.EqualFold(string(known), string(name)) {
			return c.games[i], nil
		}
	}
	return nil, UnknownGameError{name, slices.Clone(c.names)}
}

// Levels returns a game's leaderboards, the daily last.
func (c *Catalog) Levels(g game.Game) []Level { return c.levels[g.About().Name] }

// Level returns a game's level with an id, or else the custom one.
func (c *Catalog) Level(name game.Name, id score.Level) Level {
	if i := slices.IndexFunc(c.levels[name], func(l Level) bool { return l.ID == id }); i >= 0 {
		return c.levels[name][i]
	}
	return Level{ID: score.Custom}
}

// Modes returns the ways in which a game can be played together.
func (*Catalog) Modes(g game.Game) []room.Mode { return room.SharedModes(g.Levels()[0]) }

// Rules returns what plays a setup. It is a [room.Rulebook].
func (c *Catalog) Rules(setup room.Setup) (room.Rules, error) {
	g, err := c.Game(setup.Game)
	if err != nil {
		return room.Rules{}, err
	}
	variant, err := g.Parse(strings.Fields(string(setup.Args)))
	return room.Rules{About: g.About(), Variant: variant, Level: c.Level(setup.Game, score.LevelOf(setup.Args)).ID}, err
}
