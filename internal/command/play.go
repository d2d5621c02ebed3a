package command

import (
	"cmp"
	"context"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/command/lines"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/pages"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

var (
	unlistedOption = option.Switch("--unlisted", text.New("keeps it off the lists, so that only its code leads there"))
	revealOption   = option.Switch("--reveal", text.New("shows the boards of a race to watchers while it runs"))
	nameOption     = option.Text("--name", "NAME", text.New("a guest joins under this name, or gets back the seat that has it"))
	rejoinOption   = option.Word("--rejoin", "SECRET", text.New("takes a guest back to their seat"))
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

// playAt starts a play and plays it. A screen opens first, so that the player can
// leave during a slow deal.
func (c *call) playAt(ctx context.Context, start play.Start) error {
	if c.onScreen() {
		return c.showPages(ctx, pages.Config{Start: start})
	}
	if _, err := start(ctx); err != nil {
		return err
	}
	c.visitor.ReadSetup = c.readChange
	return lines.Play(ctx, lines.Config{In: c.in, Out: c.out, Language: c.language, Visitor: c.visitor, JSON: c.json})
}

// playAfterCountdown is playAt for a play whose clock runs from its first moment.
func (c *call) playAfterCountdown(ctx context.Context, title text.Message, start play.Start) error {
	if c.onScreen() {
		return c.showPages(ctx, pages.Config{Start: start, Countdown: title})
	}
	return c.playAt(ctx, start)
}

func (c *call) play(ctx context.Context, g game.Game) error {
	variant, err := g.Parse(c.args(0))
	if err != nil {
		return err
	}
	return c.playAt(ctx, func(ctx context.Context) (play.Play, error) { return c.visitor.Play(ctx, g, variant) })
}

// game returns the game that the first argument names.
func (c *call) game() (game.Game, error) { return c.Lobby.Catalog.Game(game.Name(c.arg(0))) }

func (c *call) daily(ctx context.Context) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	if c.onScreen() {
		return c.showPages(ctx, pages.Config{Daily: g})
	}
	return c.playAt(ctx, func(ctx context.Context) (play.Play, error) { return c.visitor.Daily(ctx, g) })
}

func (c *call) host(ctx context.Context) error {
	listed, revealed := !unlistedOption.In(c.line), revealOption.In(c.line)
	setup, err := c.readSetup(c.line, room.Setup{Mode: room.Coop})
	if err != nil {
		return err
	}
	if revealed && !setup.Mode.Offers(room.Reveal) {
		return text.Errorf("--reveal is only for a race, whose boards are otherwise hidden")
	}
	return c.playAt(ctx, func(ctx context.Context) (play.Play, error) {
		hosted, err := c.visitor.Host(ctx, setup, listed)
		if err == nil && revealed {
			_, err = c.visitor.Do(ctx, play.Reveal, "")
		}
		return hosted, err
	})
}

// join leaves it to a screen to ask a guest who has not said who they are.
func (c *call) join(ctx context.Context) error {
	code := c.rest(0)
	secret := rejoinOption.In(c.line)
	claim := play.Claim{Name: nameOption.In(c.line), Rejoin: cmp.Or(codes.ParseSecret(secret), codes.Secret(secret))}
	if c.onScreen() && claim == (play.Claim{}) {
		return c.showPages(ctx, pages.Config{Join: code})
	}
	return c.playAt(ctx, func(ctx context.Context) (play.Play, error) { return c.visitor.JoinAs(ctx, code, claim) })
}

func (c *call) watch(ctx context.Context) error {
	return c.playAt(ctx, func(ctx context.Context) (play.Play, error) { return c.visitor.Watch(ctx, c.rest(0)) })
}
