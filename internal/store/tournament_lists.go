package store

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"net/netip"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/tournament"
)

// ListedPerAddress is how many of the tournaments that one address has set up are
// listed to others.
const ListedPerAddress = 10

// shareOf returns the number by which an address's tournaments are told from others'.
// It is too short to give the address away.
func shareOf(addr netip.Addr) int64 {
	sum := sha256.Sum256([]byte(client.Network(addr).String()))
	return int64(binary.BigEndian.Uint16(sum[:]))
}

// ownTournament holds if the player $1 has organised or joined the tournament, or is in
// its group.
const ownTournament = `tournaments.id IN (SELECT id FROM tournaments WHERE organiser = $1
	UNION SELECT tournament FROM entrants WHERE player = $1
	UNION SELECT id FROM members JOIN tournaments USING (group_code) WHERE player = $1)`

// listedTournament holds if anyone may be told the tournament's code at the time $2.
// Its title is its organiser's words, so a ban or a mute takes it off the list.
const listedTournament = `listed AND NOT ended AND organiser IS NOT NULL AND NOT EXISTS (
	SELECT 1 FROM player_keys JOIN marks ON subject = fingerprint
	WHERE player = organiser AND kind IN ('` + string(Ban) + `', '` + string(Mute) + `')
	AND (marks.expires_at IS NULL OR marks.expires_at > $2))`

// OwnTournaments lists those that a player has organised or joined: first those
// that have not ended, and among equals the latest.
func (s *Store) OwnTournaments(ctx context.Context, player PlayerID, limit int) ([]Tournament, error) {
	return fetchList(ctx, s, intoTournament, selectTournaments+`WHERE `+ownTournament+`
		ORDER BY ended, tournaments.id DESC LIMIT $2`, player, limit)
}

// ListedTournaments lists those that anyone may join, other than a player's own. The
// addresses take turns, each with its latest first.
func (s *Store) ListedTournaments(ctx context.Context, player PlayerID, limit int) ([]Tournament, error) {
	return fetchList(ctx, s, intoTournament, selectTournaments+`JOIN (
			SELECT id, row_number() OVER (PARTITION BY share ORDER BY id DESC) AS turn
			FROM tournaments WHERE `+listedTournament+` AND NOT `+ownTournament+`
		) AS turns ON turns.id = tournaments.id
		WHERE turn <= $3 ORDER BY turn, tournaments.id DESC LIMIT $4`, player, instant(s.Now()), ListedPerAddress, limit)
}

// AllTournaments lists every tournament, in the order of [Store.OwnTournaments].
func (s *Store) AllTournaments(ctx context.Context, limit int) ([]Tournament, error) {
	return fetchList(ctx, s, intoTournament, selectTournaments+`ORDER BY ended, tournaments.id DESC LIMIT $1`, limit)
}

// KnownTournament is [Store.TournamentByCode] for the codes that are no secret to a player.
func (s *Store) KnownTournament(ctx context.Context, player PlayerID, code room.Code) (tournament.ID, error) {
	return fetchValue[tournament.ID](ctx, s, `SELECT id FROM tournaments WHERE code = $3 AND (`+ownTournament+` OR `+listedTournament+`)`,
		player, instant(s.Now()), code)
}

// RunningTournaments lists those that move on by themselves, as a self-paced one does
// once its deadline has come.
func (s *Store) RunningTournaments(ctx context.Context) ([]tournament.ID, error) {
	return fetchList(ctx, s, self[tournament.ID], `SELECT id FROM tournaments WHERE running
		UNION SELECT id FROM tournaments WHERE deadline <= $1 AND NOT ended`, instant(s.Now()))
}
