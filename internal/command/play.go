package command

import (
	"context"
	"strings"

	"example.com/arcade/internal/command/lines"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

func (c *call) onScreen() bool { return c.client.Terminal != nil && !c.json }

// showPages opens the screen on the page that config names.
func (c *call) showPages(ctx context.Context, config pages.Config) error {
	config.Client, config.Visitor, config.Languages = c.client, c.visitor, c.languages
	return pages.Run(ctx, config)
}

func (c *call) menu(ctx context.Context) error {
	if !c.onScreen() {
		return c.help(ctx)
	}
	return c.showPages(ctx, pages.Config{})
}

// playAt takes a seat and plays there. A screen opens first, so that the player
// can leave during a slow deal.
func (c *call) playAt(ctx context.Context, take pages.TakeSeat) error {
	if c.onScreen() {
		return c.showPages(ctx, pages.Config{Seat: take})
	}
	seat, err := take(ctx)
	if err != nil {
		return err
	}
	return lines.Play(ctx, lines.Config{
		In: c.in, Out: c.out, Language: c.language, Visitor: c.visitor, Seat: seat, JSON: c.json,
		ReadSetup: func(line string, from room.Setup) (room.Setup, error) { return c.readSetup(strings.Fields(line), from) },
	})
}

func (c *call) play(ctx context.Context, g game.Game) error {
	if c.words.takeFlag("--help") {
		return c.print(gameHelp(g))
	}
	variant, err := g.Parse(c.words)
	if err != nil {
		return err
	}
	return c.playAt(ctx, func(ctx context.Context) (*lobby.Seat, error) { return c.visitor.Play(ctx, g, variant) })
}

// game takes the next word as the name of a game.
func (c *call) game() (game.Game, error) { return c.Lobby.Catalog.Game(game.Name(c.words.next())) }

func (c *call) daily(ctx context.Context) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	if len(c.words) > 0 {
		return c.misused()
	}
	if c.onScreen() {
		return c.showPages(ctx, pages.Config{Daily: g})
	}
	return c.playAt(ctx, func(ctx context.Context) (*lobby.Seat, error) { return c.visitor.Daily(ctx, g) })
}

func (c *call) host(ctx context.Context) error {
	listed, revealed := !c.words.takeFlag("--unlisted"), c.words.takeFlag("--reveal")
	setup, err := c.readSetup(c.words, room.Setup{Mode: room.Coop})
	if err != nil {
		return err
	}
	if revealed && !setup.Mode.Offers(room.Reveal) {
		return text.Errorf("--reveal is only for a race, whose boards are otherwise hidden")
	}
	return c.playAt(ctx, func(ctx context.Context) (*lobby.Seat, error) {
		seat, err := c.visitor.Host(ctx, setup, listed)
		if err == nil && revealed {
			err = seat.Reveal(ctx, true)
		}
		return seat, err
	})
}

// roomCode takes the rest as a room's code, which may have been typed with spaces.
func (c *call) roomCode() (string, error) {
	parts, err := c.arguments(1, 3)
	return strings.Join(parts, " "), err
}

func (c *call) join(ctx context.Context) error {
	secret := c.words.takeValue("--rejoin")
	code, err := c.roomCode()
	if err != nil {
		return err
	}
	return c.playAt(ctx, func(ctx context.Context) (*lobby.Seat, error) {
		if secret != "" {
			return c.visitor.Rejoin(ctx, code, secret)
		}
		return c.visitor.Join(ctx, code)
	})
}

func (c *call) watch(ctx context.Context) error {
	code, err := c.roomCode()
	if err != nil {
		return err
	}
	return c.playAt(ctx, func(ctx context.Context) (*lobby.Seat, error) { return c.visitor.Watch(ctx, code) })
}
