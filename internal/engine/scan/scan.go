// Package scan is the first stage of an analysis: one parallel pass that reduces each file to a
// bounded summary of what signatures, facts and leads need. It keeps stamps and names as written,
// since clocks and aliases are known only once every file has been read.
package scan

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/redact"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/signature/expr"
)

// Options adjust a scan.
type Options struct {
	// Since and Until leave out what happened outside them; zero is open. With
	// either, the input is read twice, first to learn its clocks.
	Since, Until time.Time
	KeepSecrets  bool
	// Budget is charged for the conditions on objects.
	Budget *expr.Budget
}

// A Summary is what a scan keeps of an input.
type Summary struct {
	*record.Inventory
	// Summaries is sorted by path.
	Summaries []*FileSummary
}

// A FileSummary is the summary of one file.
type FileSummary struct {
	notes.FileNotes
	Groups []*MatchGroup
	Content
	// Unowned is the output of a program that the file does not name, if it has any.
	Unowned *notes.Output
	// HasPrivateMatch says that a team's own signature matched one of its records.
	HasPrivateMatch bool
	// DroppedGroups and DroppedNotes count what had to go to keep memory bounded.
	DroppedGroups, DroppedNotes int
	// Capped has the matchers that lost groups.
	Capped []*signature.Matcher
}

// IsSilent reports whether it is a command's output that names no node and gave nothing. A copy of
// /proc or /sys has thousands.
func (f *FileSummary) IsSilent() bool {
	return f.Component == record.Command && f.NodeBundle == "" && f.Origin == record.Subject{} &&
		len(f.Groups)+len(f.Notes) == 0 && f.Objects == notes.NoObjects
}

// A MatchGroup is a group of records that are alike in everything but time, or one
// object, which some signature matched or which looks like trouble.
type MatchGroup struct {
	Host, Component string
	Level           record.Level
	Origin, About   record.Subject
	// Ref is the object, other than a pod or a node, that it is about.
	Ref notes.Ref
	// Event is set for events. State is set for objects, which describe the time of the capture.
	Event, State bool
	Matches      []Match
	// Template is empty for an object.
	Template string
	// Trouble says why it would be a lead if no signature accounted for it.
	Trouble Trouble
	// Spans has the stamps as written.
	Spans record.Spans
	// First and Last quote the first record and one near the last.
	First, Last record.Citation
	// LastLine is where the last record starts.
	LastLine int
	Position

	writer                 *writer
	first, last            counters
	isUnbounded, isTrigger bool
	key, kind              string
	order                  int
	withContext            bool
}

// IsOutput reports whether the records are a container's own output.
func (g *MatchGroup) IsOutput() bool { return g.Origin.NamesContainer() }

// Trouble grades how much a record looks like a problem by itself.
type Trouble uint8

// The grades, in rising order.
const (
	NoTrouble Trouble = iota
	// Keyword has no level, and a word such as "failed".
	Keyword
	Warning
	// Ended reports a non-zero exit or a kill, at any level.
	Ended
	Error
	Fatal
)

// Run scans an input.
func Run(ctx context.Context, input *record.Input, plan *Plan, options Options) (*Summary, error) {
	windows, err := findWindows(ctx, input, options)
	if err != nil {
		return nil, err
	}
	if !options.KeepSecrets {
		input = redact.Input(input)
	}
	var (
		lock    sync.Mutex
		summary Summary
	)
	summary.Inventory, err = input.Scan(ctx, func(file *record.File) record.Sink {
		sink := newSink(file, plan, options, windows[file.Path])
		lock.Lock()
		defer lock.Unlock()
		summary.Summaries = append(summary.Summaries, sink.file)
		return &handOff{sink: sink}
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(summary.Summaries, func(a, b *FileSummary) int { return strings.Compare(a.Path, b.Path) })
	return &summary, nil
}
