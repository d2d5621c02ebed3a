package lines

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

type result struct {
	Figures      map[string]float64 `json:"figures"`
	Unranked     string             `json:"unranked,omitempty"`
	PersonalBest bool               `json:"personal_best"`
	Streak       int                `json:"streak"`
	Share        []text.Message     `json:"share,omitempty"`
	Place        int                `json:"place,omitempty"`
	PlaceOf      int                `json:"place_of,omitempty"`
	PlaceTodayOf int                `json:"place_today_of,omitempty"`
	PlaceToday   int                `json:"place_today,omitempty"`
	Gap          *int64             `json:"gap_to_best,omitempty"`
	NextDaily    int64              `json:"next_daily_in_ms,omitempty"`
	Challenge    string             `json:"challenge,omitempty"`
}

func (s *session) result(sight play.Sight, r play.Reward) *result {
	return &result{
		Figures: Figures(*sight.Outcome), Unranked: wording.Unranked(sight.Unranked, sight.Outcome).String(),
		PersonalBest: r.PersonalBest, Streak: r.Streak, Share: wording.Share(r, wording.InEmoji),
		Place: r.Place.Rank, PlaceOf: r.Place.Of, PlaceToday: r.PlaceToday.Rank, PlaceTodayOf: r.PlaceToday.Of,
		Gap: r.Gap, Challenge: r.Challenge,
		NextDaily: max(r.Next.Sub(s.Visitor.Now()), 0).Milliseconds(),
	}
}

// A rival is the recorded game of a challenge or a match, at the time of the player's clock.
type rival struct {
	Name   string        `json:"name"`
	Status engine.Status `json:"status"`
	Done   int           `json:"done"`
	Total  int           `json:"total"`
	// Final and Score are how it ended. A match tells that only in its time.
	Final engine.Status `json:"final_status,omitempty"`
	Score *int64        `json:"score,omitempty"`
	// Computer is the level of a rival who is not a person.
	Computer game.Strength `json:"computer,omitempty"`
}

// rival returns nil outside a challenge.
func (s *session) rival(sight play.Sight) *rival {
	r := sight.Rival
	if r == nil {
		return nil
	}
	done, status := r.At(sight.Clock(s.Visitor.Now()))
	return &rival{Name: r.Name, Status: status, Done: done, Total: r.Total, Final: r.Status, Score: &r.Score}
}

func (v *textFormat) tellRival(sight play.Sight) {
	if sight.Match != nil {
		v.tellLane(sight)
	}
	if r := v.rival(sight); r != nil && sight.Phase == room.Live {
		v.say(text.New("By now %s had come to %d of %d, and in the end %s.", r.Name, r.Done, r.Total, wording.RivalsResult(sight.Rival)))
	}
}

// tellReward follows a game's figures.
func (v *textFormat) tellReward(sight play.Sight, r play.Reward) {
	versus := wording.Versus(sight.Rival, sight.View.Status(), *sight.Outcome)
	if standing := text.Join(" ", versus, wording.Figures(wording.Reward(r, v.Visitor.Now()))); !standing.IsZero() {
		v.say(standing)
	}
	v.say(wording.Share(r, wording.InLetters)...)
	if r.Challenge != "" {
		v.say(text.New("Type retry to try this board again. To challenge a friend: %s", r.Challenge))
	} else if r.Origin.Game != "" {
		v.say(text.New("Type retry to try this board again."))
	}
}
