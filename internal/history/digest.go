package history

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/news"
	"example.com/arcade/internal/score"
)

// A Digest is what the menu says of the past. Each part comes by an index, so it
// costs the same however many games are stored.
type Digest struct {
	Day   score.Day
	Saved []Saved
	// Latest is the player's last result, or zero.
	Latest  score.Result
	Dailies map[game.Name]DailyState
	// Leaders has the first place of each daily that someone has solved today.
	Leaders map[game.Name]Ranked
	News    []news.Line
}

// Digest returns the player's digest as it stands today.
func (h Reader) Digest(ctx context.Context) (d Digest, err error) {
	d = Digest{Day: score.DayOf(h.Store.Now()), Dailies: map[game.Name]DailyState{}, Leaders: map[game.Name]Ranked{}}
	for _, g := range h.Catalog.Games() {
		if err := h.addDaily(ctx, &d, g); err != nil {
			return d, err
		}
	}
	if h.Player() == 0 {
		return d, nil
	}
	if d.Saved, err = h.Unfinished(ctx); err != nil {
		return d, err
	}
	if d.News, err = h.News(ctx); err != nil {
		return d, err
	}
	latest, err := h.Store.Results(ctx, h.Player(), score.Result{}, 1)
	if len(latest) > 0 {
		d.Latest = latest[0]
	}
	return d, err
}

func (h Reader) addDaily(ctx context.Context, d *Digest, g game.Game) (err error) {
	if !game.Has[game.Daily](g) {
		return nil
	}
	name := g.About().Name
	if d.Dailies[name], err = h.DailyState(ctx, g); err != nil {
		return err
	}
	top, err := h.top(ctx, score.Board{Game: name, Level: score.Daily, Class: score.Solo}, score.Today.Period(d.Day), 1)
	if len(top) > 0 {
		d.Leaders[name] = top[0]
	}
	return err
}

// News returns what has happened that concerns the player, the latest first.
func (h Reader) News(ctx context.Context) ([]news.Line, error) {
	return h.Store.News(ctx, h.Player())
}

// SeeNews notes that the player has been shown some lines, which on their next
// visit are no longer new.
func (h Reader) SeeNews(ctx context.Context, lines []news.Line) error {
	return h.Store.SeeNews(ctx, h.Player(), lines)
}
