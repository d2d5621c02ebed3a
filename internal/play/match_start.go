package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/computer"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// A MatchRequest says what match somebody wants. With only a game, it is a rated one
// against anybody.
type MatchRequest struct {
	Game game.Name
	// Variant is nil for the game's rated one. Any other is played unrated.
	Variant game.Variant
	// With names the player to challenge, or whose challenge to answer.
	With string
	// Computer is the strength to play against, or zero for a person.
	Computer game.Strength
	// Group keeps a match against anybody within a group that the player is in.
	Group room.Code
}

// ErrBotsMatch refuses a person a challenge that a script has made.
var ErrBotsMatch = text.Errorf("this is a match among bots: play it with --json")

var errGuestMatch = text.Errorf("a match against a person takes an account: connect with a key, get one with pass, or play the computer with --computer 1")

// PlayMatch commits the participant to a match, whose countdown then runs. If they
// have left such a game unfinished, it returns to that one.
func (p *Participant) PlayMatch(ctx context.Context, request MatchRequest) (Play, error) {
	if err := p.Pace.Costly(ctx); err != nil {
		return nil, err
	}
	plan, err := p.planMatch(ctx, request)
	if err != nil {
		return nil, err
	}
	var rival store.PlayerID
	if plan.Kind == match.Challenge {
		if rival, _, err = p.Account.Find(ctx, request.With); err != nil {
			return nil, err
		}
	}
	waiting, err := p.undecidedMatches(ctx)
	if err != nil {
		return nil, err
	}
	if due, found := dueMatch(waiting, plan, rival, request.Variant == nil); found {
		return p.playDue(ctx, due)
	}
	if err := p.awaitGame(ctx); err != nil {
		return nil, err
	}
	if plan.Kind != match.Open {
		defer p.tellNews(ctx, int64(rival))
		return p.sitInNewMatch(p.arcade.Matchmaker.Begin(ctx, plan, p.contender(), rival))
	}
	playing, err := p.sitInNewMatch(p.arcade.Matchmaker.Pair(ctx, plan, p.contender()))
	if errors.Is(err, match.ErrTooMany) {
		return p.playComputerInstead(ctx, plan)
	}
	return playing, err
}

// planMatch checks a request, and works out the match that it would begin.
func (p *Participant) planMatch(ctx context.Context, request MatchRequest) (match.Plan, error) {
	g, err := p.Catalog.Game(request.Game)
	if err != nil {
		return match.Plan{}, err
	}
	rated, hasMatches := g.(game.Rated)
	if !hasMatches {
		return match.Plan{}, computer.ErrNoPlayer
	}
	variant := request.Variant
	if variant == nil {
		variant = rated.Rated()
	}
	if game.Solitary(variant) {
		return match.Plan{}, ForOneOnly(variant)
	}
	plan := match.Plan{Kind: match.Open, Setup: match.SetupOf(g, variant), Class: p.class(), Group: cmp.Or(request.Group, p.Account.Roster())}
	switch {
	case request.Computer != 0:
		plan.Kind, plan.Pacer.Strength = match.Computer, request.Computer
		return plan, nil
	case p.Guest():
		return plan, errGuestMatch
	case request.With != "":
		plan.Kind = match.Challenge
	case request.Group != "":
		// The request may follow an earlier match, and its player may have left the group since.
		if _, err := p.Groups.Within(ctx, string(request.Group)); err != nil {
			return plan, err
		}
	}
	plan.Rated = variant.Args() == rated.Rated().Args()
	plan.Pacer.Strength, err = p.NextComputer(ctx, plan.Setup.Game)
	return plan, err
}

// dueMatch finds the match that a request stands for, if there is one already: a game
// that was left unfinished, or else the named rival's oldest challenge.
func dueMatch(waiting []match.View, plan match.Plan, rival store.PlayerID, anySettings bool) (match.View, bool) {
	waiting = slices.DeleteFunc(waiting, func(v match.View) bool {
		sameGame := v.Plan.Setup.Game == plan.Setup.Game && (anySettings || v.Plan.Setup.Args == plan.Setup.Args)
		sameRival := v.Computer() == plan.Computer() && (rival == 0 || v.Rival.Player == int64(rival))
		return !sameGame || !sameRival || v.Plan.Class != plan.Class
	})
	if i := slices.IndexFunc(waiting, func(v match.View) bool { return v.You.Playing() }); i >= 0 {
		return waiting[i], true
	}
	for _, v := range slices.Backward(waiting) {
		if v.YourTurn() && rival != 0 {
			return v, true
		}
	}
	return match.View{}, false
}

// playComputerInstead keeps a match from ever making its player wait.
func (p *Participant) playComputerInstead(ctx context.Context, plan match.Plan) (Play, error) {
	plan.Kind, plan.Rated = match.Computer, false
	playing, err := p.sitInNewMatch(p.arcade.Matchmaker.Begin(ctx, plan, p.contender(), 0))
	if err == nil {
		playing.(*matchPlay).instead = true
	}
	return playing, err
}

// AnswerMatch plays the participant's side of a match: it takes up a challenge, or
// returns to a game that is under way.
func (p *Participant) AnswerMatch(ctx context.Context, id match.ID) (Play, error) {
	m, err := p.Match(ctx, id)
	if err != nil {
		return nil, err
	}
	if m.Plan.Class != p.class() {
		return nil, ErrBotsMatch
	}
	return p.playDue(ctx, m.View)
}

func (p *Participant) playDue(ctx context.Context, due match.View) (Play, error) {
	if due.YourTurn() {
		if err := p.awaitGame(ctx); err != nil {
			return nil, err
		}
		playing, err := p.sitInNewMatch(p.arcade.Matchmaker.Take(ctx, due.ID, p.contender()))
		if !errors.Is(err, store.ErrTaken) {
			return playing, err
		}
		// Another of the player's windows was first.
		now, err := p.Match(ctx, due.ID)
		if err != nil {
			return nil, err
		}
		due = now.View
	}
	return p.sitInMatch(p.arcade.Rooms.Acquire(ctx, due.You.Room))
}

// sitInNewMatch is sitInMatch for a room that has just been stored. It counts the match,
// with the computer's game in it, against the player's budget.
func (p *Participant) sitInNewMatch(own *live.Room, err error) (Play, error) {
	playing, err := p.sitInMatch(own, err)
	if err == nil {
		p.spend([]room.Event{{Kind: room.KindRound, Body: fmt.Sprint(playing.(*matchPlay).known.Plan)}})
	}
	return playing, err
}

// sitInMatch begins the play of the participant's room in a match, if that could be had.
func (p *Participant) sitInMatch(own *live.Room, err error) (Play, error) {
	if err != nil {
		return nil, err
	}
	if _, err := p.newSeat(own, own.Table().Host()).take(nil); err != nil {
		return nil, err
	}
	return p.playing, nil
}

func (p *Participant) contender() referee.Contender {
	return referee.Contender{
		Contender: store.Contender{Player: p.Account.ID(), Address: client.Network(p.client.Addr), RoundTrip: p.client.RoundTrip()},
		Actor:     func(id room.ID) room.Actor { return room.Actor{ID: p.founder(id), Name: p.Name(), Bot: p.bot} },
	}
}
