package lines

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/wording"
)

// textVoice writes whole sentences without layout tricks, for screen readers.
type textVoice struct {
	*session

	inbox inbox
	text  strings.Builder
}

func (v *textVoice) say(format string, args ...any) { fmt.Fprintf(&v.text, format+"\n", args...) }

func (v *textVoice) sayAll(lines []string) {
	for _, line := range lines {
		v.say("%s", line)
	}
}

func (v *textVoice) flush() error {
	if v.text.Len() == 0 {
		return nil
	}
	_, err := io.WriteString(v.Out, v.text.String())
	v.text.Reset()
	return err
}

func (v *textVoice) greet(ctx context.Context, sight lobby.Sight) error {
	v.say("%s. This is play in plain text; for the screen, connect with ssh -t.", v.Seat.Title())
	if v.Visitor.Guest() && sight.You != 0 {
		v.say("%s", lobby.GuestAdvice)
	}
	if code := sight.Spec.Code; sight.Spec.Mode.Shared() {
		v.say("This is the %s room %s. Friends join with: %s", sight.Spec.Mode, code, cmp.Or(v.Visitor.SSHLine("join "+string(code)), "join "+string(code)))
		if secret := v.Seat.RejoinCode(); secret != "" {
			v.say("To get your seat back after a dropped link: join %s --rejoin %s", code, secret)
		}
	} else if sight.You != 0 && !sight.Hidden {
		v.say("Others can watch with: watch %s", code)
	}
	if sight.You == 0 {
		v.say("You are watching. Type help for what you can do, or quit.")
	} else {
		var moves []string
		for _, move := range v.Seat.Rules().Variant.Moves() {
			moves = append(moves, move.Text)
		}
		v.say("Type %s, or help for more.", strings.Join(moves, ", "))
	}
	return v.reply(ctx, sight, answer{board: true})
}

func (v *textVoice) reply(ctx context.Context, sight lobby.Sight, a answer) error {
	newGame := sight.Game != v.seen.Game || sight.Phase == room.Live && v.seen.Phase != room.Live
	newsOfBoard := a.tell == nil && gameChanged(v.seen, sight) && !v.brief
	if !sight.Concealed && (a.board || newGame || newsOfBoard) {
		v.sayAll(v.Seat.Rules().Variant.Show(sight.View))
	}
	if a.tell != nil {
		v.say("%s", a.tell())
	} else if !newGame && sight.Last != nil && sight.Last != v.seen.Last && sight.Owner == v.seen.Owner && sight.You != cmp.Or(sight.Owner, -1) {
		v.say("Last move: %s.", sight.Last)
	}
	v.tellAnswer(a)
	v.tellPlayers(sight, a.board && a.tell == nil)
	if sight.Phase != v.seen.Phase || sight.Game != v.seen.Game {
		v.tellPhase(ctx, sight)
	}
	for _, m := range v.inbox.chat(sight) {
		v.say("%s says: %s", m.Name, m.Text)
	}
	if text := v.inbox.announcement(v.Visitor); text != "" {
		v.say("Announcement: %s", text)
	}
	if sight.Watchers != v.seen.Watchers && sight.You != 0 {
		v.say("Watching now: %d.", sight.Watchers)
	}
	return v.flush()
}

func (v *textVoice) tellAnswer(a answer) {
	v.sayAll(a.lines)
	if a.err != nil {
		v.say("Not done: %v.", wording.Error(a.err))
	}
	if a.advice != nil {
		v.tellOdds(a.advice.Odds)
		v.say("%s", a.advice.Text)
		if a.advice.Move != nil {
			v.say("Hint: %s", a.advice.Move)
		}
	}
	if a.review != nil {
		for _, n := range a.review.Notes {
			v.say("Turn %d: %s", n.Turn+1, n.Text)
		}
		v.say("%s", a.review.Summary.Text)
	}
}

