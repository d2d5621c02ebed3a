package store

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// ErrNameTaken refuses a name that another account has.
var ErrNameTaken = text.Errorf("that name is taken")

// deletedName replaces a deleted account's name in games that others keep.
const deletedName = "someone"

// A PlayerID names an account. It is positive.
type PlayerID int64

// A Name is a player's name, and the key by which names are the same or not.
type Name struct {
	Text, Key string
	// Resembles is the key of the name in Latin letters that it could be taken for.
	// A new name is refused if an account's resembles the same one.
	Resembles string
}

// A Player is an account.
type Player struct {
	ID            PlayerID
	Name          string
	Preferences   Preferences
	Created, Seen time.Time
	// Roster is the group that made the account, or "" for a public one.
	Roster room.Code
}

// Preferences are a player's settings. Empty values mean the default, and the
// screens own the words that the first three take.
type Preferences struct {
	Theme   string `json:"theme,omitempty"`
	Depth   string `json:"depth,omitempty"`
	Charset string `json:"charset,omitempty"`
	// Language is a code such as "de", or empty to follow the client.
	Language string `json:"language,omitempty"`
	// CellRows is the height of a board's cells, or 0 for as large as fits.
	CellRows      int  `json:"cell_rows,omitempty"`
	QuestionMarks bool `json:"question_marks,omitempty"`
	Wrap          bool `json:"wrap,omitempty"`
	// Private turns watching off for the player's solo games.
	Private bool `json:"private,omitempty"`
	// NoInvitations keeps others from inviting the player to their rooms.
	NoInvitations bool `json:"no_invitations,omitempty"`
	// NoAlerts turns off the bell and the window's title.
	NoAlerts bool `json:"no_alerts,omitempty"`
	// Last holds the settings that each game was last played with.
	Last map[game.Name]game.Args `json:"last,omitempty"`
}

const playerColumns = `players.id, name, preferences, created_at, seen_at, roster`

func intoPlayer(p *Player) []any {
	return []any{&p.ID, &p.Name, asJSON(&p.Preferences), scanTime(&p.Created), scanTime(&p.Seen), &p.Roster}
}

func playerByKey(t tx, key client.Fingerprint) (Player, error) {
	return first(t, intoPlayer, `SELECT `+playerColumns+` FROM player_keys JOIN players ON players.id = player WHERE fingerprint = $1`, key)
}

// PlayerByKey finds the account that a key belongs to.
func (s *Store) PlayerByKey(ctx context.Context, key client.Fingerprint) (Player, error) {
	return fetch(ctx, s, func(t tx) (Player, error) { return playerByKey(t, key) })
}

// PlayerByName finds a public account by the key of its name.
func (s *Store) PlayerByName(ctx context.Context, name Name) (Player, error) {
	return fetchFirst(ctx, s, intoPlayer, `SELECT `+playerColumns+` FROM players WHERE name_key = $1 AND roster = ''`, name.Key)
}

// Players lists accounts, the most recently seen first.
func (s *Store) Players(ctx context.Context, limit, offset int) ([]Player, error) {
	return fetchList(ctx, s, intoPlayer, `SELECT `+playerColumns+` FROM players ORDER BY seen_at DESC, id LIMIT $1 OFFSET $2`, limit, offset)
}

// Register returns a key's account. If there is none it makes one, under the
// first of the names that is free.
func (s *Store) Register(ctx context.Context, key client.Fingerprint, names []Name) (Player, error) {
	return change(ctx, s, func(t tx) (Player, error) { return register(t, key, names, Preferences{}, s.Now()) })
}

// nameIsFree holds if no account but $1 has the key $3, or resembles $4.
const nameIsFree = `NOT EXISTS (SELECT 1 FROM players WHERE id <> $1 AND name_key IN ($3, $4))
	AND NOT EXISTS (SELECT 1 FROM players WHERE id <> $1 AND resembles = $4 AND resembles <> '')`

