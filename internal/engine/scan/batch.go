package scan

import (
	"bytes"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
)

// A batch holds copies of log records. They are small and their text is in one piece, which is the
// fastest to write and to pass to another core.
type batch struct {
	records []copiedRecord
	text    []byte
}

type copiedRecord struct {
	line   int
	stamp  record.Stamp
	writer *writer
	// The places in the batch's text of the record's Raw and Body.
	raw, rawEnd, body, bodyEnd int32
	level                      record.Level
	prose, bootMarker          bool
	// needsMatching says, in a backlog, that signatures have yet to see it.
	needsMatching bool
}

// add copies a record that is no event. The copy is valid until the next call.
func (b *batch) add(r *record.Record, w *writer) *copiedRecord {
	start := len(b.text)
	b.text = append(sliceutil.Reserve(b.text, len(r.Raw)), r.Raw...)
	if !bytes.HasSuffix(r.Raw, r.Body) {
		b.text = append(b.text, r.Body...)
	}
	// The fields are set in place. Copying a finished value would wait for the text to reach the cache.
	b.records = sliceutil.Reserve(b.records, 1)[:len(b.records)+1]
	c := &b.records[len(b.records)-1]
	c.line, c.stamp, c.writer, c.level = r.Line, r.Stamp, w, r.Level
	c.prose, c.bootMarker, c.needsMatching = r.Prose, r.BootMarker, false
	c.raw, c.rawEnd = int32(start), int32(start+len(r.Raw))
	c.body, c.bodyEnd = int32(len(b.text)-len(r.Body)), int32(len(b.text))
	return c
}

func (b *batch) body(i int) []byte { return b.text[b.records[i].body:b.records[i].bodyEnd] }

// load fills in r from the copy at position i.
func (b *batch) load(i int, r *record.Record) {
	c := &b.records[i]
	r.Line, r.Stamp, r.Level = c.line, c.stamp, c.level
	r.Raw, r.Body = b.text[c.raw:c.rawEnd], b.body(i)
	r.Host, r.Component, r.Origin = c.writer.host, c.writer.component, c.writer.origin
	r.Prose, r.BootMarker = c.prose, c.bootMarker
}

func (b batch) emptied() batch {
	clear(b.records)
	return batch{b.records[:0], b.text[:0]}
}
