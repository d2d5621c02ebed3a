package wording

import (
	"errors"

	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

func storeError(err error) text.Message {
	switch {
	case errors.Is(err, store.ErrUnavailable):
		return text.New("the arcade's database is unavailable; try again in a moment")
	case errors.Is(err, store.ErrNameTaken):
		return text.New("that name is taken")
	case errors.Is(err, store.ErrLastKey):
		return text.New("the last key cannot be removed: delete the account instead")
	case errors.Is(err, store.ErrSameAccount):
		return text.New("this key belongs to that account already: use the code with the other key")
	case errors.Is(err, store.ErrTooManyKeys):
		return text.New("an account can have at most %d keys: remove one first", store.MaxKeys)
	case errors.Is(err, store.ErrTaken):
		return text.New("there is such a room already")
	case errors.Is(err, store.ErrAttempted):
		return text.New("this key has had its attempt at today's daily: the next one comes at midnight UTC")
	case errors.Is(err, store.ErrNotFound):
		return text.New("not found")
	}
	return text.Message{}
}
