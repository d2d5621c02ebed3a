// Package wording turns the typed errors and facts of the inner packages into
// messages for players. It has one file for each of those packages.
package wording

import (
	"errors"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// errorWordings each word the errors of one package, and return the zero
// message for any other.
var errorWordings = []func(error) text.Message{
	accountError,
	catalogError,
	clientError,
	historyError,
	learnError,
	limitError,
	lobbyError,
	roomError,
	storeError,
	tournamentError,
}

// Error returns what a player reads for err: in lower case and without a full
// stop, as on standard error. Words that were wrapped around a known error are
// for logs, and are left out.
func Error(err error) text.Message {
	if m := text.Of(err); !m.IsZero() {
		return m
	}
	if e, ok := errors.AsType[room.NotSavedError](err); ok {
		return text.New("your move was not saved: %s", Error(e.Cause))
	}
	for _, word := range errorWordings {
		if m := word(err); !m.IsZero() {
			return m
		}
	}
	return text.Raw(err.Error())
}
