package scan

import "github.com/nodesleuth/nodesleuth/internal/input/record"

const (
	// contextRecords is how many records are kept on each side of a quote.
	contextRecords = 2
	// hugeRecord is the size from which a neighbour is a dump, and not worth keeping for its start.
	hugeRecord = 8 << 10
)

// A contextRing remembers the last records, and the quotes that await the next.
type contextRing struct {
	recent  [contextRecords]neighbour
	next    int
	waiting []*record.Citation
	// fed is the current record as context, if a quote has needed it.
	fed string
}

type neighbour struct {
	raw []byte
	// text is raw as context, once a quote has needed it.
	text string
}

// asContext keeps a record whole, because it must be redacted before it is cut, and few are ever shown.
func asContext(raw []byte) string {
	if len(raw) > hugeRecord {
		return "…"
	}
	return string(raw)
}

// textOf returns the raw text of the current record, which its quote and the context of others share.
func (c *contextRing) textOf(r *record.Record) string {
	if c.fed == string(r.Raw) {
		return c.fed
	}
	text := string(r.Raw)
	if len(text) <= hugeRecord {
		c.fed = text
	}
	return text
}

// emptied returns a ring that holds nothing, with the same buffers.
func (c *contextRing) emptied() (empty contextRing) {
	for i, n := range c.recent {
		empty.recent[i].raw = n.raw[:0]
	}
	return empty
}

func (c *contextRing) push(r *record.Record) {
	n := &c.recent[c.next]
	n.raw = append(n.raw[:0], r.Raw[:min(len(r.Raw), hugeRecord+1)]...)
	n.text, c.fed = c.fed, ""
	c.next = (c.next + 1) % contextRecords
}

func (c *contextRing) surround(citation *record.Citation) {
	for i := range contextRecords {
		n := &c.recent[(c.next+i)%contextRecords]
		if n.text == "" {
			n.text = asContext(n.raw)
		}
		if n.text != "" {
			citation.Before = append(citation.Before, n.text)
		}
	}
	c.waiting = append(c.waiting, citation)
}

func (c *contextRing) feed(r *record.Record) {
	if len(c.waiting) == 0 {
		return
	}
	c.fed = asContext(r.Raw)
	for _, citation := range c.waiting {
		citation.After = append(citation.After, c.fed)
	}
	if len(c.waiting[0].After) == contextRecords {
		c.waiting = c.waiting[1:]
	}
}
