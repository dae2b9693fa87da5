package layout

import (
	"bytes"
	"io"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// clusterDump is the kind of a cluster-info dump, and the format of a file that
// holds a whole one.
const clusterDump = "cluster-info dump"

// A DumpWatcher detects a cluster-info dump in one file. Such a dump has a list of nodes, followed
// by a list of ReplicationControllers, which other commands rarely print.
type DumpWatcher struct {
	text  io.Reader
	found bool
	// tail is the end of the previous read, since the mark can lie across two.
	tail []byte
}

// dumpMarks name that list, by its kind or in early versions by its address.
var dumpMarks = [][]byte{[]byte("ReplicationControllerList"), []byte(`/replicationcontrollers"`)}

const longestDumpMark = 32

// MayStartDump is false if a file's head rules a dump out.
func MayStartDump(head []byte) bool {
	// YAML has a list's kind after its items.
	return literal.In(head, "NodeList") || literal.In(head, "aemonEndpoints")
}

// WatchForDump returns a reader of text.
func WatchForDump(text io.Reader) *DumpWatcher { return &DumpWatcher{text: text} }

func (w *DumpWatcher) Read(p []byte) (int, error) {
	n, err := w.text.Read(p)
	if !w.found {
		w.tail = append(w.tail, p[:n]...)
		w.found = bytes.Contains(w.tail, dumpMarks[0]) || bytes.Contains(w.tail, dumpMarks[1])
		w.tail = append(w.tail[:0], w.tail[max(0, len(w.tail)-longestDumpMark):]...)
	}
	return n, err
}

// Mark sets the format of the file, once read, if it is a dump.
func (w *DumpWatcher) Mark(file *record.File) {
	if w.found && file.HasClusterState {
		file.Format = clusterDump
	}
}
