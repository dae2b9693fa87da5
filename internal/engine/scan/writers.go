package scan

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

type writerKey struct {
	host, component string
	origin          record.Subject
	events          bool
}

// A writer is one program in one file.
type writer struct {
	writerKey
	id int32
	// inSink is set in the writers of a handOff, and is the sink's writer of the same name.
	inSink *writer
	// greatest is not last when the file runs backwards, nor after New Year.
	first, last, greatest record.Stamp

	records, routine int
	// lastFatal is the value of records at its latest fatal record.
	lastFatal int
	// unbounded has the groups without a time that wait for its next stamp.
	unbounded []*MatchGroup

	// lines counts a container's output, and the rest is its last record. For any
	// other writer it is the last that could be an error.
	lines             int
	lastLine          int
	lastRaw, lastBody []byte

	lastError earlierError
	// unanchored caches, for each level, which matchers without literals accept its records.
	unanchored [record.Fatal + 1][]int
}

// maxWriters bounds a file whose every line names another host or program.
const maxWriters = 1 << 16

type writers struct {
	byKey map[writerKey]*writer
	all   []*writer
	// recent spares a lookup where a few programs take turns, as in a syslog.
	recent [4]*writer
	turn   int
	made   int32
}

func (ws *writers) of(r *record.Record) *writer {
	for _, w := range ws.recent {
		if w != nil && w.component == r.Component && w.host == r.Host && w.origin == r.Origin && w.events == (r.Event != nil) {
			return w
		}
	}
	key := writerKey{r.Host, r.Component, r.Origin, r.Event != nil}
	w := ws.byKey[key]
	if w == nil {
		w = &writer{writerKey: key, id: ws.made}
		ws.made++
		if ws.byKey == nil {
			ws.byKey = map[writerKey]*writer{}
		}
		if len(ws.all) < maxWriters {
			ws.byKey[key] = w
			ws.all = append(ws.all, w)
		}
	}
	ws.turn = (ws.turn + 1) % len(ws.recent)
	ws.recent[ws.turn] = w
	return w
}

func (w *writer) saw(r *record.Record) {
	if r.Stamp.Kind != record.NoStamp {
		if w.first.Kind == record.NoStamp {
			w.first = r.Stamp
		}
		w.last = r.Stamp
		w.greatest = record.Later(w.greatest, r.Stamp)
	}
	isOutput := (r.Origin.NamesContainer() || w.isUnowned()) && !r.Prose && r.Component != "kubectl"
	if isOutput {
		w.lines++
	}
	if isOutput || r.Host != "" && (r.Level >= record.Error || r.Level == record.NoLevel) {
		w.lastLine = r.Line
		w.lastRaw, w.lastBody = copyText(w.lastRaw, r)
	}
}

// copyText copies a record's Raw and Body into buffer, where they share what they can.
func copyText(buffer []byte, r *record.Record) (raw, body []byte) {
	buffer = append(buffer[:0], r.Raw...)
	if !bytes.HasSuffix(r.Raw, r.Body) {
		buffer = append(buffer, r.Body...)
	}
	return buffer[:len(r.Raw)], buffer[len(buffer)-len(r.Body):]
}

// ofUnit returns the writer that a unit is named after, as nodeadm-run.service is
// after nodeadm, if it complained shortly before the record.
func (ws *writers) ofUnit(unit string, r *record.Record) *writer {
	const shortly = 200
	name, _, _ := strings.Cut(unit, ".")
	first, _, _ := strings.Cut(name, "-")
	for _, component := range [...]string{name, first} {
		w := ws.byKey[writerKey{host: r.Host, component: component}]
		if w != nil && component != r.Component && w.lastLine > 0 && r.Line-w.lastLine < shortly {
			return w
		}
	}
	return nil
}

// maxLastText is how many bytes of a container's last line a report repeats.
const maxLastText = 300

func (ws *writers) summarize(file *FileSummary, q quoter) {
	outputs := map[record.Subject]int{}
	if file.Origin.Pod != "" && file.Lines == 0 && file.Skipped == "" {
		file.Outputs = append(file.Outputs, notes.Output{Origin: file.Origin})
	}
	hasJournal := slices.ContainsFunc(ws.all, func(w *writer) bool { return w.host != "" })
	for _, w := range ws.all {
		ends := []record.Stamp{w.first, w.last}
		// Time since boot starts again with each boot, so its greatest says nothing.
		if w.greatest.Kind != record.SinceBoot {
			ends = append(ends, w.greatest)
		}
		// dmesg works the time of day out from the uptime, and is hours off after a suspend.
		if hasJournal && w.component == "kernel" && w.host == "" && w.last.Kind == record.Yearless {
			ends = nil
		}
		file.Writers = append(file.Writers, notes.Writer{Host: w.host, Component: w.component, Events: w.events, Ends: ends})
		if w.lines == 0 {
			continue
		}
		if _, known := outputs[w.origin]; !known && !w.isUnowned() {
			outputs[w.origin] = len(file.Outputs)
			file.Outputs = append(file.Outputs, notes.Output{Origin: w.origin})
		}
		var output *notes.Output
		if w.isUnowned() {
			file.Unowned = cmp.Or(file.Unowned, &notes.Output{})
			output = file.Unowned
		} else {
			output = &file.Outputs[outputs[w.origin]]
		}
		output.Lines += w.lines
		if w.lastLine > output.Last.Line {
			output.Last = record.Quote{Line: w.lastLine, Text: q.cut(string(w.lastRaw))}
			output.Stamp = w.last
			output.LastText = q.head(string(record.Unescape(nil, w.lastBody)), maxLastText)
		}
	}
}
