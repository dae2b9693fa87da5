package scan

import (
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature/expr"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// A sink summarises one file. Record is the hottest path of an analysis.
type sink struct {
	file   *FileSummary
	plan   *Plan
	quoter quoter
	window *window
	budget *expr.Budget

	writers     writers
	groups      groupTable
	notesByKind notesByKind
	context     contextRing
	backlogs    map[backlogKey]*backlog
	memo        *memo
	flood       floodMemo
	tracker     tracker
	// contextSeen counts the records that were wanted only as context, by their first matcher.
	contextSeen map[int]int
	// previous is the stamp of the last record that had one.
	previous record.Stamp
	// marker is a boot separator that waits for the next stamp.
	marker *notes.Note

	// isSearched says that found already has the literals of the record.
	isSearched bool

	// These are reused from record to record.
	found, candidates, readers []int
	matches                    []Match
	sketch                     *literal.Sketch
	routine, kindEnd           int
	split                      splitError
	cleaned                    string
	text, key, template        []byte
}

// An outcome is where a record is counted. Either may be nil.
type outcome struct {
	group *MatchGroup
	note  *notes.Note
	// needles are the words of the record that its quote must keep.
	needles []string
	// once says that the same body would have another outcome on another line.
	once bool
}

// sinks holds empty sinks, since a dump has thousands of small files.
var sinks = sync.Pool{New: func() any { return &sink{memo: new(memo), sketch: new(literal.Sketch)} }}

func newSink(file *record.File, plan *Plan, options Options, w *window) *sink {
	s := sinks.Get().(*sink)
	s.file = &FileSummary{FileNotes: notes.FileNotes{File: file, Objects: notes.NoObjects}}
	file.NeedsDetail = plan.needsDetail
	s.plan, s.window, s.budget = plan, w, options.Budget
	s.quoter = quoter{keepSecrets: options.KeepSecrets}
	return s
}

// Record implements record.Sink.
func (s *sink) Record(r *record.Record) { s.recordOf(r, nil) }

// recordOf is Record for a caller that may know the writer. It returns the writer, if it has needed it.
func (s *sink) recordOf(r *record.Record, writer *writer) *writer {
	early := false
	if s.window != nil {
		var late bool
		if early, late = s.window.place(r); late {
			return writer
		}
	}
	if r.BootMarker {
		s.marker = &notes.Note{Kind: notes.Booted, Span: record.Span{First: s.previous, Count: 1}, Quote: s.quoter.record(r)}
		return writer
	}
	if writer == nil {
		writer = s.writers.of(r)
	}
	writer.saw(r)
	s.context.feed(r, s.quoter)

	out := s.outcomeOf(r, writer)
	if out.note != nil {
		s.countNote(out.note, r)
	}
	if out.group != nil && !early {
		s.countInGroup(out, r)
	}
	s.track(r, writer, out.group)
	writer.keepError(r, out.group)
	if r.Stamp.Kind != record.NoStamp {
		s.previous = r.Stamp
		if s.marker != nil {
			s.marker.Host, s.marker.Span.Last = r.Host, r.Stamp
			s.keepNote(s.marker)
			s.marker = nil
		}
	}
	s.context.push(r)
	return writer
}

// outcomeOf does as little as it can: nothing for a repeat, a search for literals for most other
// records, and the matching once for all that differ only in their ids.
func (s *sink) outcomeOf(r *record.Record, w *writer) outcome {
	// Most records that the reader has searched hold no literal, and need not even be hashed.
	if s.isSearched && len(s.found) == 0 && s.shortlist(r, w) == NoTrouble && len(s.candidates) == 0 {
		return outcome{}
	}
	canRepeat := r.Event == nil && !r.Prose
	key := memoKey{xxhash.Sum64(r.Body), w.id, r.Level}
	if canRepeat {
		if s.memo.isQuiet(key) {
			return outcome{}
		}
		if out := s.memo.get(key); out != nil {
			return *out
		}
	}
	trouble := s.shortlist(r, w)
	if s.putOff(r, w, trouble) {
		return outcome{}
	}
	// A repeat of a routine line has to reach the backlog too.
	remember := canRepeat && s.routine < 0
	if len(s.candidates) == 0 && len(s.readers) == 0 && trouble == NoTrouble {
		if remember {
			s.memo.putQuiet(key)
		}
		return outcome{}
	}
	var alike memoKey
	hasID := false
	if canRepeat && len(s.readers) == 0 {
		alike, hasID = s.keyWithoutIDs(r, key, trouble)
	}
	if hasID {
		if out := s.memo.get(alike); out != nil {
			return *out
		}
	}
	out := s.classify(r, trouble)
	switch {
	case out.once:
	case hasID && s.ignoresIDs(out, r):
		s.memo.put(alike, out)
	case remember:
		s.memo.put(key, out)
	}
	return out
}

// Close implements record.Sink.
func (s *sink) Close() {
	s.readBacklogs()
	s.file.Groups = s.groups.all()
	s.placeGroups()
	s.file.Notes = s.notesByKind.all()
	s.dropRemovedPods()
	s.writers.summarize(s.file, s.quoter)
	s.memo.clear()
	*s = sink{text: s.text, key: s.key, template: s.template, memo: s.memo, sketch: s.sketch, context: s.context.emptied()}
	sinks.Put(s)
}
