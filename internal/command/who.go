package command

import (
	"context"
	"strings"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

type whoReport struct {
	Players []personRow `json:"players"`
	// Guests are here too, and have not confirmed a name to list them by.
	Guests int       `json:"guests"`
	Rooms  []roomRow `json:"rooms"`
}

type personRow struct {
	Name  string       `json:"name"`
	Doing text.Message `json:"doing"`
	Room  room.Code    `json:"room,omitempty"`
}

type roomRow struct {
	Room     room.Code    `json:"room"`
	Mode     room.Mode    `json:"mode"`
	Title    text.Message `json:"title"`
	Players  []string     `json:"players"`
	Watchers int          `json:"watchers"`
}

func (r whoReport) writeText(w textWriter) {
	w.line(text.New("Here now: %d", len(r.Players)+r.Guests))
	for _, p := range r.Players {
		var watch text.Message
		if p.Room != "" {
			watch = text.Raw("watch " + string(p.Room))
		}
		w.indented(2, text.Raw(p.Name), p.Doing, watch)
	}
	if r.Guests > 0 {
		w.indented(2, wording.UnlistedGuests(r.Guests))
	}
	w.line(text.New("Open rooms: %d", len(r.Rooms)))
	for _, open := range r.Rooms {
		w.indented(2, text.Raw("join "+string(open.Room)), wording.ModeWord(open.Mode), open.Title, text.New("with %s", strings.Join(open.Players, ", ")))
	}
}

func (c *call) who(ctx context.Context) error {
	listing, err := c.visitor.FreshListing(ctx)
	if err != nil {
		return err
	}
	people := rowsOf(listing.People, func(p presence.Person) personRow { return personRow{p.Name, wording.Doing(p.Doing), p.Code} })
	rooms := rowsOf(listing.Rooms, func(r presence.OpenRoom) roomRow {
		return roomRow{r.Code, r.Mode, wording.Title(r.Title), r.Players, r.Watchers}
	})
	return c.print(whoReport{people, listing.Guests, rooms})
}
