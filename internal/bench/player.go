package main

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

const (
	// flagsPerGame is odd, so that a new game takes a flag from under the cursor.
	flagsPerGame = 49
	// Watchers see a cursor as the start of its player's name, in which the first
	// letter moves aside for a flag or a number.
	namePrefix, watcherMarks = "zq", "z"
)

// A player has a key and plays Expert, with the clock running. It opens a top
// corner, sets and removes a flag in the other, and gives up for a new game.
// Each of these is a saved move, and each redraws the cursor.
type player struct {
	identity
	*terminal

	watchers []*terminal
	opened   bool
	onRight  bool
	flags    int // still to be set or removed in this game
	shown    int // moves
}

// seat makes the nth player, and takes it some way into its first game.
func seat(s *server, n int) (p *player, err error) {
	p = &player{}
	if p.identity, err = newIdentity(fmt.Sprint(namePrefix, n)); err != nil {
		return nil, err
	}
	if p.terminal, err = openTerminal(s, p.identity, smallWindow, "minesweeper expert"); err != nil {
		return nil, err
	}
	if err := p.follow(cursorMarks); err != nil {
		return nil, err
	}
	_, err = p.move()
	p.flags = 2*n%(flagsPerGame+1) + 1 // so that games end at an even rate
	return p, err
}

// move makes the next move. It returns when that reached each watcher, or
// without any, the player.
func (p *player) move() ([]time.Time, error) {
	key := "f"
	switch {
	case !p.opened:
		key, p.opened, p.flags = " ", true, flagsPerGame
	case p.flags == 0:
		key, p.opened = "n", false
	default:
		p.flags--
	}
	seen, err := p.show(key)
	if err != nil {
		return nil, err
	}
	if p.shown++; key == " " {
		err = p.cross()
	}
	return seen, err
}

// cross takes the cursor to the other corner.
func (p *player) cross() error {
	key := keyHome
	if p.onRight = !p.onRight; p.onRight {
		key = keyEnd
	}
	_, err := p.show(key)
	return err
}

func (p *player) show(key string) ([]time.Time, error) {
	for _, w := range p.watchers {
		w.forget()
	}
	own, err := p.press(key)
	if err != nil || len(p.watchers) == 0 {
		return []time.Time{own}, err
	}
	seen := make([]time.Time, len(p.watchers))
	for i, w := range p.watchers {
		if seen[i], err = w.await(); err != nil {
			return nil, fmt.Errorf("a watcher: %w", err)
		}
	}
	return seen, nil
}

// room finds the player's room.
func (p *player) room(ctx context.Context, db *store.Store) (room.ID, error) {
	account, err := db.PlayerByKey(ctx, client.Fingerprint(ssh.FingerprintSHA256(p.key.PublicKey())))
	if err != nil {
		return 0, err
	}
	return db.SoloRoom(ctx, account.ID, room.Spec{Game: "minesweeper", Args: "expert"})
}

// audit checks that the player's log has exactly the moves that were shown.
func (p *player) audit(ctx context.Context, db *store.Store) error {
	id, err := p.room(ctx, db)
	if err != nil {
		return err
	}
	stored := 0
	for from := int64(2); ; { // the first event opens the room
		events, err := db.Events(ctx, id, from)
		if err != nil {
			return err
		}
		if len(events) == 0 {
			break
		}
		for _, e := range events {
			if from++; e.Kind == room.KindMove || e.Kind == room.KindDeal || e.Kind == room.KindRound {
				stored++
			}
		}
	}
	if stored != p.shown {
		return fmt.Errorf("%s was shown %d moves, and %d are stored", p.name, p.shown, stored)
	}
	return nil
}
