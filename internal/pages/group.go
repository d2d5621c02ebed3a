package pages

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"example.com/arcade/internal/group"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// A groupView is one group as its pages show it. They share it, and it keeps itself up
// to date without holding the pages up.
type groupView struct {
	*app

	code room.Code
	// report is the latest that could be had, and gone says why there is no newer one.
	report  *group.Report
	gone    error
	loading bool
	// followed is when a page last asked for news.
	followed time.Time
}

// staleReport is how long a report that nobody has followed may still be shown.
const staleReport = 5 * time.Second

// follow takes in news.
func (g *groupView) follow() {
	// After a game the last report is too old to act on, so the next is waited for.
	if time.Since(g.followed) > staleReport {
		_ = g.await(func(ctx context.Context) error {
			_, err := g.Visitor.Groups.Follow(ctx, g.code)
			return err // Latest has it too
		})
	}
	g.followed = time.Now()
	report, err := g.Visitor.Groups.Latest(g.code)
	if report != nil || err != nil {
		g.take(report, err)
		return
	}
	if g.loading {
		return
	}
	g.loading = true
	g.background(func(ctx context.Context) func() {
		report, err := g.Visitor.Groups.Follow(ctx, g.code)
		return func() {
			g.loading = false
			g.take(report, err)
		}
	})
}

func (g *groupView) take(report *group.Report, err error) {
	g.gone = err
	if err == nil {
		g.report = report
	}
}

// change does something to the group, shows the result, and reports whether it worked.
func (g *groupView) change(do func(context.Context) error) bool {
	err := g.await(func(ctx context.Context) error {
		err := do(ctx)
		_, _ = g.Visitor.Groups.Follow(ctx, g.code) // so that follow has it at once
		return err
	})
	g.follow()
	return g.ok(err)
}

// organise is [groupView.change] for an organiser.
func (g *groupView) organise(do func(context.Context, group.Organiser) error) bool {
	return g.change(func(ctx context.Context) error {
		o, err := g.Visitor.Groups.Organise(ctx, string(g.code))
		if err != nil {
			return err
		}
		return do(ctx, o)
	})
}

func (g *groupView) role() store.Role { return g.report.Role(g.Visitor.Account.ID()) }

// isOpen also asks for a frame when that changes by itself.
func (g *groupView) isOpen() bool {
	open := g.report.IsOpen(g.Visitor.Now())
	if open {
		g.wakeAt(g.report.OpenUntil)
	}
	return open
}

// A groupPage is a sheet about a group. A play that is started there leads back to it.
type groupPage struct{ *sheetPage }

// newPage returns a page whose content is built while the group can be seen.
func (g *groupView) newPage(title text.Message, width int, build func(*ui.Sheet)) groupPage {
	p := g.newSheet(title, func(s *ui.Sheet) {
		if g.gone != nil && !errors.Is(g.gone, store.ErrUnavailable) {
			s.Card(func() { s.Centred(errorSpan(g.gone)) })
			return
		}
		build(s)
	})
	p.sheet.MaxWidth = width
	p.update = func() {
		g.follow()
		p.title = text.Join(" · ", text.Raw(g.report.Title), title)
	}
	return groupPage{p}
}

// viewGroup loads a group that the visitor has found.
func (a *app) viewGroup(code room.Code) (*groupView, error) {
	report, err := awaitResult(a, func(ctx context.Context) (*group.Report, error) { return a.Visitor.Groups.Follow(ctx, code) })
	return &groupView{app: a, code: code, report: report}, err
}

// openGroup opens the page that the visitor's role in a group calls for.
func (a *app) openGroup(code room.Code) { a.ok(a.tryGroup(code)) }

func (a *app) tryGroup(code room.Code) error {
	g, err := a.viewGroup(code)
	switch {
	case err != nil:
	case g.role().Organises:
		a.push(g.newOverview())
	case g.role().Plays:
		a.push(g.newHome())
	default:
		a.push(g.newDoor())
	}
	return err
}

// openFirstGroup opens the group that the session came for. A pupil always starts in theirs.
func (a *app) openFirstGroup() error {
	code := cmp.Or(a.Group, a.Visitor.Account.Roster())
	switch {
	case code == "":
		return nil
	case !a.Projector:
		return a.tryGroup(code)
	}
	g, err := a.viewGroup(code)
	if err == nil {
		a.push(groupProjector{g})
	}
	return err
}

// pageBehindPlay returns the index of the page that a play leads back to: the last of a group's
// that lie on the menu, or else the menu.
func (a *app) pageBehindPlay() (index int) {
	for i, p := range a.stack {
		if _, isPlay := p.(starter); isPlay {
			break
		}
		if isGroupPage(p) {
			index = i
		}
	}
	return index
}

// joinOrOpen opens the page of a group's code, and otherwise joins.
func (a *app) joinOrOpen(code string) {
	m, _ := load(a, func(ctx context.Context) (store.Membership, error) {
		m, _, err := a.Visitor.Groups.Peek(ctx, code)
		return m, err
	})
	if m.Code != "" {
		a.openGroup(m.Code)
	} else {
		a.join(code)
	}
}

// buildInColumns adds items down as many columns as fit, so that a class is in sight at once.
func buildInColumns[T any](s *ui.Sheet, items []T, least int, build func(T)) {
	const gap = 2
	across := max(min((s.Width()+gap)/(least+gap), len(items)), 1)
	columns := slices.Collect(slices.Chunk(items, max(divideUp(len(items), across), 1)))
	s.Columns(across, least, func(i int) {
		if i < len(columns) {
			for _, item := range columns[i] {
				build(item)
			}
		}
	})
}

// widestName returns the columns that the longest name of some members takes.
func widestName(rows []*group.Row) (width int) {
	for _, row := range rows {
		width = max(width, screen.Width(row.Name))
	}
	return width
}
