package match

import (
	"time"

	"example.com/arcade/internal/game"
)

// A View is a match as one of its players may know it.
type View struct {
	ID      ID
	Version int64
	Plan    Plan
	// You and Rival are the viewer's side and the other. Until the viewer has
	// committed to play, Rival has only a name.
	You, Rival Side
	// First is set if the viewer played first.
	First bool
	// Expires is when the match lapses, or zero once it has been taken.
	Expires time.Time
	Created time.Time
}

// View returns the match from a side, which counts from 0.
func (m *Match) View(side int) View {
	v := View{ID: m.ID, Version: m.Version, Plan: m.Plan, You: m.Sides[side], Rival: m.Sides[1-side], First: side == 0, Created: m.Created}
	if !m.Taken() {
		v.Expires = m.Expires()
	}
	if v.YourTurn() {
		v.Rival, v.Plan.Pacer = Side{Player: v.Rival.Player, Name: v.Rival.Name}, Pacer{}
	}
	return v
}

// Views returns an account's own matches from its side.
func Views(own []Match, player int64) []View {
	views := make([]View, len(own))
	for i, m := range own {
		views[i] = m.View(m.SideOf(player))
	}
	return views
}

// YourTurn reports whether the match is a challenge that the viewer has yet to answer.
func (v View) YourTurn() bool { return v.You.Room == 0 }

// Computer returns the strength of the viewer's rival, or zero for a person.
func (v View) Computer() game.Strength { return v.Plan.Computer() }
