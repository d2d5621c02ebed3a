package lobby

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"example.com/arcade/internal/store"
)

// A remoteNode is what this node has read of another's sessions.
type remoteNode struct {
	version  int64
	sessions map[string]int64 // ids by presence, so that only changes are decoded
}

// tellSession has a change to one of this node's sessions reported.
func (p *peers) tellSession(id int64) {
	if p != nil {
		p.sessions.put(id, struct{}{})
	}
}

// report keeps this node's sessions and sign of life in the database.
func (p *peers) report(ctx context.Context) {
	heartbeat := time.NewTicker(nodeLife / 4)
	defer heartbeat.Stop()
	// After a failure nothing is known of what is stored, so all is sent again.
	for whole := true; ; {
		if whole {
			for _, v := range p.lobby.visitorsWhere(func(Session) bool { return true }) {
				p.tellSession(v.session)
			}
		}
		if whole = p.reportChanges(ctx, whole) != nil; whole {
			pause(ctx, pollInterval)
		}
		select {
		case <-p.sessions.ready:
		case <-heartbeat.C:
		case <-ctx.Done():
			p.signOff(ctx)
			return
		}
	}
}

func (p *peers) reportChanges(ctx context.Context, whole bool) error {
	report := store.Report{Node: p.node, Until: p.store.Now().Add(nodeLife), Whole: whole, Sessions: map[int64]json.RawMessage{}}
	for id := range p.sessions.takeAll() {
		report.Sessions[id] = nil
		if session := p.lobby.hall.session(id); session.ID != 0 {
			presence, err := json.Marshal(session)
			if err != nil {
				return err
			}
			report.Sessions[id] = presence
		}
	}
	if err := p.store.Report(ctx, report); err != nil {
		return err
	}
	if len(report.Sessions) > 0 {
		p.topics.put(sessionsTopic, struct{}{})
	}
	return nil
}

// signOff spares the others the wait for this node to lapse.
func (p *peers) signOff(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second/2)
	defer cancel()
	_ = p.store.Report(ctx, store.Report{Node: p.node, Until: p.store.Now(), Whole: true})
}

// readSessions brings the hall up to date with the other nodes.
func (p *peers) readSessions(ctx context.Context) error {
	if p == nil {
		return nil
	}
	p.reading.Lock()
	defer p.reading.Unlock()
	nodes, err := p.store.Nodes(ctx)
	if err != nil {
		return err
	}
	alive := map[store.NodeID]bool{}
	for _, node := range nodes {
		alive[node.ID] = true
		if known := p.remote[node.ID]; node.ID == p.node || known != nil && known.version == node.Version {
			continue
		}
		presences, err := p.store.Sessions(ctx, node.ID)
		if err != nil {
			return err
		}
		p.replace(node, presences)
	}
	if p.justBack() {
		return nil
	}
	for id := range p.remote {
		if !alive[id] {
			p.bury(id)
		}
	}
	return nil
}

// justBack notes that the database has answered, and reports whether it was away
// a moment ago. Then the other nodes may not have had time to show a sign of life.
func (p *peers) justBack() bool {
	now := time.Now()
	if !p.lastRead.IsZero() && now.Sub(p.lastRead) > nodeLife/2 {
		p.outage = now
	}
	p.lastRead = now
	return now.Sub(p.outage) < nodeLife
}

// bury takes a dead node's sessions out of the hall and out of their rooms.
func (p *peers) bury(node store.NodeID) {
	var places []Place
	for _, id := range p.remote[node].sessions {
		places = append(places, p.lobby.hall.session(id).Place)
	}
	p.replace(store.Node{ID: node}, nil)
	delete(p.remote, node)
	for _, place := range places {
		if place.Member != 0 && place.Mode.Shared() {
			p.deserted.put(place.Room, struct{}{})
		}
	}
}

// tendDeserted does for a dead node's players what [Seat.Close] would have done.
func (p *peers) tendDeserted(ctx context.Context) {
	for wait(ctx, p.deserted.ready) {
		id, _ := p.deserted.takeOne()
		if r := p.lobby.rooms.peek(id); r != nil {
			_ = (&Seat{lobby: p.lobby, room: r}).afterDeparture(ctx) // whoever acts next in the room does the same
		}
	}
}

// replace makes the hall hold exactly these sessions of a node.
func (p *peers) replace(node store.Node, presences []string) {
	old := cmp.Or(p.remote[node.ID], &remoteNode{})
	fresh, changed := &remoteNode{node.Version, make(map[string]int64, len(presences))}, map[int64]bool{}
	for _, presence := range presences {
		if id, known := old.sessions[presence]; known {
			fresh.sessions[presence] = id
		} else if session := (Session{}); json.Unmarshal([]byte(presence), &session) == nil {
			fresh.sessions[presence], changed[session.ID] = session.ID, true
			p.lobby.hall.edit(session.ID, func(s *Session) { *s = session })
		}
	}
	for presence, id := range old.sessions {
		if _, same := fresh.sessions[presence]; !same && !changed[id] {
			p.lobby.hall.edit(id, func(s *Session) { *s = Session{} })
		}
	}
	p.remote[node.ID] = fresh
}
