package command

import (
	"context"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/command/lines"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// usualMatchRows is how many decided matches are listed unless more are asked for.
const usualMatchRows = 50

var (
	withOption     = option.Text("--with", "NAME", text.New("answers that player's challenge, or else challenges them"))
	computerOption = option.Number("--computer", int(game.Weakest), int(game.Strongest), text.New("plays the computer at that level, unrated"))
	declineOption  = option.Word("--decline", "ID", text.New("turns a challenge down"))
)

func (c *call) match(ctx context.Context) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	request := play.MatchRequest{Game: g.About().Name, With: withOption.In(c.line), Computer: game.Strength(computerOption.In(c.line))}
	if c.line.Has(withOption) && c.line.Has(computerOption) {
		return text.Errorf("a match has one opponent: use --with or --computer")
	}
	if request.Group, err = c.visitor.Groups.Narrow(ctx, groupOption.In(c.line)); err != nil {
		return err
	}
	if settings := c.args(1); len(settings) > 0 {
		if request.Variant, err = game.ParseRace(g, settings); err != nil {
			return err
		}
	}
	return c.playAt(ctx, func(ctx context.Context) (play.Play, error) { return c.visitor.PlayMatch(ctx, request) })
}

type matchesReport struct {
	Matches []lines.MatchRow `json:"matches"`

	views   []match.View
	catalog *room.Catalog
}

func (r matchesReport) writeText(w textWriter) {
	if len(r.views) == 0 {
		w.line(text.New("You have no matches yet. To play one, connect with: match GAME"))
	}
	for _, v := range r.views {
		var results, next text.Message
		rules, err := r.catalog.Rules(v.Plan.Setup)
		if err != nil {
			continue // a game that the arcade no longer has
		}
		switch {
		case v.YourTurn():
			next = text.Raw("match " + string(v.Plan.Setup.Game) + " --with " + v.Rival.Name)
		case v.You.Status != match.Waiting:
			results = text.New("%s against %s", wording.MatchResult(*v.You.Result, rules.About.Ranking), wording.MatchResult(*v.Rival.Result, rules.About.Ranking))
		}
		title := wording.Title(room.TitleOf(room.Spec{Setup: v.Plan.Setup}, rules))
		w.line(text.Raw(string(v.ID)), text.Date(v.Created), title, wording.ListedOpponent(v), wording.MatchState(v), text.Join("", results, next))
	}
}

func (c *call) matches(ctx context.Context) error {
	if c.line.Has(declineOption) {
		id := match.ID(codes.ParseSecret(declineOption.In(c.line)))
		return c.confirm(c.visitor.Decline(ctx, id), text.New("You have declined the challenge."))
	}
	views, err := c.visitor.Matches(ctx, rowsOption.Or(c.line, usualMatchRows))
	if err != nil {
		return err
	}
	return c.print(matchesReport{rowsOf(views, lines.MatchRowOf), views, c.Lobby.Catalog})
}
