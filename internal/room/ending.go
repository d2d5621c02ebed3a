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
	// FirstSeq and LastSeq bound the events that its replay needs without a checkpoint.
	FirstSeq, LastSeq int64
	// Abandoned is set if no board was played to its end.
	Abandoned bool
	// Won is set if any board was won.
	Won bool
	// Results is empty for a game that does not count.
	Results map[MemberID]score.Result
	// Lineup is nil for a game that was played alone.
	Lineup *Lineup
}

// A Lineup is who played a game together, and how they did. It is stored as JSON.
type Lineup struct {
	Mode Mode `json:"mode"`
	// Entries are in order of place.
	Entries []Entry `json:"entries"`
}

// An Entry is one player of a [Lineup].
type Entry struct {
	Member MemberID `json:"member"`
	Name   string   `json:"-"`               // kept beside the log
	Place  int      `json:"place,omitempty"` // in a contest
	Solved bool     `json:"solved,omitempty"`
}

// Lineup returns that of the game, which must be over.
func (t *Table) Lineup() Lineup {
	lineup := Lineup{Mode: t.Spec.Mode}
	for _, p := range t.players(Over) {
		if p.Place > 0 || p.Moves > 0 {
			lineup.Entries = append(lineup.Entries, Entry{p.ID, p.Name, p.Place, p.Status == engine.Won})
		}
	}
	return lineup
}

// Ending describes the game, which must be over.
func (t *Table) Ending() Ending {
	e := Ending{
		Game: t.round.id, FirstSeq: t.Summary().LoadFrom, LastSeq: t.seq,
		Abandoned: true, Results: map[MemberID]score.Result{},
	}
	if t.shared() {
		e.Lineup = new(t.Lineup())
	}
	for i := range t.round.boards {
		b := &t.round.boards[i]
		e.Abandoned = e.Abandoned && b.resigned
		e.Won = e.Won || b.status() == engine.Won
		if !t.counts(b) {
			continue
		}
		for _, id := range t.playersOf(b) {
			e.Results[id] = t.result(b)
		}
	}
	return e
}

// counts reports whether a board that has ended has a result.
func (t *Table) counts(b *board) bool {
	switch {
	case game.Solitary(t.Rules.Variant) || t.mode.repeats:
		return false
	case t.mode.Class == score.Solo && b.abandoned && len(b.shares) == 0:
		return false // it was dealt, and its player never came back to it
	}
	// A board without a move counts only in a mode that gives one attempt.
	return b.played() || !t.mode.Actions.Has(Restart)
}

// atStake reports whether a person has a ranked game under way on a board.
func (t *Table) atStake(b *board) bool {
	underway := b.played() && len(b.shares) > 0 && !b.status().Ended()
	return underway && !b.bot && t.unranked(b) == ""
}

// noteForfeit goes before a hint or a script's first move. These unrank a game, and
// must be no way out of one that is going badly.
func (t *Table) noteForfeit(b *board) {
	if t.atStake(b) {
		lost := *b
		lost.lose(t.Rules)
		b.forfeit = max(lost.outcome.Score, 1)
	}
}

// playersOf returns those for whom a board counts.
func (t *Table) playersOf(b *board) (ids []MemberID) {
	if t.mode.Contest || !t.shared() {
		return []MemberID{cmp.Or(b.owner, t.roster.Host)}
	}
	for _, s := range b.shares {
		ids = append(ids, s.member)
	}
	return ids
}

// Board returns where the current game counts in statistics.
func (t *Table) Board() score.Board {
	class := t.mode.Class
	if class == score.Solo && t.boardOf(t.roster.Host).bot {
		class = score.Bot
	}
	return score.Board{Game: t.Spec.Game, Level: t.Rules.Level, Class: class}
}

func (t *Table) result(b *board) score.Result {
	return score.Result{
		Board: t.Board(), ID: t.round.id, Ranking: t.Rules.About.Ranking,
		Won: t.won(b), Score: b.outcome.Score, Unranked: t.unranked(b), Figures: score.FiguresOf(t.Rules.About.Measures, b.outcome),
		Forfeit: b.forfeit, At: t.at, Day: cmp.Or(t.Spec.Day, score.DayOf(t.at)),
	}
}

// unranked says why a board counts for no leaderboard, or returns "".
func (t *Table) unranked(b *board) (reason score.Unranked) {
	switch {
	case t.mode.repeats:
		return score.KnownBoard
	case t.mode.Class == score.Together:
		return score.PlayedTogether
	case t.Rules.Level == score.Custom || t.Spec.Terms != Terms{}:
		return score.CustomSettings
	case b.assisted:
		return score.WithHelp
	case t.mode.unranked != nil:
		reason = t.mode.unranked(t, b)
	}
	return cmp.Or(reason, score.TooEasy(b.outcome.Unranked.String()))
}

func (t *Table) won(b *board) bool { return b.status() == engine.Won && t.place(b) == 1 }

// countWins adds a finished contest to the running score.
func (t *Table) countWins() {
	for i := range t.round.boards {
		if b := &t.round.boards[i]; t.won(b) {
			t.roster.edit(b.owner).Wins++
		}
	}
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
	return t.mode.tiebreak != nil && t.mode.tiebreak(a, b)
}
