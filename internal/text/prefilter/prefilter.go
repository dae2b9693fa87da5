// Package prefilter finds which of many literals occur in a text, in one pass
// whose cost hardly depends on how many there are.
//
// It cuts the text into windows and looks each up in a small Bloom filter. A
// literal is entered under as many overlapping windows as one is wide, so that one
// of them is met wherever the literal lies, and the hit is then verified.
package prefilter

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// MinFast is the length from which a literal needs no pass of its own.
const MinFast = 2*narrow - 1

// The widths of the windows. Wide ones are rarer, but need a longer literal.
const (
	wide   = 8
	narrow = 4
)

// A Filter is safe for concurrent use.
type Filter struct {
	literals     []string
	wide, narrow table
	tiny         []int
}

type table struct {
	// bloom has a word for every few windows, so that it stays in the cache.
	bloom []uint64
	// entries[starts[i]:starts[i+1]] are the windows that were entered in bloom[i].
	entries []entry
	starts  []int32
}

type entry struct {
	window uint64
	// head is the literal's first bytes, which rule out most texts without a look at the literal itself.
	head            uint32
	literal, offset int32
}

// masks has the sets of bits that a window can have in its word. Looking one up is faster than making it.
var masks = func() (masks [1 << 10]uint64) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range masks {
		for range 4 {
			masks[i] |= 1 << random.IntN(64)
		}
	}
	return masks
}()

// probe returns a window's word, before it is cut to the table's size, and its bits.
func probe(window uint64) (word, bits uint64) {
	hash := window * 0x9E3779B97F4A7C15
	return hash >> 36, masks[hash>>54]
}

func (t *table) wordOf(window uint64) int {
	word, _ := probe(window)
	return int(word) & (len(t.bloom) - 1)
}

func mayHold(bloom []uint64, window uint64) bool {
	word, bits := probe(window)
	return bloom[int(word)&(len(bloom)-1)]&bits == bits
}

// New returns a filter for literals, none of which is empty.
func New(literals []string) *Filter {
	f := &Filter{literals: literals}
	var long, short []int
	for id, literal := range literals {
		switch {
		case len(literal) >= 2*wide-1:
			long = append(long, id)
		case len(literal) >= MinFast:
			short = append(short, id)
		default:
			f.tiny = append(f.tiny, id)
		}
	}
	var building sync.WaitGroup
	building.Go(func() { f.narrow = newTable(literals, short, narrow) })
	f.wide = newTable(literals, long, wide)
	building.Wait()
	return f
}

func newTable(literals []string, ids []int, width int) table {
	const windowsPerWord = 3
	words := 256
	for words*windowsPerWord < len(ids)*width {
		words *= 2
	}
	t := table{bloom: make([]uint64, words), entries: make([]entry, len(ids)*width), starts: make([]int32, words+1)}
	unsorted := make([]entry, 0, len(t.entries))
	usual := newTally(literals, width)
	for _, id := range ids {
		start := usual.rarestStart(literals[id])
		for at := start; at < start+width; at++ {
			window := load(literals[id][at : at+width])
			_, bits := probe(window)
			t.bloom[t.wordOf(window)] |= bits
			t.starts[t.wordOf(window)]++
			unsorted = append(unsorted, entry{window, uint32(load(literals[id][:narrow])), int32(id), int32(at)})
		}
	}
	// This is a counting sort: each start moves from its word's end to its beginning.
	for word := range words {
		t.starts[word+1] += t.starts[word]
	}
	for _, e := range slices.Backward(unsorted) {
		start := &t.starts[t.wordOf(e.window)]
		*start--
		t.entries[*start] = e
	}
	return t
}

// Find appends to found the index of each literal that text holds, once each.
func (f *Filter) Find(found []int, text []byte) []int {
	wideBloom, narrowBloom := f.wide.bloom, f.narrow.bloom
	at := f.nextHit(text, 0)
	for ; at+wide <= len(text); at = f.nextHit(text, at+wide) {
		window := binary.LittleEndian.Uint64(text[at:])
		low, high := uint64(uint32(window)), window>>32
		if mayHold(wideBloom, window) {
			found = f.verify(found, &f.wide, window, text, at)
		}
		if mayHold(narrowBloom, low) {
			found = f.verify(found, &f.narrow, low, text, at)
		}
		if mayHold(narrowBloom, high) {
			found = f.verify(found, &f.narrow, high, text, at+narrow)
		}
	}
	if at+narrow <= len(text) {
		if window := uint64(binary.LittleEndian.Uint32(text[at:])); mayHold(narrowBloom, window) {
			found = f.verify(found, &f.narrow, window, text, at)
		}
	}
	for _, id := range f.tiny {
		if literal.In(text, f.literals[id]) {
			found = append(found, id)
		}
	}
	return found
}

// nextHit skips the whole windows that are in neither table. It calls nothing, so that its
// values stay in registers.
func (f *Filter) nextHit(text []byte, at int) int {
	wideBloom, narrowBloom := f.wide.bloom, f.narrow.bloom
	// This lets the compiler drop the bounds checks in the loop.
	if len(wideBloom) == 0 || len(narrowBloom) == 0 {
		return at
	}
	rest := text[at:]
	for ; len(rest) >= wide; rest = rest[wide:] {
		window := binary.LittleEndian.Uint64(rest)
		if mayHold(wideBloom, window) || mayHold(narrowBloom, uint64(uint32(window))) || mayHold(narrowBloom, window>>32) {
			break
		}
	}
	return len(text) - len(rest)
}

// FindInString is Find for a string.
func (f *Filter) FindInString(found []int, text string) []int {
	// A text of the usual length is copied to the stack.
	var buffer [1024]byte
	return f.Find(found, append(buffer[:0], text...))
}

// FindWords returns the literals that text holds.
func (f *Filter) FindWords(text []byte) []string {
	var words []string
	for _, id := range f.Find(nil, text) {
		words = append(words, f.literals[id])
	}
	return words
}

func (f *Filter) verify(found []int, t *table, window uint64, text []byte, at int) []int {
	word := t.wordOf(window)
	entries := t.entries[t.starts[word]:t.starts[word+1]]
	for i := range entries {
		e := &entries[i]
		start := at - int(e.offset)
		if e.window != window || start < 0 || binary.LittleEndian.Uint32(text[start:]) != e.head {
			continue
		}
		if literal := f.literals[e.literal]; start+len(literal) <= len(text) && string(text[start:start+len(literal)]) == literal &&
			!slices.Contains(found, int(e.literal)) {
			found = append(found, int(e.literal))
		}
	}
	return found
}

// load reads a wide or a narrow window.
func load(text string) uint64 {
	if len(text) == wide {
		return binary.LittleEndian.Uint64([]byte(text))
	}
	return uint64(binary.LittleEndian.Uint32([]byte(text)))
}
