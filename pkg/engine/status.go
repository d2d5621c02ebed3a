package engine

// Status is the stage that a game is in.
type Status string

// The stages of a game, in order. The last two are final.
const (
	Ready   Status = "ready"
	Playing Status = "playing"
	Won     Status = "won"
	Lost    Status = "lost"
)

// Ended reports whether the game was won or lost.
func (s Status) Ended() bool { return s == Won || s == Lost }
