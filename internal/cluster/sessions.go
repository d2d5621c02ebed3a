package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

// nodeLife is how long after its last sign of life a node counts as dead.
const nodeLife = 6 * time.Second

// A remoteNode is what this node has read of another's sessions.
type remoteNode struct {
	version  int64
	sessions map[string]presence.SessionID // by their JSON, so that only changes are decoded
}

// noteSession has a change to one of this node's sessions reported.
func (n *Node) noteSession(before, after presence.Session) {
	if !before.Remote && !after.Remote {
		n.sessions.put(cmp.Or(before.ID, after.ID), struct{}{})
	}
}

// report keeps this node's sessions and sign of life in the database.
func (n *Node) report(ctx context.Context) {
	heartbeat := time.NewTicker(nodeLife / 4)
	defer heartbeat.Stop()
	// A failed write may or may not have been stored, so the next one sends every session.
	for whole := true; ; {
		if whole {
			for _, s := range n.Presence.Where(func(s presence.Session) bool { return !s.Remote }) {
				n.sessions.put(s.ID, struct{}{})
			}
		}
		if whole = n.reportChanges(ctx, whole) != nil; whole {
			room.Sleep(ctx, pollInterval)
		}
		select {
		case <-n.sessions.ready:
		case <-heartbeat.C:
		case <-ctx.Done():
			n.signOff(ctx)
			return
		}
	}
}

// ReportSessions returns once the other nodes can read this node's sessions as they
// are now. If that fails, they hear a little later.
func (n *Node) ReportSessions(ctx context.Context) {
	if n.Shared {
		_ = n.reportChanges(ctx, false)
	}
}

func (n *Node) reportChanges(ctx context.Context, whole bool) error {
	n.reporting.Lock()
	defer n.reporting.Unlock()
	report := store.Report{Node: n.id, Until: n.Store.Now().Add(nodeLife), Whole: whole, Sessions: map[int64]json.RawMessage{}}
	for id := range n.sessions.takeAll() {
		report.Sessions[int64(id)] = nil
		if session := n.Presence.Session(id); session.ID != 0 {
			encoded, err := json.Marshal(session)
			if err != nil {
				return err
			}
			report.Sessions[int64(id)] = encoded
		}
	}
	if err := n.Store.Report(ctx, report); err != nil {
		for id := range report.Sessions {
			n.sessions.put(presence.SessionID(id), struct{}{})
		}
		return err
	}
	if len(report.Sessions) > 0 {
		n.Changed(sessionsTopic)
	}
	return nil
}

// signOff removes this node at once, so that the others need not wait for its
// heartbeat to expire.
func (n *Node) signOff(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second/2)
	defer cancel()
	_ = n.Store.Report(ctx, store.Report{Node: n.id, Until: n.Store.Now(), Whole: true})
}

// ReadSessions brings the directory up to date with the other nodes.
func (n *Node) ReadSessions(ctx context.Context) error {
	if !n.Shared {
		return nil
	}
	n.reading.Lock()
	defer n.reading.Unlock()
	nodes, err := n.Store.Nodes(ctx)
	if err != nil {
		return err
	}
	alive := map[store.NodeID]bool{}
	for _, node := range nodes {
		alive[node.ID] = true
		if known := n.remote[node.ID]; node.ID == n.id || known != nil && known.version == node.Version {
			continue
		}
		encoded, err := n.Store.Sessions(ctx, node.ID)
		if err != nil {
			return err
		}
		n.replace(node, encoded)
	}
	if n.afterOutage() {
		return nil
	}
	for id := range n.remote {
		if !alive[id] {
			n.dropNode(id)
		}
	}
	return nil
}

// afterOutage records a successful read, and reports whether the database was
// unreachable until recently. The other nodes could not write their heartbeats during
// that time, so they must not be taken for dead yet.
func (n *Node) afterOutage() bool {
	now := time.Now()
	if !n.lastRead.IsZero() && now.Sub(n.lastRead) > nodeLife/2 {
		n.outage = now
	}
	n.lastRead = now
	return now.Sub(n.outage) < nodeLife
}

// dropNode takes a dead node's sessions out of the directory and their rooms.
func (n *Node) dropNode(node store.NodeID) {
	var places []presence.Place
	for _, id := range n.remote[node].sessions {
		places = append(places, n.Presence.Session(id).Place)
	}
	n.replace(store.Node{ID: node}, nil)
	delete(n.remote, node)
	for _, place := range places {
		if place.Member != 0 && place.Mode.Shared() {
			n.deserted.put(place.Room, struct{}{})
		}
	}
}

// replace makes the directory hold exactly these sessions of a node.
func (n *Node) replace(node store.Node, encoded []string) {
	old := cmp.Or(n.remote[node.ID], &remoteNode{})
	fresh := &remoteNode{node.Version, make(map[string]presence.SessionID, len(encoded))}
	changed := map[presence.SessionID]bool{}
	for _, text := range encoded {
		if id, known := old.sessions[text]; known {
			fresh.sessions[text] = id
			continue
		}
		session := presence.Session{Remote: true}
		if json.Unmarshal([]byte(text), &session) == nil {
			fresh.sessions[text], changed[session.ID] = session.ID, true
			n.Catalog.Resolve(&session.Place.Title)
			n.Presence.Put(session)
		}
	}
	for text, id := range old.sessions {
		if _, same := fresh.sessions[text]; !same && !changed[id] {
			n.Presence.Remove(id)
		}
	}
	n.remote[node.ID] = fresh
}
