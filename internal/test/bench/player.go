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
type player struct {
	identity
	*terminal

	watchers []*terminal
	onRight  bool
	flags    int // still to be set or removed in this game
	shown    int // moves
}

// seat makes the nth player, and starts its first game.
func seat(s *server, n int) (p *player, err error) {
	p = &player{flags: 2*n%(flagsPerGame+1) + 1} // so that games end at an even rate
	if p.identity, err = newIdentity(fmt.Sprint(namePrefix, n)); err != nil {
		return nil, err
	}
	if p.terminal, err = openTerminal(s, p.identity, smallWindow, "minesweeper expert"); err != nil {
		return nil, err
	}
	if err := p.follow(cursorMarks); err != nil {
		return nil, err
	}
	_, err = p.open()
	return p, err
}

// open makes a game's first move, and takes the cursor to the other corner.
func (p *player) open() (shown time.Time, err error) {
	if shown, err = p.press(" "); err != nil {
		return shown, err
	}
	p.shown++
	key := keyHome
	if p.onRight = !p.onRight; p.onRight {
		key = keyEnd
	}
	_, err = p.press(key)
	return shown, err
}

// move makes the next saved move. It returns when that reached each watcher, or
// without any, the player.
func (p *player) move() ([]time.Time, error) {
	// A watched game goes on, as a new one reaches watchers in one frame or in two.
	if p.flags > 0 || len(p.watchers) > 0 {
		p.flags--
		return p.toggleFlag()
	}
	if _, err := p.press("n"); err != nil {
		return nil, err
	}
	p.flags = flagsPerGame
	shown, err := p.open()
	return []time.Time{shown}, err
}

func (p *player) toggleFlag() ([]time.Time, error) {
	for _, w := range p.watchers {
		w.forget()
	}
	own, err := p.press("f")
	if err != nil {
		return nil, err
	}
	if p.shown++; len(p.watchers) == 0 {
		return []time.Time{own}, nil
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
	for from := int64(1); ; {
		events, err := db.Events(ctx, id, from)
		if err != nil {
			return err
		}
		if len(events) == 0 {
			break
		}
		for _, e := range events {
			if from++; e.Kind == room.KindMove || e.Kind == room.KindDeal {
				stored++
			}
		}
	}
	if stored != p.shown {
		return fmt.Errorf("%s was shown %d moves, and %d are stored", p.name, p.shown, stored)
	}
	return nil
}
