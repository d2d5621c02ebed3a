package solver

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/arcade/internal/games/minesweeper/solver/network"
	"example.com/arcade/pkg/engine/minesweeper"
)

// A sample is a position with a better estimate of its chance to win than the
// network's own: a figure, times the network's estimate for a later position.
type sample struct {
	traits, later []float32
	chance        float64
	// weight is higher where luck has less of a say in the estimate.
	weight float64
}

// The weights of samples from looking one guess ahead, and from solving an endgame.
const lookAheadWeight, endgameWeight = 8, 3

// stages divides what follows a guess, up to the next one, by the cells opened.
// Each stage's start learns from its end.
var stages = []struct {
	cells  int
	weight float64
}{{10, 2}, {50, 1}, {math.MaxInt, 0.7}}

// A sampler plays to collect samples.
type sampler struct {
	field *field
	rng   *rand.Rand
	// main plays the game, and aside tries out the guesses that it could make.
	main, aside *player
	// rankings holds the weighed guesses of the positions that games begin with.
	rankings map[string][]candidate
	samples  []sample
}

func newSampler(s minesweeper.Settings, net *network.Network, rng *rand.Rand) *sampler {
	f := newField(s)
	return &sampler{
		field: f, rng: rng, rankings: map[string][]candidate{},
		main: newPlayer(s, f.probe, net), aside: newPlayer(s, f.probe, net),
	}
}

// play plays until it loses or reaches an endgame. With care it weighs its guesses
// and learns from several; without, it takes one of the most promising.
func (s *sampler) play(ctx context.Context, start int, careful bool) error {
	p := s.main
	p.restart()
	for alive := p.try(start); alive; {
		if err := p.sweepAndCount(ctx); err != nil || p.cleared() {
			return err
		}
		const solvable = 1000 // layouts
		if p.counter.total.atMost(solvable) {
			if careful {
				s.learnEndgame(ctx)
			}
			return nil
		}
		choose := s.chooseQuickly
		if careful {
			choose = s.chooseWithCare
		}
		cell, err := choose(ctx)
		if err != nil {
			return err
		}
		if alive, err = s.follow(ctx, cell, len(stages)); err != nil {
			return err
		}
		p.resume(s.aside.sweeper)
	}
	return nil
}

func (s *sampler) learnEndgame(ctx context.Context) {
	if chance, ok := s.main.solveEndgame(ctx, endgameLayouts); ok {
		s.samples = append(s.samples, sample{traits: s.main.describe(), chance: chance, weight: endgameWeight})
	}
}

func (s *sampler) chooseQuickly(ctx context.Context) (int, error) {
	gs, list := &s.main.guesser, s.rankings[s.main.beginning()]
	if list == nil {
		if cell, ok := gs.solveSealed(ctx); ok {
			return cell, nil
		}
		gs.relief = nil
		list = gs.candidates()
	}
	const among = 5
	return list[s.rng.IntN(min(len(list), 1+s.rng.IntN(among)))].cell, nil
}

func (s *sampler) chooseWithCare(ctx context.Context) (int, error) {
	beginning := s.main.beginning()
	list, familiar := s.rankings[beginning]
	if !familiar {
		var err error
		if list, err = s.rank(ctx); err != nil {
			return 0, err
		}
		if beginning != "" {
			s.rankings[beginning] = list
		}
	}
	// The few positions that games begin with would crowd out the rest.
	keep := func() bool { return !familiar || s.rng.IntN(3) == 0 }
	if keep() {
		s.samples = append(s.samples, sample{traits: s.main.describe(), chance: list[0].win, weight: lookAheadWeight})
	}
	// It strays now and then, since looking ahead must also judge what it would not play.
	const among, strayEvery = 8, 10
	cell := list[0].cell
	for _, c := range list[1:min(len(list), among)] {
		if c.win < 0.9*list[0].win || !keep() {
			continue
		}
		if s.rng.IntN(strayEvery) == 0 {
			cell = c.cell
		} else if _, err := s.follow(ctx, c.cell, 1+s.rng.IntN(2)); err != nil {
			return 0, err
		}
	}
	return cell, nil
}

func (s *sampler) rank(ctx context.Context) ([]candidate, error) {
	gs := &s.main.guesser
	cell, ok := gs.solveSealed(ctx)
	if !ok {
		return gs.choose(ctx)
	}
	c := candidate{cell: cell}
	err := gs.weigh(ctx, &c, 0, 0)
	return []candidate{c}, err
}

// follow makes a guess aside, and learns from so many stages of what it opens.
func (s *sampler) follow(ctx context.Context, cell, count int) (alive bool, err error) {
	p := s.aside
	if p.resume(s.main.sweeper); !p.try(cell) {
		return false, nil
	}
	if err := p.counter.countSettled(ctx, &p.grid); err != nil || !p.hasSafe() {
		return true, err
	}
	now := p.describe()
	for _, stage := range stages[:count] {
		if err := p.openSome(ctx, stage.cells); err != nil {
			return false, err
		}
		l := sample{traits: now, later: p.describe(), chance: 1, weight: stage.weight}
		if !p.hasSafe() && !p.cleared() {
			const cheap = 100 // layouts
			if chance, ok := p.solveEndgame(ctx, cheap); ok {
				l.later, l.chance = nil, chance
			}
		}
		if s.samples, now = append(s.samples, l), l.later; !p.hasSafe() {
			break
		}
	}
	return true, nil
}

// describe returns traits that last.
func (p *player) describe() []float32 {
	return slices.Clone(p.guesser.describer.describe(&p.grid, &p.counter))
}

func (p *player) solveEndgame(ctx context.Context, most int) (chance float64, ok bool) {
	if e := &p.guesser.endgame; e.loadAll(&p.grid, &p.counter, most) {
		_, chance, ok = e.solve(ctx)
	}
	return chance, ok
}

// resume takes up the position of another sweeper.
func (s *sweeper) resume(from *sweeper) {
	s.set(&from.grid)
	s.swept = from.swept
}

func (s *sweeper) hasSafe() bool {
	return slices.ContainsFunc(s.trail[s.swept:], func(i int) bool { return s.cells[i].state == safe })
}

// openSome is a sweep that stops after so many cells, and ends with a count.
func (s *sweeper) openSome(ctx context.Context, cells int) error {
	for {
		for ; s.swept < len(s.trail) && cells > 0; s.swept++ {
			if i := s.trail[s.swept]; s.cells[i].state == safe {
				s.try(i)
				cells--
			}
		}
		if cells > 0 && (s.applySingles() || s.applyPair()) {
			continue
		}
		if err := s.counter.countSettled(ctx, &s.grid); err != nil || cells == 0 || !s.hasSafe() {
			return err
		}
	}
}
