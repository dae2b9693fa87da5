package scan

import (
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/prefilter"
)

const (
	// handOffAfter is how many records make a file long enough to be worth the copying.
	handOffAfter = 20_000
	batchSize    = 128 << 10
	// batchRecords bounds a batch of very short lines, whose records outweigh their text.
	batchRecords = 1024
	batchesAhead = 8
)

// A handOff summarises a long file in a goroutine of its own, so that one file
// that is most of a bundle does not leave a core idle. The order is kept.
type handOff struct {
	sink    *sink
	records int

	// writers only names the records' writers. The sink has its own, which it changes.
	writers writers
	filling *searchedBatch
	batches chan *searchedBatch
	done    sync.WaitGroup
}

// A searchedBatch is a batch with the literals of each record, if they have been searched for.
type searchedBatch struct {
	batch
	// The items of literals are parts of found.
	literals [][]int
	found    []int
}

var batchPool = sync.Pool{New: func() any { return &searchedBatch{batch: batch{text: make([]byte, 0, batchSize)}} }}

// Record implements record.Sink.
func (h *handOff) Record(r *record.Record) {
	size := len(r.Raw) + len(r.Body)
	h.records++
	if h.records < handOffAfter || r.Event != nil || size > batchSize {
		h.catchUp()
		h.sink.Record(r)
		return
	}
	if h.batches == nil {
		h.start()
	}
	if len(h.filling.text)+size > batchSize || len(h.filling.records) == batchRecords {
		// Searching needs no state, so the reader does it while the sink is behind.
		if len(h.batches) >= batchesAhead/4 {
			h.filling.search(h.sink.plan.filter)
		}
		h.batches <- h.filling
		h.filling = batchPool.Get().(*searchedBatch)
	}
	h.filling.add(r, h.writers.of(r))
}

func (p *searchedBatch) search(filter *prefilter.Filter) {
	for i := range p.records {
		start := len(p.found)
		p.found = append(p.found, filter.Find(p.found[start:], p.body(i))...)
		p.literals = append(p.literals, p.found[start:])
	}
}

// sendTo empties the batch.
func (p *searchedBatch) sendTo(s *sink) {
	s.isSearched = len(p.literals) > 0
	s.context.borrows = true
	r := new(record.Record)
	for i := range p.records {
		if s.isSearched {
			s.found = append(s.found[:0], p.literals[i]...)
		}
		p.load(i, r)
		if named := p.records[i].writer; named.inSink == nil {
			named.inSink = s.recordOf(r, nil)
		} else {
			s.recordOf(r, named.inSink)
		}
	}
	s.isSearched = false
	s.context.endBorrowing()
	*p = searchedBatch{p.emptied(), p.literals[:0], p.found[:0]}
}

func (h *handOff) start() {
	batches := make(chan *searchedBatch, batchesAhead)
	h.batches = batches
	h.filling = batchPool.Get().(*searchedBatch)
	h.done.Go(func() {
		for p := range batches {
			p.sendTo(h.sink)
			batchPool.Put(p)
		}
	})
}

// catchUp waits for the goroutine and ends it, for what cannot be handed over. It
// starts again only after another long run of records.
func (h *handOff) catchUp() {
	if h.batches != nil {
		h.batches <- h.filling
		close(h.batches)
		h.done.Wait()
		h.batches = nil
		h.filling = nil
		h.records = 0
	}
}

// Object implements record.Sink.
func (h *handOff) Object(object *record.Object) {
	h.catchUp()
	h.sink.Object(object)
}

// Close implements record.Sink.
func (h *handOff) Close() {
	h.catchUp()
	h.sink.Close()
}
