package command

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

type openRoomsReport struct {
	Rooms []openRoomRow `json:"rooms"`
}

type openRoomRow struct {
	Code   room.Code    `json:"code"`
	Mode   room.Mode    `json:"mode"`
	Title  text.Message `json:"title"`
	Listed bool         `json:"listed"`
	Here   []string     `json:"here"`
	// Name and Organiser are a tournament's.
	Name      string `json:"name,omitempty"`
	Organiser string `json:"organiser,omitempty"`
}

func newOpenRoomRow(r account.OpenRoom) openRoomRow {
	row := openRoomRow{Code: r.Spec.Code, Mode: r.Spec.Mode, Title: wording.Title(r.Title), Listed: r.Spec.Listed, Here: append([]string{}, r.Here...)}
	if t := r.Tournament; t != nil {
		row.Name, row.Organiser = t.Title, t.OrganiserName
	}
	return row
}

// played says what is played, and for a tournament what it is called and by whom.
func (r openRoomRow) played() string {
	if r.Organiser == "" {
		return r.Title.String()
	}
	return fmt.Sprintf("%s: %q by %s", r.Title, r.Name, r.Organiser)
}

func nameList(names []string) string { return cmp.Or(strings.Join(names, ", "), "nobody") }

func (r openRoomsReport) writeText(w textWriter) {
	fmt.Fprintln(w, "CODE\tMODE\tGAME\tLISTED\tHERE")
	for _, row := range r.Rooms {
		listed := "no"
		if row.Listed {
			listed = "yes"
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", row.Code, row.Mode, row.played(), listed, nameList(row.Here))
	}
}

func (c *call) openRooms(ctx context.Context) error {
	rooms, err := c.powers.Rooms(ctx)
	if err != nil {
		return err
	}
	return c.print(openRoomsReport{rowsOf(rooms, newOpenRoomRow)})
}

type openRoomReport struct {
	openRoomRow

	Players []string  `json:"players"`
	Chat    []chatRow `json:"chat"`
}

type chatRow struct {
	Number int64     `json:"number"`
	At     time.Time `json:"at"`
	From   string    `json:"from"`
	Text   string    `json:"text"`
}

func (r openRoomReport) writeText(w textWriter) {
	fmt.Fprintf(w, "%s: %s, %s\nPlayers: %s\nHere: %s\n", r.Code, r.played(), r.Mode, nameList(r.Players), nameList(r.Here))
	if len(r.Chat) > 0 {
		fmt.Fprintln(w, "\nNUMBER\tAT\tFROM\tTEXT")
	}
	for _, m := range r.Chat {
		fmt.Fprintf(w, "%d\t%s\t%s\t%s\n", m.Number, text.Time(m.At), m.From, m.Text)
	}
}

func (c *call) openRoom(ctx context.Context) error {
	open, sight, err := c.powers.Room(ctx, c.rest(0))
	if err != nil {
		return err
	}
	r := openRoomReport{newOpenRoomRow(open), []string{}, []chatRow{}}
	for _, p := range sight.Players {
		r.Players = append(r.Players, p.Name)
	}
	for _, m := range sight.Chat {
		r.Chat = append(r.Chat, chatRow{m.Seq, m.At.UTC(), m.Name, m.Text})
	}
	return c.print(r)
}

func (c *call) oversee(ctx context.Context) error {
	return c.playAt(ctx, func(ctx context.Context) (play.Play, error) { return c.visitor.Oversee(ctx, c.powers, c.rest(0)) })
}

func (c *call) deleteMessage(ctx context.Context) error {
	return c.confirm(c.powers.DeleteMessage(ctx, c.arg(0), c.arg(1)), text.Raw("The message is deleted."))
}

func (c *call) switchChat(ctx context.Context) error {
	state, penalty := c.arg(0), c.penalty()
	switch {
	case strings.EqualFold(state, "off"):
		return c.confirm(c.powers.StopChat(ctx, penalty), text.Raw("Chat is off in every room."))
	case strings.EqualFold(state, "on") && penalty == account.Penalty{}:
		return c.confirm(c.powers.AllowChat(ctx), text.Raw("Chat is on."))
	}
	return c.misused(state)
}
