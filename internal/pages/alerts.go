package pages

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/match"
	"example.com/arcade/internal/news"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// answerKey opens an invitation or a challenge from any page. No board or text
// field has a use for it.
const answerKey = screen.KeyCtrlO

// An inbox is what has reached the session from other players.
type inbox struct {
	// These are the times of the last invitation, refusal and news that the pages have
	// handled.
	invitation, refusal, news time.Time
	// challenge has come during the visit and has not been looked at, or is nil.
	challenge *news.Line
}

// lookedAt stops offering a challenge that has been opened, by whatever way.
func (in *inbox) lookedAt(id match.ID) {
	if in.challenge != nil && in.challenge.Subject == string(id) {
		in.challenge = nil
	}
}

// forgetAnswered drops a challenge that no longer waits among the player's news.
func (in *inbox) forgetAnswered(lines []news.Line) {
	waits := func(line news.Line) bool { return line.Kind.Waits() && line.Subject == in.challenge.Subject }
	if in.challenge != nil && !slices.ContainsFunc(lines, waits) {
		in.challenge = nil
	}
}

// checkInbox takes in what is new.
func (a *app) checkInbox() {
	user := a.Visitor.Account
	if invitation, offered := user.Invitation(); offered && invitation.At.After(a.inbox.invitation) {
		a.inbox.invitation = invitation.At
		a.notice = ui.Span{} // it would hide the invitation
		a.alert(text.New("an invitation"))
	}
	if refusal := user.Declined(); refusal.At.After(a.inbox.refusal) {
		a.inbox.refusal = refusal.At
		a.notice = ui.Accent.Say(wording.Declined(refusal))
	}
	if at := user.NewsAt(); at.After(a.inbox.news) {
		a.inbox.news = at
		a.background(func(ctx context.Context) func() {
			lines, _ := a.Visitor.History.News(ctx) // the menu will try again
			return func() { a.announceNews(lines) }
		})
	}
}

// announceNews says the latest line, unless it has been seen.
func (a *app) announceNews(lines []news.Line) {
	a.inbox.challenge = nil
	if len(lines) == 0 || !lines[0].Seen.IsZero() && len(a.stack) > 1 {
		return
	}
	if !a.showsMatch(lines[0].Subject) { // whose page says so itself
		a.notice = ui.Good.Say(wording.News(lines[0], a.Visitor.Catalog))
	}
	if lines[0].Kind.Waits() {
		a.inbox.challenge = &lines[0]
		a.alert(text.New("a challenge"))
	}
}

// answerBinding offers [answerKey] while something waits for an answer, and is
// otherwise zero.
func (a *app) answerBinding() ui.Binding {
	binding := ui.Binding{Key: answerKey, Label: text.New("ctrl-o"), Meaning: text.New("answer")}
	if invitation, offered := a.Visitor.Account.Invitation(); offered && !a.answering() {
		a.redrawAt(invitation.Expires())
		return binding
	}
	if a.inbox.challenge != nil {
		return binding
	}
	return ui.Binding{}
}

// openInbox opens what waits for an answer, on top of any page.
func (a *app) openInbox() {
	if invitation, offered := a.Visitor.Account.Invitation(); offered && !a.answering() {
		a.push(a.newAnswer(invitation))
	} else if a.inbox.challenge != nil {
		a.followNews(*a.inbox.challenge)
	}
}

// alert calls a player who may be in another window: it rings the bell, and puts
// the reason in the window's title until they next press a key. The reason must
// hold no player's text, since some terminals can be made to type their title.
func (a *app) alert(reason text.Message) {
	if a.Visitor.Account.Preferences().NoAlerts {
		return
	}
	a.screen.Ring()
	// A VT100 and its like would print a title on the screen.
	untitled := slices.ContainsFunc(a.Client.Terminal.Environ(), func(v string) bool { return strings.HasPrefix(v, "TERM=vt") })
	if !untitled {
		a.screen.SetTitle("Arcade: " + a.look.Say(reason))
	}
}