func register(t tx, key client.Fingerprint, names []Name, preferences Preferences, now time.Time) (Player, error) {
	id := PlayerID(rand.Int64N(1<<53) + 1)
	err := t.require(ErrTaken, `INSERT INTO player_keys (fingerprint, player, added_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, key, id, instant(now))
	if errors.Is(err, ErrTaken) {
		return playerByKey(t, key)
	} else if err != nil {
		return Player{}, err
	}
	for _, name := range names {
		err = t.require(ErrNameTaken, `INSERT INTO players (id, name, name_key, resembles, preferences, created_at, seen_at)
			SELECT $1, $2, $3, $4, $5, $6, $6 WHERE `+nameIsFree+` ON CONFLICT DO NOTHING`,
			id, name.Text, name.Key, name.Resembles, asJSON(&preferences), instant(now))
		if !errors.Is(err, ErrNameTaken) {
			break
		}
	}
	if err != nil {
		return Player{}, err
	}
	return playerByKey(t, key)
}

// Touch notes that a player was here, and what their name resembles.
func (s *Store) Touch(ctx context.Context, player PlayerID, name Name) error {
	return s.exec(ctx, `UPDATE players SET seen_at = $2, resembles = $3 WHERE id = $1 AND roster = ''`, player, instant(s.Now()), name.Resembles)
}

// lockPlayer makes other nodes wait with changes to the same account, and
// fails with [ErrNotFound] if it is gone.
func lockPlayer(t tx, player PlayerID, now time.Time) error {
	return t.require(ErrNotFound, `UPDATE players SET seen_at = $2 WHERE id = $1`, player, instant(now))
}

// EditPreferences changes a player's preferences, and keeps what the player's
// other sessions have changed.
func (s *Store) EditPreferences(ctx context.Context, player PlayerID, edit func(*Preferences)) error {
	return s.write(ctx, func(t tx) error {
		preferences, err := first(t, func(p *Preferences) []any { return []any{asJSON(p)} },
			`UPDATE players SET name = name WHERE id = $1 RETURNING preferences`, player) // a lock
		if err != nil {
			return err
		}
		edit(&preferences)
		return t.exec(`UPDATE players SET preferences = $2 WHERE id = $1`, player, asJSON(&preferences))
	})
}

// Rename changes a player's name, in past games too.
func (s *Store) Rename(ctx context.Context, player PlayerID, name Name) error {
	return s.write(ctx, func(t tx) error {
		err := t.require(ErrNameTaken, `UPDATE players SET name = $2, name_key = $3, resembles = $4 WHERE id = $1 AND `+nameIsFree,
			player, name.Text, name.Key, name.Resembles)
		if err != nil {
			return err
		}
		return t.exec(`UPDATE seats SET name = $2 WHERE player = $1`, player, name.Text)
	})
}

// An OpenSeat is a seat that a player has or had in a room that is open.
type OpenSeat struct {
	Seat

	HeldInShared bool
}

// OpenSeats lists a player's seats in open rooms.
func (s *Store) OpenSeats(ctx context.Context, player PlayerID) ([]OpenSeat, error) {
	return fetchList(ctx, s, func(s *OpenSeat) []any { return []any{&s.Room, &s.Member, &s.HeldInShared} },
		`SELECT room, member, held AND mode NOT IN `+soloModes+` FROM seats JOIN rooms ON rooms.id = room
		WHERE player = $1 AND code IS NOT NULL`, player)
}

// DeletePlayer removes an account with its results and its chat. Games that no
// other account had a part in expire at once. Marks on its keys remain, unless a
// roster made it: those keys cannot come back, and a mark may hold the name.
func (s *Store) DeletePlayer(ctx context.Context, player PlayerID) error {
	ownSoloRooms := `(SELECT room FROM seats JOIN rooms ON rooms.id = room WHERE player = $1 AND mode IN ` + soloModes + `)`
	return s.erase(ctx, func(t tx) error {
		err := t.execAll([]string{
			lockUnseen,
			`DELETE FROM marks WHERE subject IN (SELECT fingerprint FROM player_keys JOIN players ON id = player WHERE player = $1 AND roster <> '')`,
			`UPDATE games SET expires_at = 0 WHERE room IN (SELECT room FROM seats WHERE player = $1)
				AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.room = games.room AND player <> $1)`,
			`UPDATE events SET body = '' WHERE kind = 'say' AND (room, member) IN
				(SELECT room, member FROM seats JOIN rooms ON rooms.id = room
				WHERE player = $1 AND code IS NOT NULL)`,
			`UPDATE rooms SET code = NULL, unfinished = FALSE, check_at = 0 WHERE id IN ` + ownSoloRooms,
			// A tournament is locked before its entrants, as everywhere.
			`UPDATE tournaments SET organiser = NULL WHERE organiser = $1`,
			`UPDATE entrants SET player = NULL, name = '` + deletedName + `' WHERE player = $1`,
			`UPDATE seats SET player = NULL, slot = NULL, name = '` + deletedName + `' WHERE player = $1`,
		}, player)
		if err != nil {
			return err
		}
		if err := leaveMatches(t, player, s.Now()); err != nil {
			return err
		}
		if err := leaveGroups(t, player); err != nil {
			return err
		}
		return dropPlayer(t, player)
	})
}

func dropPlayer(t tx, player PlayerID) error {
	return t.execAll([]string{
		`DELETE FROM players WHERE id = $1`,
		`DELETE FROM player_keys WHERE player = $1`,
		`DELETE FROM members WHERE player = $1`,
		`DELETE FROM tickets WHERE player = $1 AND kind <> '` + string(InviteTicket) + `'`,
		`DELETE FROM results WHERE player = $1`,
		`DELETE FROM records WHERE player = $1`,
		`DELETE FROM standings WHERE player = $1`,
		`DELETE FROM learning WHERE player = $1`,
		`DELETE FROM rushes WHERE player = $1`,
		`DELETE FROM ratings WHERE player = $1`,
		`DELETE FROM rating_history WHERE player = $1`,
		`DELETE FROM computer_wins WHERE player = $1`,
		`DELETE FROM news WHERE player = $1`,
	}, player)
}
