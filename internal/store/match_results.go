package store

import (
	"errors"
	"time"

	"example.com/arcade/internal/match"
	"example.com/arcade/internal/news"
	"example.com/arcade/internal/rating"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// finishMatchGame goes with the commit that ends one of a match's games. The game's
// result is held back until the match is decided, since statistics are public and
// would tell the second player what awaits them.
func finishMatchGame(t tx, id match.ID, c room.Commit) error {
	now, result := c.Events[0].At, match.ResultOf(c.After.Attempt())
	m, err := lockMatch(t, id, now)
	if errors.Is(err, match.ErrUnknown) {
		return nil // it was called off meanwhile
	}
	if err != nil {
		return err
	}
	side := m.SideIn(c.After.Spec.ID)
	if !m.Sides[side].Playing() {
		return nil // its player's account was deleted a moment ago, which forfeited it
	}
	return endSide(t, m, side, result, new(c.Ending.Results[c.After.Host()]), now)
}

// endSide stores the result of a game under way, and decides the match if it was
// the second to end. Since a side ends once, so does the match.
func endSide(t tx, m match.Match, side int, result match.Result, held *score.Result, now time.Time) error {
	m.Sides[side].Result = &result
	err := t.exec(`UPDATE match_sides SET result = $3, held = $4 WHERE match_id = $1 AND side = $2`, m.ID, side, asJSON(&result), asJSON(&held))
	if err != nil {
		return err
	}
	if side == 0 && m.Outpaced() {
		if err := t.exec(`UPDATE matches SET outpaced = TRUE WHERE id = $1`, m.ID); err != nil {
			return err
		}
		if err := noteComputerWin(t, m.ID); err != nil {
			return err
		}
	}
	if !m.Decided() {
		return nil
	}
	return decideMatch(t, m, side, now)
}

// decideMatch rates both players, tells the one who did not end it, and opens the puzzle.
func decideMatch(t tx, m match.Match, ender int, now time.Time) error {
	for side := range m.Sides {
		m.Sides[side].Status = match.Judge(*m.Sides[side].Result, *m.Sides[1-side].Result)
	}
	if err := rateMatch(t, &m, now); err != nil {
		return err
	}
	for side := range m.Sides {
		if err := decideSide(t, m, side, now); err != nil {
			return err
		}
	}
	// A player whose time ran out is most likely not there to see it.
	for side := range m.Sides {
		if side == ender && m.Sides[side].Result.Forfeit != match.OutOfTime || m.Kind == match.Computer {
			continue
		}
		if err := postResult(t, m, side, now); err != nil {
			return err
		}
	}
	return openPuzzle(t, m.ID.Puzzle(), now)
}

// rateMatch leaves a match unrated if one of its accounts has been deleted.
func rateMatch(t tx, m *match.Match, now time.Time) error {
	if !m.Rated {
		return nil
	}
	players := [2]PlayerID{PlayerID(m.Sides[0].Player), PlayerID(m.Sides[1].Player)}
	changes, err := ratePair(t, Ladder{Game: m.Setup.Game, Class: m.Class}, players, m.Sides[0].Status.Outcome(), now)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	m.Sides[0].Change, m.Sides[1].Change = &changes[0], &changes[1]
	return err
}

// decideSide stores how a side fared, and lets its game count in statistics.
func decideSide(t tx, m match.Match, side int, now time.Time) error {
	s := m.Sides[side]
	held, err := first(t, func(r **score.Result) []any { return []any{asJSON(r)} },
		`SELECT held FROM match_sides WHERE match_id = $1 AND side = $2`, m.ID, side)
	if err != nil {
		return err
	}
	err = t.exec(`UPDATE match_sides SET status = $3, rating = $4, at = $5, held = 'null' WHERE match_id = $1 AND side = $2`,
		m.ID, side, s.Status, asJSON[*rating.Change](&s.Change), instant(now))
	if err != nil || held == nil || s.Player == 0 {
		return err
	}
	held.At, held.Day = now, score.DayOf(now)
	held.Won = held.Won && s.Status != match.Lost // as in a race, only first place is a win
	err = addResult(t, PlayerID(s.Player), *held)
	if errors.Is(err, ErrNotFound) {
		return nil // the account was deleted a moment ago
	}
	return err
}

var resultNews = map[match.Status]news.Kind{match.Won: news.MatchWon, match.Lost: news.MatchLost, match.Drawn: news.MatchDrawn}

func postResult(t tx, m match.Match, side int, now time.Time) error {
	s := m.Sides[side]
	event := news.Event{Kind: resultNews[s.Status], Subject: string(m.ID), Facts: news.Facts{Game: m.Setup.Game}, At: now}
	if s.Change != nil {
		event.Rating, event.Change = s.Change.After.Points(), s.Change.Points()
	}
	return postNews(t, PlayerID(s.Player), PlayerID(m.Sides[1-side].Player), event)
}

// leaveMatches goes before the deletion of an account. Its matches that nobody has
// taken are called off, and a game of its own that is under way is given up.
func leaveMatches(t tx, player PlayerID, now time.Time) error {
	undecided, err := undecidedMatches(t, player, everyMatch)
	if err != nil {
		return err
	}
	for _, listed := range undecided {
		if err := leaveMatch(t, listed.ID, player, now); err != nil && !errors.Is(err, match.ErrUnknown) {
			return err
		}
	}
	return t.execAll([]string{
		`UPDATE matches SET expires_at = 0 WHERE id IN (SELECT match_id FROM match_sides own WHERE player = $1
			AND NOT EXISTS (SELECT 1 FROM match_sides WHERE match_id = own.match_id AND player <> $1))`,
		`UPDATE match_sides SET player = NULL, held = 'null' WHERE player = $1`,
	}, player)
}

func leaveMatch(t tx, id match.ID, player PlayerID, now time.Time) error {
	m, err := lockMatch(t, id, everyMatch)
	if err != nil {
		return err
	}
	side := m.SideOf(int64(player))
	switch {
	case !m.Taken():
		return callOff(t, m, news.MatchDeclined, now)
	case m.Sides[side].Playing():
		return endSide(t, m, side, match.Result{Forfeit: match.GaveUp}, nil, now)
	}
	return nil
}

// mergeMatches gives into the matches of from. Those between the two that are not
// decided are called off, since nobody plays against themselves.
func mergeMatches(t tx, into, from PlayerID, now time.Time) error {
	between, err := list(t, self[match.ID], `SELECT match_id FROM match_sides WHERE player IN ($1, $2) AND status = $3
		GROUP BY match_id HAVING count(*) = 2`, into, from, match.Waiting)
	if err != nil {
		return err
	}
	for _, id := range between {
		if err := dropMatch(t, id, now); err != nil {
			return err
		}
	}
	return t.exec(`UPDATE match_sides SET player = $1 WHERE player = $2`, into, from)
}

// adoptMatch gives an account the match that a guest played in a room, if any.
func adoptMatch(t tx, played room.ID, player PlayerID) error {
	id, found, err := matchIn(t, played)
	if err != nil || !found {
		return err
	}
	if err := t.exec(`UPDATE matches SET expires_at = NULL, version = version + 1 WHERE id = $1 AND kind = $2`, id, match.Computer); err != nil {
		return err
	}
	err = t.exec(`UPDATE match_sides SET player = $3 WHERE match_id = $1 AND room = $2 AND player IS NULL`, id, played, player)
	if err != nil {
		return err
	}
	return noteComputerWin(t, id)
}
