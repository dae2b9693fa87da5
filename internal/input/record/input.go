package record

import (
	"context"
	"time"
)

// An Input is everything that the user handed over, ready to be read.
type Input struct {
	scan ScanFunc
}

// A ScanFunc reads an input from start to end. It calls open once for each file
// that it reads, from several goroutines and in no fixed order.
type ScanFunc func(ctx context.Context, open func(*File) Sink) (*Inventory, error)

// NewInput returns the Input that scan reads.
func NewInput(scan ScanFunc) *Input { return &Input{scan} }

// Scan reads the input; see ScanFunc.
func (in *Input) Scan(ctx context.Context, open func(*File) Sink) (*Inventory, error) {
	return in.scan(ctx, open)
}

// A Sink receives the content of one file, from one goroutine. Records come in
// the order of their lines, except where two writers' records interleave.
type Sink interface {
	Record(*Record)
	Object(*Object)
	// Close says that the file has ended.
	Close()
}

// A TextSink is a Sink that also wants the file's text, unpacked and in UTF-8,
// in pieces of any size that are valid only during the call.
type TextSink interface {
	Sink
	Text([]byte)
}

// Discard is a Sink that keeps nothing.
type Discard struct{}

// Record implements Sink.
func (Discard) Record(*Record) {}

// Object implements Sink.
func (Discard) Object(*Object) {}

// Close implements Sink.
func (Discard) Close() {}

// A File is one file of the input, however deeply it was packed.
type File struct {
	// Path is the cleaned path as given, joined by "/" with the path inside each
	// archive. Standard input is "-".
	Path string
	// Component and Origin are what the path says about the file's writer. They
	// are the default for its records.
	Component string
	Origin    Subject
	// Previous marks the log of a container's run before its latest. Once Scan
	// returns, it also marks the kernel's log of an earlier boot that has no date.
	Previous bool
	// Restart is the run that a numbered container log is of, counted from 0.
	Restart    int
	HasRestart bool
	// IsUnaltered says that the text is known to be as its program wrote it, and needs no unwrapping.
	IsUnaltered bool
	// NeedsDetail may be set by the function that opens the file's Sink. An object of a kind that it
	// turns down may come as an outline: its spec and status have only their scalars and conditions, and
	// the values in its data only their first two lines.
	NeedsDetail func(kind string) bool

	// The fields below are final once Sink.Close is called.

	// Format names what the content turned out to be.
	Format string
	// Lines counts the lines that are not blank, and Recognized those of them
	// that were understood.
	Lines, Recognized int
	// Skipped says why the file was not read, if it was not.
	Skipped string
	// Partial says why the file is known to be incomplete, if it is.
	Partial string
	Times   TimeClues
	// Boots holds the rows of journalctl --list-boots.
	Boots []Span
	// HasClusterState says that the file held a Node or a Pod object.
	HasClusterState bool
	// Lists are the lists that the file is known to hold completely, so that an
	// object which one of them lacks did not exist.
	Lists []List

	// The fields below are final once Scan returns.

	// NodeBundle is the path of the enclosing bundle, if that holds one node.
	NodeBundle string
	Clock      Clock
}

// A List is all objects of a kind in a namespace, or in all. A kind without
// namespaces has AllNamespaces set. With neither, the list is of the user's
// current namespace, which the input does not name.
type List struct {
	Kind, Namespace string
	AllNamespaces   bool
}

// Printed returns the best estimate of when the file's objects were captured. It is final once Scan
// returns.
func (f *File) Printed() Stamp { return Later(At(f.Clock.Taken), At(f.Times.Latest)) }

// TimeClues is what one file's content says about time. The clocks of an input
// are worked out from the clues of all its files. Zero values are unknown.
type TimeClues struct {
	// First and Last are the stamps of the first and the last stamped record.
	First, Last Stamp
	// Latest is the latest complete past time in the file, from any place: a
	// record, a payload, a journal header, a boot list or an object's heartbeat.
	Latest time.Time
	// Offset is the zone of the file's local stamps, where a line showed it.
	Offset    time.Duration
	HasOffset bool
	// Boot is when the latest boot began, where the file says so. It is of the
	// kind that the file gave.
	Boot Stamp
	// Collected is when the collector ran, where the file says so.
	Collected time.Time
	// TimeOfDay is the local time that uptime printed, as a Zoneless stamp on the
	// first day of 1970, and Uptime how long the kernel had run by then.
	TimeOfDay Stamp
	Uptime    time.Duration
	// Kinds has bit 1<<kind set for each StampKind among the file's records.
	Kinds uint8
}

// An Inventory describes an input that was read. Its lists are sorted by path.
type Inventory struct {
	Sources []Source
	Bundles []Bundle
	Files   []*File
	// Warnings report damage, and limits that were reached.
	Warnings []string
	// Assumptions tell what was guessed, such as a year or a zone.
	Assumptions []string
}

// A Source is one of the paths that the user gave.
type Source struct {
	Path string
	// SHA256 is of the file's bytes, or for a folder of its files' paths and sums.
	SHA256 string
	Size   int64
}

// A Bundle is a part of the input that a known collector wrote.
type Bundle struct {
	Path, Kind string
	// Taken is when it was collected, if its name or its metadata says so in a
	// known zone. Collecting takes time, so a log may end some minutes later.
	Taken   time.Time
	Missing []Missing
}

// Missing is evidence that a bundle lacks, and the command that collects it.
type Missing struct {
	What, Command string
}
