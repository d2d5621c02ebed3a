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
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

// textFormat writes whole sentences without layout tricks, for screen readers.
type textFormat struct {
	*session

	unsent strings.Builder
}

// say writes each message as a line.
func (v *textFormat) say(lines ...text.Message) {
	for _, line := range lines {
		v.unsent.WriteString(v.Language.Say(line) + "\n")
	}
}

func (v *textFormat) flush() error {
	if v.unsent.Len() == 0 {
		return nil
	}
	_, err := io.WriteString(v.Out, v.unsent.String())
	v.unsent.Reset()
	return err
}

func (v *textFormat) greet(ctx context.Context, sight play.Sight) error {
	if sight.Lesson != nil { // which greets whenever one begins
		return v.reply(ctx, sight, answer{})
	}
	v.say(introduction(sight))
	if v.Visitor.Guest() && sight.You != 0 {
		v.say(wording.GuestAdvice())
	}
	switch code := sight.Spec.Code; {
	case sight.Tournament != nil:
		v.greetTournament(sight)
	case sight.Spec.Mode.Shared():
		v.say(text.New("This is the %s room %s. Friends join with: %s", wording.ModeWord(sight.Spec.Mode), code, v.Visitor.JoinLine(code)))
		if sight.Rejoin != "" {
			v.say(text.New("To get your seat back after a dropped link: join %s --rejoin %s", code, sight.Rejoin))
		}
	case sight.You != 0 && !sight.Hidden:
		v.say(text.New("Others can watch with: watch %s", code))
	}
	v.tellName(sight)
	v.tellHowToPlay(sight)
	return v.reply(ctx, sight, answer{board: true})
}

func (v *textFormat) tellHowToPlay(sight play.Sight) {
	if terms := wording.Terms(sight.Spec.Terms, sight.Rules.Variant); !terms.IsZero() {
		v.say(terms)
	}
	if sight.You == 0 {
		v.say(text.New("You are watching. Type help for what you can do, or quit."))
		if sight.May.Has(room.Sit) {
			v.say(text.New("A seat is free: type join to play."))
		}
		return
	}
	v.say(text.New("Type %s, or help for more.", usages(sight)))
}

func introduction(sight play.Sight) text.Message {
	return text.New("%s. This is play in plain text; for the screen, connect with ssh -t.", wording.Playing(&sight))
}

// usages lists the moves of a sight's game.
func usages(sight play.Sight) string {
	var moves []string
	for _, move := range sight.Rules.Variant.Moves() {
		moves = append(moves, move.Text)
	}
	return strings.Join(moves, ", ")
}

// tellChange says what is played now, if that is news. A challenge is the same game.
func (v *textFormat) tellChange(sight play.Sight) {
	if v.seen.Game != "" && sight.Supervised == nil && sight.Spec.Origin.Game == "" && (sight.Spec.Setup != v.seen.Spec.Setup || (sight.You == 0) != (v.seen.You == 0)) {
		v.say(text.New("This room now plays %s: %s.", wording.Playing(&sight), wording.ModeName(sight.Spec.Mode)))
		v.tellHowToPlay(sight)
	}
}

func (v *textFormat) reply(ctx context.Context, sight play.Sight, a answer) error {
	if sight.Lesson != nil {
		v.tellLesson(ctx, sight, a)
	} else {
		v.tellGame(ctx, sight, a)
	}
	v.tellNews(sight)
	return v.flush()
}

func (v *textFormat) tellGame(ctx context.Context, sight play.Sight, a answer) {
	asked := a.board && a.Tell == nil
	if memberNote(sight) != memberNote(v.seen) {
		v.say(wording.Supervised(sight.Supervised))
	}
	v.tellChange(sight)
	newGame := sight.Game != v.seen.Game || sight.Phase == room.Live && v.seen.Phase != room.Live
	newsOfBoard := a.Tell == nil && gameChanged(v.seen, sight) && !v.brief && (sight.Tournament == nil || sight.Seq != v.seen.Seq)
	shown := !sight.Concealed && (a.board || newGame || newsOfBoard)
	if shown {
		v.say(sight.Rules.Variant.Show(sight.View)...)
	}
	if a.Tell != nil {
		v.sayOnce(append([]text.Message{penaltyVerdict(a.Penalty, sight)}, a.Tell()...)...)
	} else if !newGame && sight.Last != nil && sight.Last != v.seen.Last && sight.Owner == v.seen.Owner && sight.You != cmp.Or(sight.Owner, -1) {
		v.say(text.New("Last move: %s.", sight.Last))
	}
	if shown {
		v.tellRival(sight)
	}
	v.tellAnswer(a)
	v.tellPlayers(sight, asked)
	switch {
	case sight.Tournament != nil:
		v.tellTournament(sight, asked)
	case sight.Match != nil:
		v.tellMatch(sight, asked)
	case sight.Phase != v.seen.Phase || sight.Game != v.seen.Game || sight.You != v.seen.You:
		v.tellPhase(ctx, sight)
		if sight.OffersPass {
			v.say(text.New("To keep this win and save your next games, type: pass"))
		}
	}
	if asked && sight.Phase == room.Live && !sight.Deadline.IsZero() {
		v.say(text.Sentence(wording.TimeLeft(sight.Deadline.Sub(v.Visitor.Now()))))
	}
}

