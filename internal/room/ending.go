package room

import (
	"cmp"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/pkg/engine"
)

// An Ending is a finished game, for the store to index and to score.
type Ending struct {
	Game score.GameID
	// FirstSeq and LastSeq bound the events that its replay needs.
	FirstSeq, LastSeq int64
	// Abandoned is set if no board was played to its end.
	Abandoned bool
	// Won is set if any board was won.
	Won bool
	// Results is empty for a game that does not count.
	Results map[MemberID]score.Result
}

// ending describes the game that has just ended.
func (t *Table) ending() Ending {
	e := Ending{
		Game: t.round.id, FirstSeq: t.Summary().LoadFrom, LastSeq: t.seq,
		Abandoned: true, Results: map[MemberID]score.Result{},
	}
	for i := range t.round.boards {
		b := &t.round.boards[i]
		e.Abandoned = e.Abandoned && b.resigned
		e.Won = e.Won || b.status() == engine.Won
		// An untouched board costs nothing, unless it was the day's one attempt.
		if game.Solitary(t.Rules.Variant) || !b.played() && t.Spec.Mode != Daily {
			continue
		}
		result := t.result(b)
		if t.Spec.Mode != Coop {
			e.Results[cmp.Or(b.owner, t.host)] = result
			continue
		}
		for _, s := range b.shares {
			e.Results[s.member] = result
		}
	}
	return e
}

// Board returns where the current game counts in statistics.
func (t *Table) Board() score.Board {
	class := score.Solo
	if t.Spec.Mode.Shared() {
		class = score.Together
	} else if t.boardOf(t.host).bot {
		class = score.Bot
	}
	return score.Board{Game: t.Spec.Game, Level: t.Rules.Level, Class: class}
}

func (t *Table) result(b *board) score.Result {
	return score.Result{
		Board: t.Board(), ID: t.round.id, Ranking: t.Rules.About.Ranking,
		Won: b.status() == engine.Won && t.place(b) == 1, Score: b.outcome.Score, Unranked: t.unranked(b),
		At: t.at, Day: cmp.Or(t.Spec.Day, score.DayOf(t.at)),
	}
}

// unranked says why a board counts for no leaderboard, or returns "".
func (t *Table) unranked(b *board) string {
	switch {
	case t.Spec.Mode.Shared():
		return "played together"
	case t.Rules.Level == score.Custom:
		return "custom settings"
	case b.assisted:
		return "played with help"
	case t.Spec.Mode == Daily && score.DayOf(b.started.Add(b.elapsed)) > t.Spec.Day:
		return "finished after the day" // by then the replays of others are open
	}
	return b.outcome.Unranked.String()
}

// place returns a board's rank from 1 among those of a finished game. Equal
// boards share a place.
func (t *Table) place(b *board) int {
	place := 1
	for i := range t.round.boards {
		if t.beats(&t.round.boards[i], b) {
			place++
		}
	}
	return place
}

func (t *Table) beats(a, b *board) bool {
	aWon, bWon := a.status() == engine.Won, b.status() == engine.Won
	switch {
	case aWon != bWon:
		return aWon
	case !aWon:
		return t.Rules.About.Ranking == game.BestTime && a.progress() > b.progress()
	case a.outcome.Score != b.outcome.Score:
		return a.outcome.Score < b.outcome.Score
	}
	return t.Spec.Mode == Race && a.elapsed < b.elapsed
}