func (v *textVoice) tellOdds(odds [][]float64) {
	if len(odds) > 0 {
		v.say("The chance of a mine in percent, from column 1. A dash is an open cell.")
	}
	for y, row := range odds {
		fmt.Fprintf(&v.text, "row %-3d", y+1)
		for _, chance := range row {
			switch {
			case math.IsNaN(chance):
				v.text.WriteString("   -")
			case chance == 0 || chance == 1:
				fmt.Fprintf(&v.text, "%4.0f", 100*chance)
			default: // 0 and 100 are kept for what is certain
				fmt.Fprintf(&v.text, "%4.0f", min(max(100*chance, 1), 99))
			}
		}
		v.text.WriteByte('\n')
	}
}

// tellPlayers describes the players who have changed, or all of them.
func (v *textVoice) tellPlayers(sight lobby.Sight, all bool) {
	if !sight.Spec.Mode.Shared() && sight.You != 0 {
		return
	}
	var before []string
	for _, p := range v.seen.Players {
		before = append(before, describe(v.seen, p))
		if !slices.ContainsFunc(sight.Players, func(now room.Player) bool { return now.ID == p.ID }) {
			v.say("%s has left.", p.Name)
		}
	}
	for _, p := range sight.Players {
		if line := describe(sight, p); all || !slices.Contains(before, line) {
			v.say("%s", line)
		}
	}
}

func describe(sight lobby.Sight, p room.Player) string {
	facts := []string{"here"}
	if !p.Seated {
		facts[0] = "left"
	} else if slices.Contains(sight.Away, p.ID) {
		facts[0] = "away"
	}
	add := func(holds bool, format string, args ...any) {
		if holds {
			facts = append(facts, fmt.Sprintf(format, args...))
		}
	}
	coop, over := sight.Spec.Mode == room.Coop, sight.Phase == room.Over
	add(p.Host && sight.Spec.Mode.Shared(), "host")
	add(p.Ready, "ready")
	add(p.Place > 0, "place %d", p.Place)
	add(p.Status != "" && (!coop || over), "progress %d of %d", p.Done, p.Total)
	add(coop && over, "moves %d", p.Moves)
	add(coop && p.Finisher, "made the last move")
	add(!coop && p.Status.Ended(), "%s after %s", p.Status, lobby.FormatScore(game.BestTime, p.Elapsed.Milliseconds()))
	return p.Name + ": " + strings.Join(facts, ", ") + "."
}

func (v *textVoice) tellPhase(ctx context.Context, sight lobby.Sight) {
	switch {
	case sight.Phase == room.Gathering && sight.You == 0:
		v.say("The players are getting ready.")
	case sight.Phase == room.Gathering && sight.Spec.Mode == room.Duel:
		v.say("Type code and the code that the other player must find.")
	case sight.Phase == room.Gathering:
		v.say("Type ready. The race starts when at least two are here and all are ready.")
	case sight.Phase == room.Countdown:
		v.say("The race starts in %.0f seconds.", room.CountdownTime.Seconds())
	case sight.Phase == room.Over:
		v.tellEnd(ctx, sight)
	case sight.Concealed:
		v.say("The game is on. You see progress only, so that nothing is given away.")
	case sight.Spec.Mode.Contest():
		v.say("Go!")
	case v.seen.Game != "":
		v.say("A new game has started.")
	}
}

func (v *textVoice) tellEnd(ctx context.Context, sight lobby.Sight) {
	v.say("The game is %s.", status(sight))
	if sight.Outcome == nil {
		return
	}
	v.say("%s", Facts(*sight.Outcome))
	reward := v.inbox.reward(ctx, v.Seat, sight)
	if reward.PersonalBest {
		v.say("That is a personal best.")
	} else if sight.Unranked != "" {
		v.say("Unranked: %s.", sight.Unranked)
	}
	v.sayAll(reward.Share)
	if sight.Spec.Mode == room.Daily {
		v.say("Type review or quit. The replay opens when the day ends: replay %s", sight.Game)
	} else {
		v.say("Type review, new or quit. To see it again later: replay %s", sight.Game)
	}
}

// Facts returns an outcome's facts as a sentence.
func Facts(outcome game.Outcome) string {
	facts := make([]string, len(outcome.Facts))
	for i, fact := range outcome.Facts {
		facts[i] = fact.Label + " " + fact.Text
	}
	return strings.Join(facts, ", ") + "."
}
