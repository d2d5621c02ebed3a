package tournament

import "example.com/arcade/internal/text"

// The refusals.
var (
	ErrBadRounds = text.Errorf("a tournament has from 1 to %d rounds", MaxRounds)
	ErrBadBreak  = text.Errorf("a break is from 1 second to %.0f minutes", MaxBreak.Minutes())
	ErrLongTitle = text.Errorf("a title has at most %d characters", MaxTitle)
	ErrTooMany   = text.Errorf("you have %d tournaments that are not over: end one first", MaxOpen)

	ErrUnknown       = text.Errorf("no tournament has that code: see tournament list")
	ErrNotOrganiser  = text.Errorf("only the organiser and admins can do that")
	ErrNotStarted    = text.Errorf("the tournament has not started yet")
	ErrRunning       = text.Errorf("a round is on already")
	ErrLastRound     = text.Errorf("this is the last round, and a pause comes only between rounds")
	ErrNothingToSkip = text.Errorf("no round is on, so there is none to end")
	ErrOver          = text.Errorf("the tournament is over")
	ErrNotOver       = text.Errorf("the tournament is not over: end it first")

	ErrFull         = text.Errorf("the tournament is full with %d players, but you can watch it", MaxPlayers)
	ErrLocked       = text.Errorf("the organiser has locked this tournament, but you can watch it")
	ErrNotRemoved   = text.Errorf("that player has not been removed")
	ErrNameFixed    = text.Errorf("the organiser has chosen your name for this tournament")
	ErrRemoved      = text.Errorf("the organiser has removed you from this tournament")
	ErrNoRound      = text.Errorf("no round is on: wait for the next one")
	ErrBoardsHidden = text.Errorf("a round's boards are shown only in this group's tournaments, and only to organisers who do not play")
	ErrWatched      = text.Errorf("you have watched a board of this round, so you cannot join until it is over")
)
