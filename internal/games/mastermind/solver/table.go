package solver

import "slices"

// maxTabled is the most codes for which a table is kept.
const maxTabled = 8192

// A table has, for some secrets, the reply to every code as a set of one reply.
// Joining such sets is many times as quick as scoring.
type table map[code]setList

// A setList has a set of replies for each code, two in a word.
type setList []uint64

func (l setList) at(i int) uint32 { return uint32(l[i>>1] >> (i & 1 * 32)) }

// fullTable returns a table that searches can share, as none has to add to it.
func fullTable(all []code) table {
	t := table{}
	if len(all) <= maxTabled {
		for _, secret := range all {
			t.row(secret, all)
		}
	}
	return t
}

func (t table) row(secret code, all []code) setList {
	row := t[secret]
	if row == nil {
		sets := replySet
		sets[secret.win()%replies] = winSet
		row = make(setList, (len(all)+1)/2)
		for i := range row {
			even, odd := all[2*i], all[min(2*i+1, len(all)-1)]
			row[i] = sets[secret.score(even)] | sets[secret.score(odd)]<<32
		}
		t[secret] = row
	}
	return row
}

// winSet is the set of the reply that wins, with any number of holes.
const winSet = 1

// replySet has a bit of its own for every other reply.
var replySet = func() (sets [replies]uint64) {
	set := uint64(winSet)
	for black := range maxHoles {
		for white := range maxHoles + 1 - black {
			set <<= 1
			sets[9*black+white] = set
		}
	}
	return sets
}()

// replySets returns for each code the set of replies that the secrets of n give
// to it, or nil if there are too many codes. The next call overwrites it.
func (s *search) replySets(n node) (sets setList, work int) {
	if len(n.all) > maxTabled {
		return nil, 0
	}
	rows := len(s.table)
	s.sets = append(s.sets[:0], make(setList, (len(n.all)+1)/2)...)
	for four := range slices.Chunk(n.secrets, 4) {
		row := func(k int) setList { return s.table.row(four[min(k, len(four)-1)], n.all) }
		unite(s.sets, row(0), row(1), row(2), row(3))
	}
	return s.sets, len(n.all) * (len(s.table) - rows + len(n.secrets)/8)
}

func unite(sets, a, b, c, d setList) {
	a, b, c, d = a[:len(sets)], b[:len(sets)], c[:len(sets)], d[:len(sets)]
	for i := range sets {
		sets[i] |= a[i] | b[i] | c[i] | d[i]
	}
}
