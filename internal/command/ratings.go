package command

import (
	"context"
	"math"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/rating"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// maxRatings is the longest list of ratings, which takes about 1 MB.
const maxRatings = 10_000

var (
	botsOption       = option.Switch("--bots", text.New("lists the programs that play through --json, which are rated among themselves"))
	ratingRowsOption = option.Number("--rows", 1, maxRatings, text.New("how many rows to show"))
)

type ratingsReport struct {
	Game    game.Name   `json:"game"`
	Bots    bool        `json:"bots"`
	Ratings []ratingRow `json:"ratings"`
	You     *ratingRow  `json:"you"`

	title text.Message
}

type ratingRow struct {
	Rank int    `json:"rank"`
	Name string `json:"name"`
	ratingFields
}

type ratingFields struct {
	Rating      int  `json:"rating"`
	Deviation   int  `json:"deviation"`
	Games       int  `json:"games"`
	Provisional bool `json:"provisional"`

	shown string
}

func newRatingFields(r rating.Rating) ratingFields {
	return ratingFields{r.Points(), int(math.Round(r.Deviation)), r.Games, r.Provisional(), r.String()}
}

func newRatingRow(r store.Rated) ratingRow {
	return ratingRow{r.Rank, r.Name, newRatingFields(r.Rating)}
}

func (r ratingRow) line() rankingLine {
	return rankingLine{r.Rank, r.Name, []text.Message{text.Raw(r.shown), text.Plural(r.Games, "after %d match", "after %d matches")}}
}

func (r ratingsReport) writeText(w textWriter) {
	if len(r.Ratings) == 0 {
		w.line(text.New("Nobody has a rated match yet."))
		return
	}
	w.line(r.title)
	writeRanking(w, r.Ratings, r.You)
	w.line(text.New("A rating with ? is still provisional."))
}

func (c *call) ratings(ctx context.Context) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	about := g.About()
	r := ratingsReport{Game: about.Name, Bots: botsOption.In(c.line)}
	r.title = text.Join(": ", about.Title, text.New("Ratings"))
	ladder := store.Ladder{Game: about.Name, Class: score.Solo}
	if r.Bots {
		ladder.Class = score.Bot
		r.title = text.Join(", ", r.title, text.New("bots"))
	}

	among, err := c.visitor.Groups.Narrow(ctx, groupOption.In(c.line))
	if err != nil {
		return err
	}
	found, err := c.visitor.History.Among(among).Ratings(ctx, ladder, ratingRowsOption.Or(c.line, maxRatings))
	if err != nil {
		return err
	}
	r.Ratings = rowsOf(found.Top, newRatingRow)
	if found.Own != nil {
		r.You = new(newRatingRow(*found.Own))
	}
	return c.print(r)
}

// ratingStats is the part of a game's statistics that rated matches make.
type ratingStats struct {
	ratingFields

	History []pastRating `json:"history"`
}

type pastRating struct {
	At     time.Time `json:"at"`
	Rating int       `json:"rating"`
}

// newRatingStats returns nil for a player without a rated match.
func newRatingStats(r rating.Rating, past []store.PastRating) *ratingStats {
	if r.Games == 0 {
		return nil
	}
	history := rowsOf(past, func(p store.PastRating) pastRating { return pastRating{p.At, p.Points} })
	return &ratingStats{newRatingFields(r), history}
}

func (s *ratingStats) write(w textWriter) {
	if s != nil {
		matches := text.Plural(s.Games, "after %d match", "after %d matches")
		w.indented(2, text.New("%s: %s", text.New("Rating"), text.Join(" ", text.Raw(s.shown), matches)))
	}
}
