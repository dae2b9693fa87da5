// Package logs turns text into log records.
//
// A line passes through three steps. Its envelope (journal, syslog, CRI and so
// on) gives the time and the writer. Its payload's header (klog, logfmt, JSON)
// gives the level and the body. Then it either joins its writer's latest record
// or starts a new one. A line with neither envelope nor header takes a slower
// path that knows about objects, prompts, prose and the damage done by pasting.
package logs

import (
	"bytes"
	"cmp"
	"io"
	"sync"

	"github.com/nodesleuth/nodesleuth/bundles/internal/logs/payload"
	"github.com/nodesleuth/nodesleuth/bundles/internal/objects"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/input/unwrap"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// Read sends the records and objects in the text to sink, and fills in file's
// Format, Lines, Recognized, Partial and Times. If reading fails, it first sends all that
// was read. It does not close the sink.
func Read(text io.Reader, file *record.File, sink record.Sink) error {
	buffer := buffers.Get().(*[bufferSize]byte)
	defer buffers.Put(buffer)
	r := newReader(file, sink)
	defer readers.Put(r)
	lines := &lineScanner{source: text, buffer: buffer[:], release: r.release}
	lines.fill()
	// Files that a collector or a runtime wrote need no unwrapping.
	var carried *unwrap.Text
	if !file.IsUnaltered && !r.isCommand && !r.inContainer() {
		carried = unwrap.Open(lines.unread, lines)
	}
	if carried != nil {
		defer carried.Close()
		r.queue.sink = carried.Sink(sink)
		lines = &lineScanner{source: carried, buffer: buffer[:], release: r.release}
	}
	for {
		line, more, ok := lines.next()
		if !ok {
			break
		}
		r.number++
		if carried != nil {
			r.mark = carried.Mark(r.number)
		}
		switch {
		case r.mark.Fence:
			r.fence()
		case more:
			r.longLine(&longLine{lines, line, more})
		case r.fields.form == exportFields && r.exportLine(line):
		case lines.hasControl:
			r.controlLine(line)
		default:
			r.line(line)
		}
	}
	r.close()
	if carried != nil {
		file.Partial = cmp.Or(carried.Partial(), file.Partial)
	}
	return lines.failure()
}

// A reader holds the state of one file.
type reader struct {
	file      *record.File
	isCommand bool
	source    source
	// number is that of the line being read.
	number int
	// mark is what a carrier said about that line, and row is the latest exported row.
	mark unwrap.Mark
	row  *unwrap.Row

	// entry, header and journalValues are scratch space for the current line.
	entry         entry
	header        payload.Header
	journalValues journalFields
	arena         arena
	// layers counts the envelopes and sentences that are open around the text.
	layers int

	writers                                                   writers
	anonymous, kernel, stdout, stderr, catalog, status, talos writer
	// announced holds the "POD CONTAINER" that stern said it follows.
	announced map[string]bool
	bootID    string

	// These hold what is read over several lines.
	objects  *objects.Reader
	fields   fieldList
	paste    pasteState
	sections sections

	queue    queue
	partials []*partial
	order    order
	times    timeNotes
	tally    tally
}

// readers holds used readers, since a dump has thousands of small files.
var readers = sync.Pool{New: func() any { return new(reader) }}

func newReader(file *record.File, sink record.Sink) *reader {
	r := readers.Get().(*reader)
	drafts := r.queue.drafts
	*r = reader{file: file, isCommand: file.Component == record.Command, arena: r.arena[:0]}
	r.kernel.component = kernel
	r.catalog.component = systemd
	r.status.component = systemd
	r.talos.component = record.Talos
	r.queue = queue{sink: sink, times: &r.times, drafts: drafts}
	r.source = r.fileSource()
	r.objects = objects.NewReader(file, objectSink{r}, r.document)
	return r
}

// release lets go of the read buffer and the arena.
func (r *reader) release() {
	r.queue.release()
	r.arena = r.arena[:0]
}

func (r *reader) close() {
	r.endSection()
	r.objects.Close()
	r.endFields()
	r.flush()
	r.tally.dropUnread(r.objects.Format() != "")
	r.times.addTo(&r.file.Times)
	r.file.Format = r.format()
	r.file.Recognized = r.tally.recognized
	r.file.Lines = r.tally.lines
}

func (r *reader) format() string {
	t := &r.tally
	switch {
	case t.lines == 0:
		return "empty"
	case r.isCommand:
		return "command-output"
	case r.sections.isWhole():
		return MinikubeLogs
	case t.objects*2 > t.recognized && r.objects.Format() != "":
		return r.objects.Format()
	case t.objects > 0 && t.byPayload == [payload.Formats]int{}:
		return "json"
	}
	return t.format()
}

// controlLine reads a line that may hold control characters. A gap of NULs and a
// lone carriage return both separate messages.
func (r *reader) controlLine(line []byte) {
	for literal.Ends(line, "\r") {
		line = line[:len(line)-1]
	}
	if !hasControl(line) {
		r.line(line)
		return
	}
	for part := range bytes.FieldsFuncSeq(line, isBreak) {
		r.line(unwrap.WithoutEscapes(part))
	}
}

func isBreak(c rune) bool { return c == 0 || c == '\r' }

// line reads a line that is free of control characters.
func (r *reader) line(line []byte) {
	raw := trimRight(line)
	if len(raw) == 0 {
		r.blankLine()
		return
	}
	r.tally.count(r.number)
	switch {
	case r.isCommand:
		r.header = payload.Header{Body: raw}
		r.begin(&entry{line: r.number, raw: raw, writer: &r.anonymous}).Body = raw
	case r.mark.Row != nil:
		r.rowLine(raw)
	case raw[len(raw)-1] == '=' && (r.dumpMarker(raw) || r.sectionTitle(raw)):
	case r.sections.kind != noSection:
		r.sectionLine(raw)
	case r.inContainer():
		r.logLine(line, raw)
	case r.fields.form == verboseFields && r.verboseLine(raw):
	default:
		r.pastedLine(raw, raw)
		if len(raw) < len(line) {
			r.paste.spaceEnded = r.number
		}
	}
}

func (r *reader) blankLine() {
	if r.objects.Active() {
		r.offer(nil)
	}
}

// logLine reads a line of a container's own output. The raw text is the line
// without its trailing space, which matters within a line that was split.
func (r *reader) logLine(line, raw []byte) {
	e := &r.entry
	*e = entry{line: r.number, raw: raw, text: raw, writer: &r.anonymous, spaces: len(line) - len(raw)}
	if !r.known(e) {
		r.join(e)
		// The writer is known, so plain text is all there is to understand.
		if r.tally.understand(e.line) {
			r.tally.byEnvelope[noEnvelope]++
			r.tally.byPayload[payload.Plain]++
		}
	}
}

// known reads the line if it has an envelope or a header. If not, it leaves the
// line's plain header in r.header.
func (r *reader) known(e *entry) bool {
	if len(e.text) > 0 && e.text[0] == '{' && !literal.Starts(e.text, `{"level":`) && !literal.Starts(e.text, `{"ts":`) && r.unwrapJSON(e) {
		return true
	}
	if r.unwrap(e) {
		// What CloudWatch exports to S3 is a time and then, often, Fluent Bit's JSON.
		// aws logs tail puts a stream's name between them.
		if (e.envelope == timeEnvelope || e.envelope == cloudWatchEnvelope) && !r.inContainer() && literal.Starts(e.text, `{"`) && !literal.Starts(e.text, `{"level":`) && r.unwrapJSON(e) {
			return true
		}
		r.message(e)
		return true
	}
	r.header.Parse(e.text)
	if r.header.Format == payload.Plain {
		return false
	}
	r.join(e)
	return true
}
