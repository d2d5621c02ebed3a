package command

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

var spanTitles = map[score.Span]text.Message{
	score.Today: text.New("today"), score.Yesterday: text.New("yesterday"), score.ThisWeek: text.New("this week"),
	score.ThisMonth: text.New("this month"), score.AllTime: text.New("all time"),
}

const usualRows = 10

var (
	rowsOption   = option.Number("--rows", 1, history.MaxRows, text.New("how many rows to show"))
	periodOption = option.Choice("--period", []score.Span{score.Today, score.Yesterday, score.ThisWeek, score.ThisMonth, score.AllTime}, text.New("counts only the games of that time"))
	byOption     = option.Word("--by", "ORDER", text.New("ranks by something other than the score, such as streak or mastery"))
)

// scoresReport has only the leaderboards that somebody is on.
type scoresReport struct {
	Boards []leaderboard `json:"boards"`
}

type leaderboard struct {
	Game    game.Name    `json:"game"`
	Level   score.Level  `json:"level"`
	Period  score.Span   `json:"period"`
	Bots    bool         `json:"bots"`
	Ranking game.Ranking `json:"ranking"`
	By      score.By     `json:"by"`
	Rows    []placeRow   `json:"rows"`
	You     *placeRow    `json:"you"`

	class score.Class
	title text.Message
}

type placeRow struct {
	Rank    int          `json:"rank"`
	Name    string       `json:"name"`
	Time    *int64       `json:"time_ms,omitempty"`
	Average float64      `json:"average_guesses,omitempty"`
	Games   int          `json:"games"`
	ID      score.GameID `json:"id"`
	At      time.Time    `json:"at"`
	// Value is what the row is ranked by, and Figures are those of its game.
	Value   float64            `json:"value"`
	Figures map[string]float64 `json:"figures,omitempty"`

	score, measures text.Message
}

func newPlaceRow(about game.About, order score.Order, place history.Ranked) placeRow {
	row := placeRow{
		Rank: place.Rank, Name: place.Name, Games: place.Games, ID: place.Game, At: place.When(),
		Value: order.Value(place.LeaderboardRow), Figures: byKey(place.Figures), score: wording.Ranked(order, place.LeaderboardRow),
	}
	switch {
	case order.By != score.ByScore:
	case order.Ranking == game.BestTime:
		row.Time, row.measures = &place.Score, wording.Measures(about, place.Figures)
	default:
		row.Average = row.Value
	}
	return row
}

func (r placeRow) line() rankingLine {
	return rankingLine{r.Rank, r.Name, []text.Message{r.score, text.Date(r.At), text.Raw("replay " + string(r.ID)), r.measures}}
}

func (r scoresReport) writeText(w textWriter) {
	if len(r.Boards) == 0 {
		w.line(text.New("There are no scores here yet. Win a standard game with a key and without hints to be the first."))
	}
	for i, board := range r.Boards {
		if i > 0 {
			w.line()
		}
		w.line(board.title)
		writeRanking(w, board.Rows, board.You)
	}
}

func (c *call) scores(ctx context.Context) error {
	rows, span := rowsOption.Or(c.line, usualRows), periodOption.In(c.line)
	by := score.By(strings.ToLower(byOption.Or(c.line, string(score.ByScore))))
	if by != score.ByScore {
		span = cmp.Or(span, score.AllTime)
		if span != score.AllTime {
			return text.Errorf("only the leaderboards by score have periods: leave out --period or --by")
		}
	}
	games, overview := c.Lobby.Catalog.Games(), c.arg(0) == ""
	if !overview {
		g, err := c.game()
		if err != nil {
			return err
		}
		games = []game.Game{g}
	}
	if err := checkOrder(games, by); err != nil {
		return err
	}
	among, err := c.visitor.Groups.Narrow(ctx, groupOption.In(c.line))
	if err != nil {
		return err
	}
	c.visitor.History = c.visitor.History.Among(among)
	r := scoresReport{[]leaderboard{}}
	for _, g := range games {
		levels, err := c.levels(g)
		if err != nil {
			return err
		}
		for _, level := range levels {
			for _, span := range spansToShow(span, level.ID, overview) {
				if err := c.addLeaderboards(ctx, &r, g.About(), level, by, span, rows); err != nil {
					return err
				}
			}
		}
	}
	if csvOption.In(c.line) {
		return r.writeCSV(c.newCSVWriter())
	}
	return c.print(r)
}

