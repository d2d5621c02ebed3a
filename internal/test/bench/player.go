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
	// togglesPerGame is even, so that a new game takes a flag from under the cursor.
	togglesPerGame = 48
	namePrefix     = "zq"
)

// Setting and removing a flag have different marks. If a frame that came for
// another reason could pass for either, the script would run ahead, and two moves
// that undo each other would reach a screen as no change at all.
var (
	flagMarks   = marks{"⚑", "►"}
	unflagMarks = marks{"[]"}
	// Watchers see a cursor as the start of its player's name, with no number after it.
	watchedUnflagMarks = marks{namePrefix + "\x1b"}
)

// A player has a key and plays Expert, with the clock running. It flags the top
// right corner, which keeps that covered however far the top left one opens. Then
// it removes and sets the flag, and at last gives up for a new game.
type player struct {
	identity
	*terminal

	watchers        []*terminal
	flagged, opened bool
	toggles         int // still to come in this game
	shown           int // moves
}

// seat makes the nth player, and starts its first game.
func seat(s *server, n int) (p *player, err error) {
	p = &player{toggles: 2 * n % (togglesPerGame + 2)} // so that games end at an even rate
	if p.identity, err = newIdentity(fmt.Sprint(namePrefix, n)); err != nil {
		return nil, err
	}
	if p.terminal, err = openTerminal(s, p.identity, smallWindow, "minesweeper expert"); err != nil {
		return nil, err
	}
	if err := p.follow(cursorMarks); err != nil {
		return nil, err
	}
	if _, err := p.press(keyEnd, cursorMarks); err != nil {
		return nil, err
	}
	if _, err := p.toggleFlag(); err != nil {
		return nil, err
	}
	_, err = p.open()
	return p, err
}

// move makes the next saved move. It returns when that reached each watcher, or
// without any, the player.
func (p *player) move() ([]time.Time, error) {
	switch {
	case !p.opened:
		return p.open()
	case p.toggles > 0 || len(p.watchers) > 0: // a watched game goes on
		p.toggles--
	default:
		if _, err := p.press("n", unflagMarks); err != nil {
			return nil, err
		}
		p.flagged, p.opened, p.toggles = false, false, togglesPerGame
	}
	return p.toggleFlag()
}

// open opens the left corner, and returns to the flag.
func (p *player) open() ([]time.Time, error) {
	if _, err := p.press(keyHome, unflagMarks); err != nil {
		return nil, err
	}
	shown, err := p.press(" ", cursorMarks)
	if err != nil {
		return nil, err
	}
	p.opened = true
	p.shown++
	_, err = p.press(keyEnd, flagMarks)
	return []time.Time{shown}, err
}

func (p *player) toggleFlag() ([]time.Time, error) {
	own, watched := unflagMarks, watchedUnflagMarks
	if p.flagged = !p.flagged; p.flagged {
		own, watched = flagMarks, flagMarks
	}
	for _, w := range p.watchers {
		w.expect(watched)
	}
	shown, err := p.press("f", own)
	if err != nil {
		return nil, err
	}
	if p.shown++; len(p.watchers) == 0 {
		return []time.Time{shown}, nil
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
	return db.SoloRoom(ctx, account.ID, room.Spec{Setup: room.Setup{Game: "minesweeper", Args: "expert"}})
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