// tellNews tells what is new around the game.
func (v *textFormat) tellNews(sight play.Sight) {
	for _, m := range v.memory.chat(sight) {
		v.say(text.New("%s says: %s", m.Name, m.Text))
	}
	if announced := v.memory.announcement(v.Visitor); announced != "" {
		v.say(text.New("Announcement: %s", announced))
	}
	if i := v.memory.invitation(v.Visitor.Account); i != nil {
		v.say(text.Join(" ", wording.Invitation(*i), text.New("Type accept or decline.")))
	}
	if refusal := v.memory.refusal(v.Visitor.Account); refusal.By != "" {
		v.say(wording.Declined(refusal))
	}
	if sight.Watchers != v.seen.Watchers && sight.You != 0 {
		v.say(text.New("Watching now: %d.", sight.Watchers))
	}
}

// sayOnce says, on one line, the sentences with which no line of this reply has ended.
func (v *textFormat) sayOnce(sentences ...text.Message) {
	sentences = slices.DeleteFunc(sentences, func(sentence text.Message) bool {
		return sentence.IsZero() || strings.Contains(v.unsent.String(), v.Language.Say(sentence)+"\n")
	})
	if len(sentences) > 0 {
		v.say(text.Join(" ", sentences...))
	}
}

func (v *textFormat) tellAnswer(a answer) {
	v.say(a.Notes...)
	v.say(a.part...)
	if a.Pass.Pass != "" {
		v.say(wording.Pass(a.Pass)...)
	}
	if a.unchanged {
		v.say(text.New("Nothing has changed."))
	}
	if a.err != nil {
		v.say(text.New("Not done: %s.", text.Of(a.err)))
	}
	if a.Advice != nil {
		v.tellOdds(a.Advice.Odds)
		v.say(a.Advice.Text)
		if a.Advice.Move != nil {
			v.say(text.New("Hint: %s", a.Advice.Move))
		}
	}
	if a.Review != nil {
		for _, n := range a.Review.Notes {
			v.say(text.New("Turn %d: %s", n.Turn+1, n.Text))
		}
		v.sayOnce(a.Review.Summary.Text)
	}
}

func (v *textFormat) tellOdds(odds [][]float64) {
	if len(odds) > 0 {
		v.say(text.New("The chance of a mine in percent, from column 1. A dash is an open cell."))
	}
	for y, row := range odds {
		v.unsent.WriteString(v.Language.Say(text.New("row %-3d", y+1)))
		for _, chance := range row {
			switch {
			case math.IsNaN(chance):
				v.unsent.WriteString("   -")
			case chance == 0 || chance == 1:
				fmt.Fprintf(&v.unsent, "%4.0f", 100*chance)
			default: // 0 and 100 are kept for what is certain
				fmt.Fprintf(&v.unsent, "%4.0f", min(max(100*chance, 1), 99))
			}
		}
		v.unsent.WriteByte('\n')
	}
}

// tellPlayers describes the players who have changed, or all of them.
func (v *textFormat) tellPlayers(sight play.Sight, all bool) {
	if !sight.Spec.Mode.Shared() && sight.You != 0 {
		return
	}
	var before []string
	for _, p := range v.seen.Players {
		before = append(before, describe(v.seen, p).String())
		if !slices.ContainsFunc(sight.Players, func(now room.Player) bool { return now.ID == p.ID }) {
			v.say(text.New("%s has left.", p.Name))
		}
	}
	for _, p := range sight.Players {
		if line := describe(sight, p); all || !slices.Contains(before, line.String()) {
			v.say(line)
		}
	}
}