// writeCSV has a row for each place on each leaderboard.
func (r scoresReport) writeCSV(w csvWriter) error {
	w.header("game", "level", "period", "by", "class", "rank", "name", "value", "games", "at", "id")
	for _, board := range r.Boards {
		for _, row := range board.Rows {
			w.row(csvText(board.Game), csvText(board.Level), csvText(board.Period), csvText(board.By), csvText(board.class),
				csvInt(row.Rank), csvText(row.Name), csvDecimal(row.Value), csvInt(row.Games), csvText(row.At.Format(time.RFC3339)), csvText(row.ID))
		}
	}
	return w.flush()
}

// checkOrder refuses an order that none of the games has.
func checkOrder(games []game.Game, by score.By) error {
	var known []string
	for _, g := range games {
		for _, order := range score.OrdersOf(g.About()) {
			if order.By == by {
				return nil
			} else if !slices.Contains(known, string(order.By)) {
				known = append(known, string(order.By))
			}
		}
	}
	return text.Errorf("no leaderboard goes by %+.20q: use one of %s", by, strings.Join(known, ", "))
}

// levels returns the level that the words after the game name, or all of a game's.
func (c *call) levels(g game.Game) ([]room.Level, error) {
	levels := c.Lobby.Catalog.Levels(g)
	if c.arg(1) == "" {
		return levels, nil
	}
	want := score.Level(strings.ToLower(c.rest(1)))
	if variant, err := g.Parse(c.args(1)); err == nil {
		want = score.LevelOf(variant.Args())
	}
	var names []string
	for _, level := range levels {
		if level.ID == want {
			return []room.Level{level}, nil
		}
		names = append(names, string(level.ID))
	}
	return nil, text.Errorf("%+.40q has no leaderboard: use %s, or nothing for all", want, strings.Join(names, ", "))
}

func spansToShow(asked score.Span, level score.Level, overview bool) []score.Span {
	switch {
	case asked != "":
		return []score.Span{asked}
	case !overview:
		return []score.Span{score.Today, score.ThisWeek, score.AllTime}
	case level == score.Daily:
		return []score.Span{score.Today}
	}
	return []score.Span{score.AllTime}
}

// addLeaderboards adds that of people and that of bots.
func (c *call) addLeaderboards(ctx context.Context, r *scoresReport, about game.About, level room.Level, by score.By, span score.Span, rows int) error {
	orders := score.OrdersOf(about)
	i := slices.IndexFunc(orders, func(o score.Order) bool { return o.By == by })
	if i < 0 {
		return nil
	}
	for _, class := range []score.Class{score.Solo, score.Bot} {
		found, err := c.visitor.History.ScoresBy(ctx, score.Board{Game: about.Name, Level: level.ID, Class: class}, by, span, rows)
		if err != nil {
			return err
		}
		if len(found.Top) == 0 {
			continue
		}
		board := leaderboard{
			Game: about.Name, Level: level.ID, Period: span, Bots: class == score.Bot, Ranking: about.Ranking, By: by,
			class: class, title: text.New("%s, %s: %s", about.Title, wording.Level(level), spanTitles[span]),
		}
		if by != score.ByScore {
			board.title = text.Join(", ", board.title, wording.Order(orders[i]))
		}
		if board.Bots {
			board.title = text.Join(", ", board.title, text.New("bots"))
		}
		for _, place := range found.Top {
			board.Rows = append(board.Rows, newPlaceRow(about, orders[i], place))
		}
		if found.Own != nil {
			board.You = new(newPlaceRow(about, orders[i], *found.Own))
		}
		r.Boards = append(r.Boards, board)
	}
	return nil
}
