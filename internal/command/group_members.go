package command

import (
	"cmp"
	"context"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/group/roster"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// An additionReport has each name that was read.
type additionReport struct {
	Members []addedRow `json:"members"`
	Added   int        `json:"added"`
	Skipped []string   `json:"skipped"`
	Preview bool       `json:"preview,omitempty"`
}

type addedRow struct {
	Name string `json:"name"`
	New  bool   `json:"new"`
}

func (r additionReport) writeText(w textWriter) {
	for _, line := range r.Skipped {
		w.line(text.New("Read as a heading or note: %s", line))
	}
	for _, row := range r.Members {
		var remark text.Message
		if !row.New {
			remark = text.New("in the group already")
		}
		w.indented(2, text.Raw(row.Name), remark)
	}
	if r.Preview {
		w.line(text.Plural(r.Added, "Without --preview, this adds %d member.", "Without --preview, this adds %d members."))
	} else {
		w.line(wording.Added(r.Added))
	}
}

func (c *call) addMembers(ctx context.Context, o group.Organiser) error {
	file, err := c.listOfNames(ctx)
	if err != nil {
		return err
	}
	list, err := roster.Read(file)
	if err != nil {
		return err
	}
	add := o.Add
	if previewOption.In(c.line) {
		add = o.Preview
	}
	addition, err := add(ctx, list)
	if err != nil {
		return err
	}
	r := additionReport{Added: len(addition.New), Skipped: append([]string{}, addition.Skipped...), Preview: previewOption.In(c.line)}
	for _, name := range addition.Names {
		r.Members = append(r.Members, addedRow{name, slices.Contains(addition.New, name)})
	}
	return c.print(r)
}

// listOfNames returns the name in the command, or else standard input.
func (c *call) listOfNames(ctx context.Context) ([]byte, error) {
	if name := c.typedName(); name != "" {
		if listFile.MatchString(name) {
			return nil, text.Errorf("the arcade cannot open files on your computer: put < before %.40q", name)
		}
		return []byte(name), nil
	}
	if c.client.Terminal != nil {
		return nil, text.Errorf("group add reads names from standard input: leave out -t, and add < FILE")
	}
	upload, stop := c.visitor.Upload(ctx, c.client.In)
	defer stop()
	file, err := io.ReadAll(io.LimitReader(upload, roster.MaxBytes+1))
	return file, cmp.Or(context.Cause(ctx), err)
}

// listFile matches the name of a file, which is easily given without its "<".
var listFile = regexp.MustCompile(`(?i)\.(csv|tsv|txt|xlsx?|ods)$`)

func (c *call) supervise(ctx context.Context, o group.Organiser, m store.Member) error {
	return c.playAt(ctx, func(ctx context.Context) (play.Play, error) { return c.visitor.Supervise(ctx, o, m) })
}

func (c *call) freeName(ctx context.Context, o group.Organiser, m store.Member) error {
	return c.confirm(o.Free(ctx, m), text.New("The name %s is free.", m.Name))
}

func (c *call) renameInGroup(ctx context.Context, o group.Organiser) error {
	to := renameOption.In(c.line)
	if to == "" {
		return text.Errorf("give the new name after --to")
	}
	if c.typedName() == "" {
		return c.confirm(o.Retitle(ctx, to), text.New("Renamed."))
	}
	m, err := o.Member(ctx, c.typedName())
	if err != nil {
		return err
	}
	return c.confirm(o.Rename(ctx, m, to), text.New("Renamed."))
}

func (c *call) removeMember(ctx context.Context, o group.Organiser, m store.Member) error {
	if m.OnRoster && !confirmOption.In(c.line) {
		return text.Errorf("%s To confirm, add --yes", wording.MemberDeletion(m.Name))
	}
	return c.confirm(o.Remove(ctx, m), text.New("Removed."))
}

func (c *call) addOrganiser(ctx context.Context, o group.Organiser) error {
	name, err := o.AddOrganiser(ctx, c.arg(1))
	return c.confirm(err, text.New("%s is now an organiser of %s.", name, o.Group.Title))
}

// A cardsReport prints as cards to cut out, which fit the width of a page.
type cardsReport struct {
	Passes []passReport `json:"passes"`

	title  string
	advice text.Message
}

func (r cardsReport) writeText(w textWriter) {
	cut := text.Raw("8<" + strings.Repeat(" -", 35))
	for _, card := range r.Passes {
		w.line(cut)
		w.line()
		w.indented(2, text.Raw(card.Name+", "+r.title))
		for _, line := range card.lines {
			w.indented(2, line)
		}
		w.line()
	}
	w.line(cut)
	w.line()
	w.line(r.advice)
}

func newCardsReport(g store.Group, advice text.Message, cards ...account.IssuedPass) cardsReport {
	r := cardsReport{title: g.Title, advice: advice}
	for _, card := range cards {
		r.Passes = append(r.Passes, passReport{card.Name, card.Pass, card.Line, wording.Card(card)})
	}
	return r
}

func (c *call) groupPasses(ctx context.Context, o group.Organiser) error {
	if c.typedName() != "" {
		return c.replaceCard(ctx, o)
	}
	cards, err := o.Cards(ctx)
	if err != nil {
		return err
	}
	advice := text.New("Earlier cards still work. To void a lost one: group passes %s NAME", o.Group.Code)
	return c.print(newCardsReport(o.Group, advice, cards...))
}

func (c *call) replaceCard(ctx context.Context, o group.Organiser) error {
	m, err := o.Member(ctx, c.typedName())
	if err != nil {
		return err
	}
	card, err := o.ReplaceCard(ctx, m)
	if err != nil {
		return err
	}
	return c.print(newCardsReport(o.Group, wording.CardReplaced(m.Name), card))
}
