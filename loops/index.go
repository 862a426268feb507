package loops

import (
	"iter"
	"time"

	"github.com/google/btree"
)

const treeDegree = 16

// index files records under tags, each tag in order of rank, so that no command has to read every record.
type index struct {
	trees map[tag]*btree.BTreeG[place]
	spare *btree.FreeListG[place]
}

// tag is something that a record can be found by: a quality, or a word of a kind of item.
type tag struct {
	name  string
	kind  Kind
	value string
}

// place is where a record stands under a tag.
type place struct {
	rank int64
	id   ID
}

func (p place) before(other place) bool {
	return p.rank < other.rank || p.rank == other.rank && p.id < other.id
}

type posting struct {
	tag  tag
	rank int64
	id   ID
}

func newIndex() index {
	return index{map[tag]*btree.BTreeG[place]{}, btree.NewFreeListG[place](btree.DefaultFreeListSize)}
}

func (x index) add(p posting) {
	if x.trees[p.tag] == nil {
		x.trees[p.tag] = btree.NewWithFreeListG(treeDegree, place.before, x.spare)
	}
	x.trees[p.tag].ReplaceOrInsert(place{p.rank, p.id})
}

func (x index) remove(p posting) {
	if tree := x.trees[p.tag]; tree != nil {
		if tree.Delete(place{p.rank, p.id}); tree.Len() == 0 {
			delete(x.trees, p.tag)
		}
	}
}

func (x index) count(t tag) int {
	if tree := x.trees[t]; tree != nil {
		return tree.Len()
	}
	return 0
}

// from walks a tag upward from a rank.
func (x index) from(t tag, rank int64) iter.Seq[place] {
	return func(yield func(place) bool) {
		if tree := x.trees[t]; tree != nil {
			tree.AscendGreaterOrEqual(place{rank: rank}, yield)
		}
	}
}

// upTo walks a tag upward as far as a rank.
func (x index) upTo(t tag, rank int64) iter.Seq[place] {
	return func(yield func(place) bool) {
		x.ascending(t)(func(p place) bool { return p.rank <= rank && yield(p) })
	}
}

// ascending compares no ranks, which keeps an idle tick cheap.
func (x index) ascending(t tag) iter.Seq[place] {
	return func(yield func(place) bool) {
		if tree := x.trees[t]; tree != nil {
			tree.Ascend(yield)
		}
	}
}

func (x index) descending(t tag) iter.Seq[place] {
	return func(yield func(place) bool) {
		if tree := x.trees[t]; tree != nil {
			tree.Descend(yield)
		}
	}
}

// ids are the first records of a walk, up to limit.
func ids(places iter.Seq[place], limit int) []ID {
	var found []ID
	for p := range places {
		if len(found) == limit {
			break
		}
		found = append(found, p.id)
	}
	return found
}

// wallRank orders moments. Microseconds reach further than any date that a person can say.
// It rounds up, so that a moment has passed once its rank has.
func wallRank(t time.Time) int64 { return t.Add(time.Microsecond - 1).UnixMicro() }
