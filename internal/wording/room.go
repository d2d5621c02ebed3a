package wording

import (
	"errors"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

func roomError(err error) text.Message {
	facts, _ := errors.AsType[room.TableError](err)
	if reason, ok := errors.AsType[room.RefusalError](err); ok {
		return refusal(reason, facts)
	}
	if errors.Is(err, room.ErrSlow) {
		return text.New("the arcade's database is unavailable or slow; try again in a moment")
	}
	return text.Message{}
}

func refusal(reason room.RefusalError, facts room.TableError) text.Message {
	mode, code := facts.Spec.Mode.Traits().Name, facts.Spec.Code
	switch {
	case reason == room.ErrGathering && facts.Spec.Mode.Offers(room.SetCode):
		return text.New("the duel starts when both players have set a code")
	case reason == room.ErrOneAttempt && facts.Spec.Day != "":
		return text.New("the daily has one attempt: the next one comes at midnight UTC")
	}
	return map[room.RefusalError]text.Message{
		room.ErrClosed:      text.New("this room has ended"),
		room.ErrRemoved:     text.New("the host has removed you from this room"),
		room.ErrLeft:        text.New("you have left this room"),
		room.ErrHidden:      text.New("the players have turned watching off"),
		room.ErrWatching:    text.New("you are watching: only players can do that"),
		room.ErrNotHost:     text.New("only the host can do that"),
		room.ErrOnlyWatched: text.New("this is a solo game, which can only be watched: watch %s", code),
		room.ErrLocked:      text.New("the host has locked the seats, but you can try: watch %s", code),
		room.ErrFull:        text.New("the room is full with %d players, but you can try: watch %s", facts.Seated, code),
		room.ErrNotAPlayer:  text.New("only another player of this room can be removed"),

		room.ErrNoHelp:     text.New("there is no help in a %s", mode),
		room.ErrOneAttempt: text.New("this game has one attempt"),
		room.ErrNoChat:     text.New("a solo game has no chat"),
		room.ErrNoSeats:    text.New("a solo game has no seats to lock"),
		room.ErrOnlyRace:   text.New("that is only for a race"),
		room.ErrOnlyDuel:   text.New("that is only for a duel"),
		room.ErrOnlyShared: text.New("that is only for a room that others can join"),

		room.ErrGathering:   text.New("the %s starts when everyone is ready", mode),
		room.ErrNobodyReady: text.New("at least one other player must be ready"),
		room.ErrNotStarted:  text.New("the %s has not started yet", mode),
		room.ErrCountdown:   text.New("wait for the countdown to end"),
		room.ErrStarted:     text.New("the %s has started", mode),
		room.ErrNotOver:     text.New("the %s is not over: wait for the others, or remove those who have gone", mode),
		room.ErrNoBoard:     text.New("you have no board in this game: wait for the next one"),
		room.ErrOthersTurn:  text.New("wait for %s to take a turn", facts.Other),
		room.ErrTimeUp:      text.New("the time is up"),
		room.ErrMovedOn:     text.New("the game moved on meanwhile: try again"),

		room.ErrTooFewSeats:   text.New("a %s has %d seats, and this room has %d players", mode, facts.Spec.Mode.Traits().Seats, facts.Seated),
		room.ErrBadLimit:      text.New("a time limit is from 1 second to %.0f minutes", room.MaxLimit.Minutes()),
		room.ErrBadPenalty:    text.New("a penalty is from 1 second to %.0f minutes", room.MaxPenalty.Minutes()),
		room.ErrTooManyMoves:  text.New("a game holds at most %d moves: start a new one", room.MaxMoves),
		room.ErrTooManyEvents: text.New("this room has reached its limit of %d events: open a new one", room.MaxEvents),
		room.ErrChatTooFast:   text.New("slow down: at most %d messages in %.0fs", room.ChatBurst, room.ChatWindow.Seconds()),
	}[reason]
}