func describe(sight play.Sight, p room.Player) text.Message {
	facts := []text.Message{text.New("here")}
	if !p.Seated {
		facts[0] = text.New("left")
	} else if slices.Contains(sight.Away, p.ID) {
		facts[0] = text.New("away")
	}
	add := func(holds bool, fact text.Message) {
		if holds {
			facts = append(facts, fact)
		}
	}
	coop, over := sight.Spec.Mode.Shared() && !sight.Spec.Mode.Contest(), sight.Phase == room.Over
	add(p.Host && sight.Spec.Mode.Shared(), text.New("host"))
	add(p.Ready, text.New("ready"))
	add(p.Place > 0, text.New("place %d", p.Place))
	add(p.Status != "" && (!coop || over), text.New("progress %d of %d", p.Done, p.Total))
	add(p.Penalty > 0, text.New("penalty %s", wording.Duration(p.Penalty)))
	add(p.OutOfTime, text.New("out of time"))
	add(coop && over, text.New("moves %d", p.Moves))
	add(coop && p.Finisher, text.New("made the last move"))
	add(!coop && p.Status.Ended(), text.New("%s after %s", game.StatusName(p.Status), wording.Score(game.BestTime, p.Elapsed.Milliseconds())))
	add(over && sight.RoundTrip(p.ID) > 0, wording.RoundTrip(sight.RoundTrip(p.ID)))
	return text.New("%s: %s.", p.Name, text.Join(", ", facts...))
}

func (v *textFormat) tellPhase(ctx context.Context, sight play.Sight) {
	switch {
	case sight.Phase == room.Gathering && sight.You == 0:
		v.say(text.New("The players are getting ready."))
	case sight.Phase == room.Gathering && sight.May.Has(room.SetCode):
		v.say(text.New("Type code and the code that the other player must find."))
	case sight.Phase == room.Gathering:
		v.say(text.New("Type ready. The race starts when at least two are here and all are ready."))
	case sight.Phase == room.Countdown:
		v.say(text.New("The race starts in %.0f seconds.", math.Ceil(sight.Starts.Sub(v.Visitor.Now()).Seconds())))
	case sight.Phase == room.Over:
		v.tellEnd(ctx, sight)
	case sight.Concealed:
		v.say(text.New("The game is on. You see progress only, so that nothing is given away."))
	case sight.Spec.Mode.Contest():
		v.say(text.New("Go!"))
	case v.seen.Game != "":
		v.say(text.New("A new game has started."))
	}
}

func (v *textFormat) tellEnd(ctx context.Context, sight play.Sight) {
	if place := sight.Player(sight.You).Place; place > 1 && status(sight) == engine.Won {
		v.say(text.New("You solved it, and took place %d.", place))
	} else {
		v.sayOnce(text.New("The game is %s.", game.StatusName(status(sight))))
	}
	if scores := wording.RunningScore(sight.Players); sight.Spec.Mode.Contest() && !scores.IsZero() {
		v.say(scores)
	}
	if sight.Outcome == nil {
		return
	}
	v.say(Facts(*sight.Outcome))
	reward := v.memory.reward(ctx, v.Visitor.Seat(), sight)
	if reward.PersonalBest {
		v.say(text.New("That is a personal best."))
	} else if sight.Unranked != "" {
		v.say(text.New("Unranked: %s.", wording.Unranked(sight.Unranked, sight.Outcome)))
	}
	v.tellReward(sight, reward)
	review := reviewLine(sight)
	switch {
	case !sight.Replayable:
		v.say(text.New("%s The replay opens when the day ends: replay %s", offerLines(review), sight.Game))
	case sight.May.Has(room.Ready):
		v.say(text.New("%s To see it again later: replay %s", offerLines(text.New("ready for a rematch"), review), sight.Game))
	default:
		v.say(text.New("%s To see it again later: replay %s", offerLines(review, text.Raw("new")), sight.Game))
	}
}

// reviewLine is the line that asks for a review, and is zero for a game that has none.
func reviewLine(sight play.Sight) text.Message {
	if !game.Is[game.Reviewer](sight.Rules.Variant) {
		return text.Message{}
	}
	return text.Raw("review")
}

// offerLines says what can be typed next. Empty lines are left out.
func offerLines(lines ...text.Message) text.Message {
	if list := text.Join(", ", lines...); !list.IsZero() {
		return text.New("Type %s or quit.", list)
	}
	return text.New("Type quit.")
}

// Facts returns an outcome's facts as a sentence.
func Facts(outcome game.Outcome) text.Message {
	var facts []text.Message
	for _, fact := range outcome.Facts {
		if !fact.Detail.IsZero() {
			facts = append(facts, text.New("%s %s (%s)", fact.Label, fact.Text, fact.Detail))
		} else if !fact.Label.IsZero() {
			facts = append(facts, text.New("%s %s", fact.Label, fact.Text))
		}
	}
	return text.New("%s.", text.Join(", ", facts...))
}
