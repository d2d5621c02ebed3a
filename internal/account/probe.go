package account

import (
	"context"
	"slices"
	"sync"
	"time"

	"example.com/arcade/internal/presence"
)

const (
	// answerTime is how long a client has to show that it is still there.
	answerTime = 2 * time.Second
	// relayTime is what a question to another node and its answer may take besides.
	relayTime = time.Second
)

// A probe asks, on every node, whether the clients of some sessions still answer.
// Each node that has any of them replies with the same ID.
type probe struct {
	ID    int64                `json:"id"`
	Asked []presence.SessionID `json:"asked"`
	// Silent is the part of Asked that has not answered.
	Silent []presence.SessionID `json:"silent,omitempty"`
}

// Answering returns those of the sessions whose clients answer within two seconds.
// So it leaves out a frozen link, and every session of a node that has died. It
// returns as soon as all have answered.
func (a *Accounts) Answering(ctx context.Context, sessions []presence.Session) ([]presence.Session, error) {
	if len(sessions) == 0 {
		return nil, nil
	}
	question := probe{ID: a.Cluster.NewStamp().ID}
	for _, s := range sessions {
		question.Asked = append(question.Asked, s.ID)
	}
	replies := make(chan probe, len(sessions))
	a.probes.Store(question.ID, replies)
	defer a.probes.Delete(question.ID)
	if err := a.broadcast(ctx, notice{Kind: probeNotice, Probe: &question}); err != nil {
		return nil, err
	}

	answered := map[presence.SessionID]bool{}
	timeUp := time.After(answerTime + relayTime)
	for waiting := true; waiting && len(answered) < len(sessions); {
		select {
		case reply := <-replies:
			for _, id := range reply.Asked {
				answered[id] = !slices.Contains(reply.Silent, id)
			}
		case <-timeUp:
			waiting = false
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
	return slices.DeleteFunc(slices.Clone(sessions), func(s presence.Session) bool { return !answered[s.ID] }), nil
}

// answerProbe asks this node's clients among those in question, and replies.
func (a *Accounts) answerProbe(ctx context.Context, question probe) {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	reply := probe{ID: question.ID}
	silent := make(chan presence.SessionID, len(question.Asked))
	var asking sync.WaitGroup
	for _, id := range question.Asked {
		if a.Presence.Session(id).Remote {
			continue
		}
		u := a.user(id)
		_, askedHere := a.probes.Load(question.ID)
		if u == nil && !askedHere {
			continue // it may be of a node that this one has yet to hear from
		}
		reply.Asked = append(reply.Asked, id)
		asking.Go(func() {
			if u == nil || !u.client.Answers(ctx) {
				silent <- id
			}
		})
	}
	asking.Wait()
	close(silent)
	for id := range silent {
		reply.Silent = append(reply.Silent, id)
	}
	if len(reply.Asked) > 0 {
		_ = a.broadcast(ctx, notice{Kind: probedNotice, Probe: &reply}) // the asker's time runs out
	}
}

// takeReply passes a node's reply on, if the question came from this node.
func (a *Accounts) takeReply(reply probe) {
	replies, askedHere := a.probes.Load(reply.ID)
	if !askedHere {
		return
	}
	select {
	case replies.(chan probe) <- reply:
	default:
	}
}
