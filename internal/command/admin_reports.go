package command

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

const playersPerPage, maxPage = 200, 100_000

type playersReport struct {
	Players []playerRow `json:"players"`
	// Next is the next page, if there may be one.
	Next int `json:"next_page,omitempty"`
}

type playerRow struct {
	Name    string               `json:"name"`
	Created time.Time            `json:"created"`
	Seen    time.Time            `json:"seen"`
	Keys    []client.Fingerprint `json:"keys"`
}

func (r playersReport) writeText(w textWriter) {
	fmt.Fprintln(w, "NAME\tJOINED\tSEEN\tKEYS")
	for _, p := range r.Players {
		fmt.Fprintf(w, "%s\t%s\t%s\t", p.Name, p.Created.Format(time.DateOnly), p.Seen.Format(time.DateOnly))
		for _, key := range p.Keys {
			fmt.Fprint(w, key, " ")
		}
		fmt.Fprintln(w)
	}
	if r.Next > 0 {
		fmt.Fprintf(w, "For more, add --page %d\n", r.Next)
	}
}

func (c *call) players(ctx context.Context) error {
	page := pageOption.Or(c.line, 1)
	members, err := c.powers.Players(ctx, playersPerPage, (page-1)*playersPerPage)
	if err != nil {
		return err
	}
	r := playersReport{Players: []playerRow{}}
	if len(members) == playersPerPage {
		r.Next = page + 1
	}
	for _, m := range members {
		row := playerRow{Name: m.Name, Created: m.Created, Seen: m.Seen}
		for _, key := range m.Keys {
			row.Keys = append(row.Keys, key.Fingerprint)
		}
		r.Players = append(r.Players, row)
	}
	return c.print(r)
}

type sessionsReport struct {
	Sessions []sessionRow `json:"sessions"`
}

type sessionRow struct {
	ID    presence.SessionID `json:"id"`
	Name  string             `json:"name"`
	Key   client.Fingerprint `json:"key,omitempty"`
	Addr  netip.Addr         `json:"address"`
	Since time.Time          `json:"since"`
	Room  room.Code          `json:"room,omitempty"`
	Doing string             `json:"doing"`
	Node  string             `json:"node"`
}

func (r sessionsReport) writeText(w textWriter) {
	fmt.Fprintln(w, "SESSION\tNAME\tADDRESS\tNODE\tSINCE\tROOM\tDOING")
	for _, s := range r.Sessions {
		fmt.Fprintf(w, "%d\t%s\t%s\t%s\t%s\t%s\t%s\n", s.ID, s.Name, s.Addr, s.Node, text.Time(s.Since), cmp.Or(s.Room, "-"), s.Doing)
	}
}

func (c *call) sessions(ctx context.Context) error {
	sessions, err := c.powers.Sessions(ctx)
	if err != nil {
		return err
	}
	return c.print(sessionsReport{rowsOf(sessions, func(s presence.Session) sessionRow {
		return sessionRow{s.ID, s.Name, s.Key, s.Addr, s.Since.UTC(), s.Place.Code, wording.Doing(s.Place.Doing()).String(), s.Node}
	})})
}

type bansReport struct {
	Bans []banRow `json:"bans"`
}

type banRow struct {
	Kind    string    `json:"kind"`
	Subject string    `json:"subject"`
	Name    string    `json:"name,omitempty"`
	Until   time.Time `json:"until,omitzero"`
	Reason  string    `json:"reason,omitempty"`
}

func (r bansReport) writeText(w textWriter) {
	fmt.Fprintln(w, "KIND\tNAME\tKEY OR RANGE\tUNTIL\tREASON")
	for _, ban := range r.Bans {
		until := "no end"
		if !ban.Until.IsZero() {
			until = text.Time(ban.Until).String()
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", ban.Kind, cmp.Or(ban.Name, "-"), ban.Subject, until, ban.Reason)
	}
}

func (c *call) bans(ctx context.Context) error {
	sanctions, err := c.powers.Sanctions(ctx)
	if err != nil {
		return err
	}
	return c.print(bansReport{rowsOf(sanctions, func(s store.Sanction) banRow {
		return banRow{string(s.Kind), s.Subject, s.Label, s.Until, s.Reason}
	})})
}
