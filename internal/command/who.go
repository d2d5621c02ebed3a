package command

import (
	"context"
	"strings"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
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

func (r whoReport) writeText(w textWriter) {
	w.line(text.New("Here now: %d", len(r.Players)))
	for _, p := range r.Players {
		var watch text.Message
		if p.Room != "" {
			watch = text.Raw("watch " + string(p.Room))
		}
		w.indented(2, text.Raw(p.Name), text.Raw(p.Doing), watch)
	}
	w.line(text.New("Open rooms: %d", len(r.Rooms)))
	for _, open := range r.Rooms {
		w.indented(2, text.Raw("join "+string(open.Room)), text.Raw(string(open.Mode)), text.Raw(open.Title), text.New("with %s", strings.Join(open.Players, ", ")))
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
