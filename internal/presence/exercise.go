package presence

import "example.com/arcade/internal/game"

// An Exercise is the board of a lesson or a puzzle, in terms from which any node can
// set it up again for an organiser who watches.
type Exercise struct {
	// Board counts those of Lesson, from 0.
	Lesson game.LessonID `json:"lesson,omitempty"`
	Board  int           `json:"board,omitempty"`
	// A puzzle trains Skill, and was drawn from Seed.
	Skill game.SkillID `json:"skill,omitempty"`
	Seed  uint64       `json:"seed,omitempty"`
	// Moves has a line for each move so far. Refused is a wrong move that came after them.
	Moves   string `json:"moves,omitempty"`
	Refused string `json:"refused,omitempty"`
	// Slipped is set once a puzzle no longer counts.
	Slipped bool `json:"slipped,omitempty"`
	// Private is set if the player has turned watching off.
	Private bool `json:"private,omitempty"`
}

// listed returns a session without the part that no [Listing] has.
func (s Session) listed() Session {
	s.Place.Exercise = Exercise{}
	return s
}
