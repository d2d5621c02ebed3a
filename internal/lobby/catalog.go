package lobby

import (
	"fmt"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// A catalog is the arcade's games.
type catalog struct {
	games  []game.Game
	levels map[game.Name][]Level
}

// A Level is a set of games with a leaderboard.
type Level struct {
	ID    score.Level
	Label string
}

func newCatalog(games []game.Game) catalog {
	c := catalog{games, map[game.Name][]Level{}}
	for _, g := range games {
		var levels []Level
		for _, variant := range g.Levels() {
			levels = append(levels, Level{score.LevelOf(variant.Args()), variant.Label().String()})
		}
		if game.Has[game.Daily](g) {
			levels = append(levels, Level{score.Daily, "Daily"})
		}
		c.levels[g.About().Name] = levels
	}
	return c
}

// Games returns the games, in the order of the menu.
func (c catalog) Games() []game.Game { return c.games }

// Game finds a game by its name, in any letter case.
func (c catalog) Game(name game.Name) (game.Game, error) {
	var names []string
	for _, g := range c.games {
		if strings.EqualFold(string(g.About().Name), string(name)) {
			return g, nil
		}
		names = append(names, string(g.About().Name))
	}
	return nil, fmt.Errorf("unknown game %.40q: use %s", name, strings.Join(names, " or "))
}

// Levels returns a game's leaderboards, the daily last.
func (c catalog) Levels(g game.Game) []Level { return c.levels[g.About().Name] }

// Modes returns the ways in which a game can be played together.
func (catalog) Modes(g game.Game) []room.Mode {
	if !game.Has[game.Duelist](g) {
		return []room.Mode{room.Coop, room.Race}
	}
	return []room.Mode{room.Coop, room.Race, room.Duel}
}

// rules turns what is stored of a room into what plays it.
func (c catalog) rules(spec room.Spec) (room.Rules, error) {
	g, err := c.Game(spec.Game)
	if err != nil {
		return room.Rules{}, err
	}
	variant, err := g.Parse(strings.Fields(string(spec.Args)))
	if err != nil {
		return room.Rules{}, err
	}
	level := score.LevelOf(spec.Args)
	if spec.Mode == room.Daily {
		level = score.Daily
	} else if !slices.ContainsFunc(c.Levels(g), func(l Level) bool { return l.ID == level }) {
		level = score.Custom
	}
	return room.Rules{About: g.About(), Variant: variant, Level: level}, nil
}

// fold returns the table that a stored log leads to.
func (c catalog) fold(spec room.Spec, events []room.Event) (*room.Table, error) {
	rules, err := c.rules(spec)
	if err != nil {
		return nil, err
	}
	return room.Fold(spec, rules, events)
}

// Title names what is played in a room: "Minesweeper, Expert".
func Title(spec room.Spec, rules room.Rules) string {
	if spec.Mode == room.Daily {
		return rules.About.Title.String() + ", daily " + string(spec.Day)
	}
	return rules.About.Title.String() + ", " + rules.Variant.Label().String()
}
