package command

import (
	"context"
	"slices"
	"strings"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
)

func tournamentCommands() []command {
	return []command{
		{
			"new GAME [SETTINGS] [--rounds N] [--limit TIME] [--penalty TIME|off] [--break TIME] [--title TEXT] [--unlisted]",
			text.New("sets one up and shows its code, for join and watch"), (*call).newTournament,
		},
		{"start CODE", text.New("starts the first round or the next, and ends a pause"), changeCourse(tournament.Start, text.New("Started."))},
		{"pause CODE", text.New("holds the next round back"), changeCourse(tournament.Pause, text.New("The next round waits for tournament start."))},
		{"end CODE", text.New("ends it; a round that is on counts as it stands"), changeCourse(tournament.End, text.New("Ended."))},
		{"remove CODE NAME", text.New("takes a player out for good"), (*call).removeEntrant},
		{"results CODE [--csv]", text.New("the standings, with each round's replays"), (*call).tournamentResults},
		{"list", text.New("your own, and those that anyone may join"), (*call).listTournaments},
		{"delete CODE", text.New("deletes one that is over, with its results"), (*call).deleteTournament},
		{"help", text.New("this list"), func(c *call, _ context.Context) error { return c.print(tournamentHelp()) }},
	}
}

func tournamentHelp() helpReport {
	r := helpReport{About: []text.Message{
		text.New("In each round of a tournament everyone gets the same puzzle at the same moment. Players come with join CODE, and watch CODE is the projector."),
	}}
	r.addCommands("tournament ", tournamentCommands())
	return r
}

func (c *call) tournament(ctx context.Context) error {
	word := strings.ToLower(c.words.next())
	if word == "" || word == "--help" {
		word = "help"
	}
	var known []string
	for _, command := range tournamentCommands() {
		if known = append(known, command.word()); command.word() == word {
			c.usage = "tournament " + command.usage
			return command.run(c, ctx)
		}
	}
	return text.Errorf("unknown tournament command %+.40q: use one of %s", word, strings.Join(known, ", "))
}

type newTournamentReport struct {
	Code  room.Code `json:"code"`
	Join  string    `json:"join"`
	Watch string    `json:"watch"`

	game text.Message
}

func (r newTournamentReport) writeText(w textWriter) {
	w.line(text.New("The tournament %s is open: %s.", r.Code, r.game))
	w.line(text.New("Players:"), text.Raw(r.Join))
	w.line(text.New("Projector:"), text.Raw(r.Watch))
	w.line(text.New("To start:"), text.Raw("tournament start "+string(r.Code)))
}

func (c *call) newTournament(ctx context.Context) (err error) {
	plan := tournament.Plan{Title: c.words.takeText("--title"), Listed: !c.words.takeFlag("--unlisted"), Break: tournament.UsualBreak}
	if plan.Rounds, err = c.words.takeNumber("--rounds", tournament.UsualRounds, tournament.MaxRounds); err != nil {
		return err
	}
	if _, err := c.words.takeTerm("--break", &plan.Break, 0); err != nil {
		return err
	}
	if len(c.words) == 0 {
		return c.misused()
	}
	usual := room.Setup{Mode: room.Heat, Terms: room.Terms{Limit: tournament.UsualLimit, Penalty: room.UsualPenalty}}
	if plan.Setup, err = c.readSetup(c.words, usual); err != nil {
		return err
	} else if plan.Setup.Mode != room.Heat {
		return text.Errorf("a tournament takes no --mode")
	}
	code, err := c.visitor.NewTournament(ctx, plan)
	if err != nil {
		return err
	}
	return c.print(newTournamentReport{code, c.visitor.LineFor("join", code), c.visitor.LineFor("watch", code), wording.TournamentGame(plan, c.visitor.Catalog)})
}

// takeText takes an option whose value runs up to the next option, or stands in
// quotes. The client's shell has usually taken those away.
func (w *words) takeText(name string) string {
	i := slices.IndexFunc(*w, func(word string) bool {
		key, _, _ := strings.Cut(word, "=")
		return strings.EqualFold(key, name)
	})
	first := w.takeValue(name)
	if first == "" {
		return ""
	}
	quote, parts := "", []string{first}
	if strings.ContainsAny(first[:1], `"'`) {
		quote, parts[0] = first[:1], first[1:]
	}
	for i < len(*w) {
		if quote == "" && strings.HasPrefix((*w)[i], "--") || quote != "" && strings.HasSuffix(parts[len(parts)-1], quote) {
			break
		}
		parts, *w = append(parts, (*w)[i]), slices.Delete(*w, i, i+1)
	}
	return strings.TrimSuffix(strings.Join(parts, " "), quote)
}

func changeCourse(change tournament.Change, done text.Message) func(*call, context.Context) error {
	return func(c *call, ctx context.Context) error {
		code, err := c.roomCode()
		if err != nil {
			return err
		}
		return c.confirm(c.visitor.ChangeTournament(ctx, code, change), done)
	}
}

func (c *call) removeEntrant(ctx context.Context) error {
	args, err := c.arguments(2, 2)
	if err != nil {
		return err
	}
	return c.confirm(c.visitor.RemoveEntrant(ctx, args[0], args[1]), text.New("Removed."))
}

func (c *call) deleteTournament(ctx context.Context) error {
	code, err := c.roomCode()
	if err != nil {
		return err
	}
	return c.confirm(c.visitor.DeleteTournament(ctx, code), text.New("Deleted."))
}

type tournamentList struct {
	Tournaments []tournamentRow `json:"tournaments"`
}

func (r tournamentList) writeText(w textWriter) {
	if len(r.Tournaments) == 0 {
		w.line(text.New("There are no tournaments. To set one up: tournament new GAME"))
	}
	for _, t := range r.Tournaments {
		w.line(text.Raw(string(t.Code)), text.Date(t.Created), t.title, t.game, t.stage, text.Plural(t.Players, "%d player", "%d players"))
	}
}

func (c *call) listTournaments(ctx context.Context) error {
	if len(c.words) > 0 {
		return c.misused()
	}
	all, err := c.visitor.Tournaments(ctx)
	if err != nil {
		return err
	}
	r := tournamentList{[]tournamentRow{}}
	for _, t := range all {
		r.Tournaments = append(r.Tournaments, c.newTournamentRow(t))
	}
	return c.print(r)
}
