package play

import (
	"cmp"
	"context"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/rating"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// A Match is one as it is shown to one of its players.
type Match struct {
	match.View
	Rules room.Rules
	// Rating and RivalsRating are the present ones, in a rated match.
	Rating, RivalsRating rating.Rating
	// Tally is the running score of the two in this game.
	Tally match.Tally
	// Rechallenged is set if the rival has asked for another match since this one.
	Rechallenged bool

	// The rest is set only in its play. CalledOff means that it was declined meanwhile,
	// and Instead that the computer stands in because too many games wait.
	Lane               Lane
	CalledOff, Instead bool
}

// Over reports whether nobody can play the match any more.
func (m *Match) Over() bool { return m.You.Status != match.Waiting || m.CalledOff }

// Rematchable reports whether the match is decided, and its rival can be challenged.
func (m *Match) Rematchable() bool { return m.You.Status != match.Waiting && m.Rival.Player != 0 }

// Next returns the request for another match like this one, against anybody. A computer
// that has been beaten gives way to the next.
func (m *Match) Next() MatchRequest {
	request := MatchRequest{Game: m.Plan.Setup.Game, Variant: m.Rules.Variant, Group: m.Plan.Group}
	if m.Instead {
		return request
	}
	request.Computer = m.Computer()
	if request.Computer > 0 && m.You.Status == match.Won {
		request.Computer = min(request.Computer+1, game.Strongest)
	}
	return request
}

// Again returns the request for a rematch.
func (m *Match) Again() MatchRequest {
	return MatchRequest{Game: m.Plan.Setup.Game, Variant: m.Rules.Variant, With: m.Rival.Name}
}

// Matches lists the participant's that are not decided, of which those that they have
// to play come first, and then some of the latest that are.
func (p *Participant) Matches(ctx context.Context, decided int) ([]match.View, error) {
	if p.Guest() {
		return nil, nil
	}
	if err := p.Pace.Move(ctx); err != nil {
		return nil, err
	}
	waiting, err := p.undecidedMatches(ctx)
	if err != nil {
		return nil, err
	}
	played := func(v match.View) bool { return v.You.Result != nil }
	due := slices.DeleteFunc(slices.Clone(waiting), played)
	waiting = slices.DeleteFunc(waiting, func(v match.View) bool { return !played(v) })
	past, err := p.store.DecidedMatches(ctx, p.Account.ID(), decided)
	return slices.Concat(due, waiting, match.Views(past, int64(p.Account.ID()))), err
}

func (p *Participant) undecidedMatches(ctx context.Context) ([]match.View, error) {
	if p.Guest() {
		return nil, nil
	}
	all, err := p.arcade.Matchmaker.Undecided(ctx, p.Account.ID())
	return match.Views(all, int64(p.Account.ID())), err
}

// Match returns one of the participant's matches, or [match.ErrUnknown].
func (p *Participant) Match(ctx context.Context, id match.ID) (Match, error) {
	if err := p.Pace.Move(ctx); err != nil {
		return Match{}, err
	}
	found, err := p.arcade.Matchmaker.Match(ctx, id)
	if err != nil {
		return Match{}, err
	}
	side := found.SideOf(int64(p.Account.ID()))
	if side < 0 {
		return Match{}, match.ErrUnknown
	}
	return p.describeMatch(ctx, found.View(side))
}

// describeMatch adds what is known of a match's two players.
func (p *Participant) describeMatch(ctx context.Context, v match.View) (m Match, err error) {
	m.View = v
	if m.Rules, err = p.Catalog.Rules(v.Plan.Setup); err != nil {
		return m, err
	}
	ladder := store.Ladder{Game: v.Plan.Setup.Game, Class: v.Plan.Class}
	own, rival := store.PlayerID(v.You.Player), store.PlayerID(v.Rival.Player)
	if v.Plan.Rated {
		var errOwn, errRival error
		m.Rating, errOwn = p.store.Rating(ctx, ladder, own)
		m.RivalsRating, errRival = p.store.Rating(ctx, ladder, rival)
		err = cmp.Or(errOwn, errRival)
	}
	if err != nil || rival == 0 {
		return m, err
	}
	if m.Tally, err = p.store.Tally(ctx, ladder, own, rival); err != nil || !m.Over() {
		return m, err
	}
	waiting, err := p.undecidedMatches(ctx)
	m.Rechallenged = slices.ContainsFunc(waiting, func(next match.View) bool {
		return next.YourTurn() && next.Rival.Player == v.Rival.Player && next.Plan.Setup == v.Plan.Setup && next.Plan.Class == v.Plan.Class
	})
	return m, err
}

// Decline ends a challenge that the participant has not answered.
func (p *Participant) Decline(ctx context.Context, id match.ID) error {
	m, err := p.Match(ctx, id)
	if err != nil {
		return err
	}
	defer p.tellNews(ctx, m.Rival.Player)
	return p.arcade.Matchmaker.Decline(ctx, id, p.Account.ID())
}

// tellNews has a rival who is here look at their news. At worst they find it later.
func (p *Participant) tellNews(ctx context.Context, rival int64) {
	if rival != 0 {
		_ = p.accounts.TellNews(ctx, store.PlayerID(rival))
	}
}

// NextComputer returns the lowest strength that the participant has not beaten in a
// game, or else the strongest. A guest's wins count for their session.
func (p *Participant) NextComputer(ctx context.Context, name game.Name) (game.Strength, error) {
	beaten, err := p.store.ComputerBeaten(ctx, store.Ladder{Game: name, Class: p.class()}, p.Account.ID())
	beaten = append(beaten, p.guest.beaten[name]...)
	next := game.Weakest
	for next < game.Strongest && slices.Contains(beaten, next) {
		next++
	}
	return next, err
}

// class says whether the participant's matches are among people or among bots.
func (p *Participant) class() score.Class {
	if p.bot {
		return score.Bot
	}
	return score.Solo
}

func (g *guestState) noteBeaten(name game.Name, strength game.Strength) {
	if g.beaten == nil {
		g.beaten = map[game.Name][]game.Strength{}
	}
	if !slices.Contains(g.beaten[name], strength) {
		g.beaten[name] = append(g.beaten[name], strength)
	}
}
