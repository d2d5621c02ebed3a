package room

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
)

// A Title is what is played in a room, for the edge to put into words. Nodes
// exchange it as JSON.
type Title struct {
	Game game.Name `json:"game"`
	// Args may give an imported board away, and are never shown.
	Args game.Args `json:"args"`
	Day  score.Day `json:"day,omitempty"` // of a daily
	// Practice marks a guest's stand-in for the daily.
	Practice bool `json:"practice,omitempty"`
	// Challenge marks a board that was played before.
	Challenge bool `json:"challenge,omitempty"`
	// Rules is nil if this node cannot make sense of the above.
	Rules *Rules `json:"-"`
}

// TitleOf returns the title of a room.
func TitleOf(spec Spec, rules Rules) Title {
	return Title{Game: spec.Game, Args: spec.Args, Day: spec.Day, Challenge: spec.Origin.Game != "", Rules: &rules}
}

// Resolve fills in the rules of a title that came from another node.
func (c *Catalog) Resolve(t *Title) {
	if rules, err := c.Rules(Setup{Game: t.Game, Args: t.Args}); err == nil {
		t.Rules = &rules
	}
}
