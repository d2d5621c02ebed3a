package store

import (
	"errors"
	"slices"
	"time"

	"example.com/arcade/internal/news"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// This file has the news that follows from one player's game for others.

// tellPodium tells those whom a result has pushed down a podium: that of all time,
// or for a daily that of its day. before and after are its player's rows.
func tellPodium(t tx, player PlayerID, r score.Result, before, after map[score.Period]score.LeaderboardRow) error {
	event := news.Event{Kind: news.PodiumLost, Facts: news.Facts{Game: r.Game, Level: r.Level}, At: r.At}
	period := score.AllTime.Period(r.Day)
	if r.Level == score.Daily {
		period = score.Today.Period(r.Day)
		event.Day = r.Day
		event.Until = r.Day.Add(2).Start() // when its leaderboard is no longer shown
	}
	event.Subject = boardKey(r.Board, period)

	old, wasRanked := before[period]
	if r.Class != score.Solo || after[period] == old || wasRanked && after[period].Order >= old.Order {
		return nil
	}
	top, err := topPlaces(t, event.Subject, score.PodiumPlaces+1, r.At)
	own := slices.IndexFunc(top, func(p Place) bool { return p.Player == player })
	if err != nil || own < 0 {
		return err
	}
	for _, passed := range top[own+1:] {
		if wasRanked && old.Order < passed.Order {
			break // the player was ahead of this one already, and so of the rest
		}
		event.Place = passed.Rank
		if err := postNews(t, passed.Player, player, event); err != nil {
			return err
		}
		// Withdraw the player's own news that this rival had passed them.
		if err := t.exec(`DELETE FROM news WHERE `+oneLine, player, event.Subject, passed.Player); err != nil {
			return err
		}
	}
	return nil
}

// topPlaces returns the first rows of a public leaderboard, with only who and how good.
func topPlaces(t tx, key string, rows int, now time.Time) ([]Place, error) {
	top, err := list(t, func(p *Place) []any { return []any{&p.Player, &p.Order} },
		`SELECT player, sort_order FROM standings
		WHERE board = $1 AND player NOT IN `+bannedPlayers+` ORDER BY sort_order, at, player LIMIT $3`, key, instant(now), rows)
	for i := range top {
		top[i].Rank = i + 1
	}
	return top, err
}

// oneLine finds a line of news by its player, subject and other player.
const oneLine = `player = $1 AND subject = $2 AND other = $3`

// tellChallenged tells the players of a game how another has done on its board.
// Of that player's further tries they hear only of one that beats them.
func tellChallenged(t tx, table *room.Table, now time.Time) error {
	origin, attempt := table.Spec.Origin, table.Attempt()
	if !attempt.Moved {
		return nil
	}
	challenger, err := value[PlayerID](t, `SELECT coalesce(max(player), 0) FROM seats WHERE room = $1`, table.Spec.ID)
	if err != nil {
		return err
	}
	challenged, err := playersOfBoard(t, origin)
	if err != nil {
		return err
	}
	for _, original := range challenged {
		event := news.Event{Kind: news.ChallengePlayed, Subject: string(origin.Game), At: now, Facts: news.Facts{
			Game: table.Spec.Game, Level: original.level, Replay: attempt.Game,
			Beaten: attempt.Solved && (!original.solved || attempt.Score < original.score),
		}}
		told, err := value[bool](t, `SELECT EXISTS (SELECT 1 FROM news WHERE `+oneLine+`)`, original.player, event.Subject, challenger)
		if err != nil {
			return err
		}
		if original.player == challenger || told && !event.Beaten {
			continue
		}
		if err := postNews(t, original.player, challenger, event); err != nil {
			return err
		}
	}
	return nil
}

// A boardResult is how an account did on one board of a finished game.
type boardResult struct {
	player PlayerID
	member room.MemberID
	level  score.Level
	solved bool
	score  int64
}

// playersOfBoard returns the accounts that played one board of a finished game.
func playersOfBoard(t tx, origin room.Origin) ([]boardResult, error) {
	lineup, err := first(t, func(l *room.Lineup) []any { return []any{asJSON(l)} }, `SELECT lineup FROM games WHERE id = $1`, origin.Game)
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	results, err := list(t, func(r *boardResult) []any { return []any{&r.player, &r.member, &r.level, &r.solved, &r.score} },
		`SELECT results.player, member, level, won, score FROM results JOIN games ON games.id = game_id
		JOIN seats ON seats.room = games.room AND seats.player = results.player WHERE game_id = $1`, origin.Game)
	if err != nil || origin.Board >= len(lineup.Entries) || !lineup.Mode.Contest() {
		return results, err
	}
	// In a contest each has a board of their own, and solving it is not winning.
	entry := lineup.Entries[origin.Board]
	results = slices.DeleteFunc(results, func(r boardResult) bool { return r.member != entry.Member })
	for i := range results {
		results[i].solved = entry.Solved
	}
	return results, nil
}
