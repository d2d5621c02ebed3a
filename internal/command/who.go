package command

import (
	"context"
	"fmt"
	"io"
	"strings"

	"example.com/arcade/internal/room"
)

type whoReport struct {
	Players []personRow `json:"players"`
	Rooms   []roomRow   `json:"rooms"`
}

type personRow struct {
	Name  string    `json:"name"`
	Doing string    `json:"doing"`
	Room  room.Code `json:"room,omitempty"`
}

type roomRow struct {
	Room     room.Code `json:"room"`
	Mode     room.Mode `json:"mode"`
	Title    string    `json:"title"`
	Players  []string  `json:"players"`
	Watchers int       `json:"watchers"`
}

func (r whoReport) writeText(w io.Writer) {
	fmt.Fprintf(w, "Here now: %d\n", len(r.Players))
	for _, p := range r.Players {
		if p.Room != "" {
			p.Doing += "\twatch " + string(p.Room)
		}
		fmt.Fprintf(w, "  %s\t%s\n", p.Name, p.Doing)
	}
	fmt.Fprintf(w, "Open rooms: %d\n", len(r.Rooms))
	for _, open := range r.Rooms {
		fmt.Fprintf(w, "  join %s\t%s\t%s\twith %s\n", open.Room, open.Mode, open.Title, strings.Join(open.Players, ", "))
	}
}

func (c *call) who(ctx context.Context) error {
	if len(c.words) > 0 {
		return c.misused()
	}
	hall, err := c.visitor.FreshHall(ctx)
	if err != nil {
		return err
	}
	r := whoReport{[]personRow{}, []roomRow{}}
	for _, p := range hall.People {
		r.Players = append(r.Players, personRow{p.Name, p.Doing, p.Code})
	}
	for _, open := range hall.Rooms {
		r.Rooms = append(r.Rooms, roomRow{open.Code, open.Mode, open.Title, open.Players, open.Watchers})
	}
	return c.print(r)
}
