package command

import (
	"context"
	"slices"
	"strings"

	"example.com/arcade/internal/option"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
)

var (
	roundsOption = option.Number("--rounds", 1, tournament.MaxRounds, text.New("how many rounds; %d by default", tournament.UsualRounds))
	breakOption  = timeOption("--break", text.New("the time between two rounds"))
	withinOption = option.Duration("--within", text.New("lets each player play when they like in that time, such as 7d"))
	titleOption  = option.Text("--title", "TEXT", text.New("its name, which runs up to the next option"))
)

func tournamentFamily() command {
	return family("tournament", text.New("rounds for a class or an office; see tournament help"),
		text.New("In each round of a tournament everyone gets the same puzzle at the same moment. Players come with ssh CODE@HOST, and watch CODE is the projector."),
		declare("new GAME [SETTINGS]", text.New("sets one up and shows its code, for join and watch"), (*call).newTournament,
			roundsOption, limitOption, penaltyOption, livesOption, breakOption, withinOption, titleOption, unlistedOption, groupOption),
		declare("start CODE...", text.New("starts the first round or the next, and ends a pause"), changeCourse(tournament.Start, text.New("Started."))),
		declare("skip CODE...", text.New("ends this round, which counts as it stands"), changeCourse(tournament.Skip, text.New("The round has ended."))),
		declare("pause CODE...", text.New("holds the next round back"), changeCourse(tournament.Pause, text.New("The next round waits for tournament start."))),
		declare("end CODE...", text.New("ends it; a round that is on counts as it stands"), changeCourse(tournament.End, text.New("Ended."))),
		declare("again CODE...", text.New("after the end, sets up the next with the same players"), (*call).tournamentAgain),
		declare("lock CODE...", text.New("stops new players; those who have joined can come back"), changeCourse(tournament.Lock(true), text.New("No new players can join."))),
		declare("unlock CODE...", text.New("lets new players join again"), changeCourse(tournament.Lock(false), text.New("New players can join."))),
		declare("rename CODE NAME NEW...", text.New("gives a player another name in this tournament"), (*call).renameEntrant),
		declare("remove CODE NAME...", text.New("takes a player out"), withEntrant(play.Organiser.Remove, text.New("Removed."))),
		declare("readmit CODE NAME...", text.New("lets a removed player back in"), withEntrant(play.Organiser.Readmit, text.New("They can join again, and have their points back."))),
		declare("results CODE...", text.New("the standings, with each round's replays"), (*call).tournamentResults, csvOption),
		declare("list", text.New("your own, and those that anyone may join"), (*call).listTournaments),
		declare("delete CODE...", text.New("deletes one that is over, with its results"), (*call).deleteTournament),
	)
}

type newTournamentReport struct {
	Code  room.Code `json:"code"`
	Join  string    `json:"join"`
	Watch string    `json:"watch"`

	game text.Message
	// keyless is set for an organiser whom the projector's line does not sign in.
	keyless   bool
	selfPaced bool
}

func (r newTournamentReport) writeText(w textWriter) {
	w.line(text.New("The tournament %s is open: %s.", r.Code, r.game))
	w.line(text.New("Players:"), text.Raw(r.Join))
	w.line(text.New("Projector:"), text.Raw(r.Watch))
	switch {
	case r.selfPaced:
		w.line(text.New("It has begun. Each player starts their own rounds, when they like."))
	case r.keyless:
		w.line(text.New("To start:"), text.New("on the projector press o, type your pass, and press s"))
	default:
		w.line(text.New("To start:"), text.New("on the projector press s, or run tournament start %s", r.Code))
	}
}

func (c *call) newTournament(ctx context.Context) (err error) {
	plan := tournament.Plan{
		Title:  titleOption.In(c.line),
		Group:  room.Code(groupOption.In(c.line)),
		Listed: !unlistedOption.In(c.line),
		Rounds: roundsOption.Or(c.line, tournament.UsualRounds),
		Within: withinOption.In(c.line),
		Break:  breakOption.Or(c.line, tournament.UsualBreak),
	}
	usual := room.Setup{Mode: room.Heat, Terms: tournament.UsualTerms()}
	if plan.Setup, err = c.readSetup(c.line, usual); err != nil {
		return err
	}
	if err := c.checkTitleEnd(plan.Setup); err != nil {
		return err
	}
	code, err := c.visitor.NewTournament(ctx, plan)
	if err != nil {
		return err
	}
	return c.printNewTournament(code, plan)
}

func (c *call) printNewTournament(code room.Code, plan tournament.Plan) error {
	v := c.visitor
	return c.print(newTournamentReport{code, v.JoinLine(plan.JoinCode(code)), v.LineFor("watch", code), wording.TournamentGame(plan, v.Catalog), c.client.Key == "", plan.SelfPaced()})
}

// checkTitleEnd refuses a title whose last word would change the game's settings,
// since `--title "Class 7b" expert` arrives without its quotes.
func (c *call) checkTitleEnd(setup room.Setup) error {
	words := strings.Fields(c.line.Typed(titleOption))
	if len(words) < 2 {
		return nil
	}
	last := words[len(words)-1]
	_, other, err := c.readVariant(append(slices.Clone(c.line.Words), last), room.Setup{}, setup.Mode)
	if err == nil && other.Args() != setup.Args {
		return text.Errorf(`%+.40q may be a setting or the end of the title: put it before --title, or write the title as '"TITLE"'`, last)
	}
	return nil
}

func changeCourse(change tournament.Change, done text.Message) handler {
	return func(c *call, ctx context.Context) error {
		return c.confirm(c.visitor.Organise(ctx, c.rest(0), func(o play.Organiser) error { return o.Change(ctx, change) }), done)
	}
}

func withEntrant(do func(o play.Organiser, ctx context.Context, name string) error, done text.Message) handler {
	return func(c *call, ctx context.Context) error {
		return c.confirm(c.visitor.Organise(ctx, c.arg(0), func(o play.Organiser) error { return do(o, ctx, c.rest(1)) }), done)
	}
}

func (c *call) renameEntrant(ctx context.Context) error {
	rename := func(o play.Organiser) error { return o.Rename(ctx, c.arg(1), c.rest(2)) }
	return c.confirm(c.visitor.Organise(ctx, c.arg(0), rename), text.New("Renamed."))
}

func (c *call) tournamentAgain(ctx context.Context) error {
	var code room.Code
	err := c.visitor.Organise(ctx, c.rest(0), func(o play.Organiser) (err error) {
		code, err = o.Again(ctx)
		return err
	})
	if err != nil {
		return err
	}
	next, err := c.visitor.Results(ctx, string(code))
	if err != nil {
		return err
	}
	return c.printNewTournament(code, next.Plan)
}

func (c *call) deleteTournament(ctx context.Context) error {
	return c.confirm(c.visitor.Organise(ctx, c.rest(0), func(o play.Organiser) error { return o.Delete(ctx) }), text.New("Deleted."))
}
