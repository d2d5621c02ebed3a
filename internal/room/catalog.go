package room

import (
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// A Catalog is the arcade's list of games. It turns what is stored of a room into
// the rules that play it, and is immutable.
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

// NewCatalog returns a catalog of games, which are in the order of the menu.
func NewCatalog(games []game.Game) *Catalog {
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
	return nil, text.Errorf("unknown game %.40q: use %s", name, c.Choices())
}

// Choices names the games for a refusal: "minesweeper or mastermind".
func (c *Catalog) Choices() (list text.Message) {
	for i, name := range c.names {
		if i == 0 {
			list = text.Raw(string(name))
		} else {
			list = text.New("%s or %s", list, name)
		}
	}
	return list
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
func (*Catalog) Modes(g game.Game) []Mode { return SharedModes(g.Levels()[0]) }

// Rules returns what plays a setup. It is a [Rulebook].
func (c *Catalog) Rules(setup Setup) (Rules, error) {
	g, err := c.Game(setup.Game)
	if err != nil {
		return Rules{}, err
	}
	variant, err := g.Parse(strings.Fields(string(setup.Args)))
	return Rules{About: g.About(), Variant: variant, Level: c.Level(setup.Game, score.LevelOf(setup.Args)).ID}, err
}
