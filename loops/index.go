package loops

import (
	"cmp"
	"iter"
	"math"
	"time"

	"github.com/google/btree"
)

const treeDegree = 16

// index files records under tags, each tag in order of rank, so that no command has to read every record.
type index struct {
	tree   *btree.BTreeG[posting]
	counts map[tag]int
}

// tag is something that a record can be found by: a quality, or a word of a kind of item.
type tag struct {
	name  string
	kind  Kind
	value string
}

type posting struct {
	tag  tag
	rank int64
	id   ID
}

func newIndex() index {
	return index{counts: map[tag]int{}, tree: btree.NewG(treeDegree, func(a, b posting) bool {
		if a.tag != b.tag {
			return cmp.Or(cmp.Compare(a.tag.name, b.tag.name), cmp.Compare(a.tag.kind, b.tag.kind), cmp.Compare(a.tag.value, b.tag.value)) < 0
		}
		return a.rank < b.rank || a.rank == b.rank && a.id < b.id
	})}
}

func (x index) add(p posting) {
	if _, had := x.tree.ReplaceOrInsert(p); !had {
		x.counts[p.tag]++
	}
}

func (x index) remove(p posting) {
	if _, had := x.tree.Delete(p); !had {
		return
	}
	if x.counts[p.tag]--; x.counts[p.tag] == 0 {
		delete(x.counts, p.tag)
	}
}

// from walks a tag upward from a rank.
func (x index) from(t tag, rank int64) iter.Seq[posting] {
	return func(yield func(posting) bool) {
		x.tree.AscendGreaterOrEqual(posting{tag: t, rank: rank}, func(p posting) bool { return p.tag == t && yield(p) })
	}
}

func (x index) ascending(t tag) iter.Seq[posting] { return x.from(t, math.MinInt64) }

func (x index) descending(t tag) iter.Seq[posting] {
	return func(yield func(posting) bool) {
		x.tree.DescendLessOrEqual(posting{tag: t, rank: math.MaxInt64}, func(p posting) bool { return p.tag == t && yield(p) })
	}
}

// ids are the first records of a walk, up to limit.
func ids(postings iter.Seq[posting], limit int) []ID {
	var found []ID
	for p := range postings {
		if len(found) == limit {
			break
		}
		found = append(found, p.id)
	}
	return found
}

// wallRank orders moments. Microseconds reach further than any date that a person can say.
func wallRank(t time.Time) int64 { return t.UnixMicro() }
