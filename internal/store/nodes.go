package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"example.com/arcade/internal/text"
)

// ErrLapsed tells a node that its sessions were swept while it was cut off, and
// that it must report all of them again.
var ErrLapsed = text.Wrap(nil, text.Raw("the node's report has lapsed"))

// A NodeID names one run of one server.
type NodeID int64

// A Report is a node's sign of life, with the changes to its sessions.
type Report struct {
	Node NodeID
	// Until is when the others take the node for dead.
	Until time.Time
	// Sessions holds each changed session's presence, or nil for one that ended.
	Sessions map[int64]json.RawMessage
	// Whole is set if Sessions is all that the node has.
	Whole bool
}

// Report stores a node's report.
func (s *Store) Report(ctx context.Context, r Report) error {
	return s.write(ctx, func(t tx) error {
		if err := renewNode(t, r); err != nil {
			return err
		}
		for id, presence := range r.Sessions {
			var err error
			if presence == nil {
				err = t.exec(`DELETE FROM sessions WHERE node = $1 AND id = $2`, r.Node, id)
			} else {
				err = t.exec(`INSERT INTO sessions (node, id, presence) VALUES ($1, $2, $3)
					ON CONFLICT (node, id) DO UPDATE SET presence = excluded.presence`, r.Node, id, string(presence))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func renewNode(t tx, r Report) error {
	if !r.Whole {
		return t.require(ErrLapsed, `UPDATE nodes SET expires_at = $2, version = version + $3 WHERE id = $1`,
			r.Node, instant(r.Until), len(r.Sessions))
	}
	// Starting from the time keeps the version growing even after a sweep.
	err := t.exec(`INSERT INTO nodes (id, version, expires_at) VALUES ($1, $2, $2)
		ON CONFLICT (id) DO UPDATE SET version = nodes.version + 1, expires_at = $2`, r.Node, instant(r.Until))
	return errors.Join(err, t.exec(`DELETE FROM sessions WHERE node = $1`, r.Node))
}

// A Node is a server that is alive. Its version changes with its sessions.
type Node struct {
	ID      NodeID
	Version int64
}

// Nodes lists the living nodes.
func (s *Store) Nodes(ctx context.Context) ([]Node, error) {
	return fetchList(ctx, s, func(n *Node) []any { return []any{&n.ID, &n.Version} }, `SELECT id, version FROM nodes WHERE expires_at > $1`, instant(s.Now()))
}

// Sessions returns the presence of each of a node's sessions.
func (s *Store) Sessions(ctx context.Context, node NodeID) ([]string, error) {
	return fetchList(ctx, s, self[string], `SELECT presence FROM sessions WHERE node = $1`, node)
}

// PostNotice leaves a message for all nodes to find until it expires.
func (s *Store) PostNotice(ctx context.Context, id int64, notice json.RawMessage, expires time.Time) error {
	return s.exec(ctx, `INSERT INTO notices (id, notice, expires_at) VALUES ($1, $2, $3)`, id, string(notice), instant(expires))
}

// Notices returns the messages that have not expired, the oldest first.
func (s *Store) Notices(ctx context.Context) ([]string, error) {
	return fetchList(ctx, s, self[string], `SELECT notice FROM notices WHERE expires_at > $1 ORDER BY expires_at`, instant(s.Now()))
}
