package pages

import (
	"sort"
	"time"

	"example.com/arcade/internal/game"
)

// longestPause is what is left of a pause that is skipped.
const longestPause = 500 * time.Millisecond

// A playback says which of a game's turns is on show when. Its position follows
// from the time, so that a slow frame delays no later turn.
type playback struct {
	turns []game.Turn
	// cues has the position of each turn: its time, less any pauses that are skipped.
	cues  []time.Duration
	speed float64
	skips bool

	// played counts the turns on show.
	played   int
	position time.Duration
	// since is when it was at that position, or zero while it is paused.
	since time.Time
}

func (p *playback) playing() bool { return !p.since.IsZero() }

// load plays turns from their start.
func (p *playback) load(turns []game.Turn, now time.Time) {
	p.turns, p.played, p.since = turns, 0, now
	p.skip(p.skips)
}

// skip turns the skipping of pauses on or off, and goes on from the last turn.
func (p *playback) skip(on bool) {
	p.skips, p.cues = on, make([]time.Duration, len(p.turns))
	var cue, last time.Duration
	for i, turn := range p.turns {
		pause := turn.At - last
		if on {
			pause = min(pause, longestPause)
		}
		cue, last = cue+pause, turn.At
		p.cues[i] = cue
	}
	p.position = p.lastCue()
}

func (p *playback) lastCue() time.Duration {
	if p.played == 0 {
		return 0
	}
	return p.cues[p.played-1]
}

// advance plays what is due, and pauses at the end.
func (p *playback) advance(now time.Time) {
	if !p.playing() {
		return
	}
	p.position, p.since = p.position+time.Duration(float64(max(now.Sub(p.since), 0))*p.speed), now
	p.played = sort.Search(len(p.cues), func(i int) bool { return p.cues[i] > p.position })
	if p.played == len(p.cues) {
		p.seek(p.played)
	}
}

// seek pauses after that many turns.
func (p *playback) seek(played int) {
	p.played, p.since = min(max(played, 0), len(p.turns)), time.Time{}
	p.position = p.lastCue()
}

// toggle pauses or plays, at the end from the start.
func (p *playback) toggle(now time.Time) {
	if p.playing() {
		p.since = time.Time{}
		return
	}
	if p.played == len(p.turns) {
		p.seek(0)
	}
	p.since = now
}

// clock returns what the game's own timer showed.
func (p *playback) clock() time.Duration {
	if p.played == 0 {
		return p.position
	}
	return p.turns[p.played-1].At + p.position - p.lastCue()
}

// due returns when the next turn is played or the timer ticks, while it plays.
func (p *playback) due() time.Time {
	const shortestFrame = 20 * time.Millisecond
	wait := min(p.cues[p.played]-p.position, time.Second-p.clock()%time.Second)
	return p.since.Add(max(time.Duration(float64(wait)/p.speed), shortestFrame))
}
