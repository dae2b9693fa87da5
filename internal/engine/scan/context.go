package scan

import (
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/excerpt"
)

const (
	// contextRecords is how many records are kept on each side of a quote.
	contextRecords = 2
	// hugeRecord is the size from which a neighbour is a dump, and not worth keeping for its start.
	hugeRecord = 8 << 10
	// MaxContext is how much of a neighbour a report shows. A longer one must be redacted before it is cut,
	// which is wasted on most, so a file's first maxUncut bytes of them are kept whole.
	MaxContext = 600
	maxUncut   = 128 << 10
)

// A contextRing remembers the last records, and the quotes that await the next.
type contextRing struct {
	recent  [contextRecords]neighbour
	next    int
	waiting []*record.Citation
	// fed is the current record as context, if a quote has needed it.
	fed string
	// borrows says that records stay valid until endBorrowing, and so need not be copied.
	borrows bool
	// uncut counts the bytes of the long records that were kept whole.
	uncut int
}

type neighbour struct {
	// raw is in buffer, unless it is borrowed.
	raw, buffer []byte
	// text is raw as context, once a quote has needed it.
	text string
}

func (c *contextRing) asContext(raw []byte, q quoter) string {
	switch {
	case len(raw) > hugeRecord:
		return "…"
	case len(raw) > MaxContext && c.uncut > maxUncut:
		// The mark of the cut must fit too, or the report would cut it again.
		return q.head(string(raw), MaxContext-len(excerpt.Mark))
	case len(raw) > MaxContext:
		c.uncut += len(raw)
	}
	return string(raw)
}

// textOf returns the raw text of the current record. Its quote and the context of others share a short one.
func (c *contextRing) textOf(r *record.Record) string {
	if c.fed == string(r.Raw) {
		return c.fed
	}
	text := string(r.Raw)
	if len(text) <= MaxContext {
		c.fed = text
	}
	return text
}

// emptied returns a ring that holds nothing, with the same buffers.
func (c *contextRing) emptied() (empty contextRing) {
	for i, n := range c.recent {
		empty.recent[i].buffer = n.buffer
	}
	return empty
}

func (c *contextRing) push(r *record.Record) {
	n := &c.recent[c.next]
	n.raw = r.Raw[:min(len(r.Raw), hugeRecord+1)]
	if !c.borrows {
		n.own()
	}
	n.text, c.fed = c.fed, ""
	c.next = (c.next + 1) % contextRecords
}

func (n *neighbour) own() {
	n.buffer = append(n.buffer[:0], n.raw...)
	n.raw = n.buffer
}

func (c *contextRing) endBorrowing() {
	c.borrows = false
	for i := range c.recent {
		c.recent[i].own()
	}
}

func (c *contextRing) surround(citation *record.Citation, q quoter) {
	for i := range contextRecords {
		n := &c.recent[(c.next+i)%contextRecords]
		if n.text == "" {
			n.text = c.asContext(n.raw, q)
		}
		if n.text != "" {
			citation.Before = append(citation.Before, n.text)
		}
	}
	c.waiting = append(c.waiting, citation)
}

func (c *contextRing) feed(r *record.Record, q quoter) {
	if len(c.waiting) == 0 {
		return
	}
	c.fed = c.asContext(r.Raw, q)
	for _, citation := range c.waiting {
		citation.After = append(citation.After, c.fed)
	}
	if len(c.waiting[0].After) == contextRecords {
		c.waiting = c.waiting[1:]
	}
}
