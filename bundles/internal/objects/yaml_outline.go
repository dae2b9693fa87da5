package objects

import (
	"bytes"
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// An outline picks the parts of a YAML object that nothing will read, so that they need not be parsed.
// Much of a cluster dump is such parts, as the schemas of CustomResourceDefinitions and the files in ConfigMaps are.
type outline struct {
	// suffices says that the object's kind is known, and that the sink needs no detail of it.
	suffices bool
	// isCore says that its apiVersion is v1. isStored says that the API server printed it, so that it
	// has no anchors to lose.
	isCore, isStored bool
	// inDetail says that the latest of the object's own keys is spec or status, and inData that it is the
	// data of a ConfigMap whose outline suffices.
	inDetail, inData bool
	// blockLines counts the lines of the latest value in data, with its key, if it is a block scalar.
	blockLines int
}

// problemFields are the lines that start what problemsOf reads in the status of any kind.
var problemFields = []string{"conditions:", "containerStatuses:", "initContainerStatuses:", "attachError:", "detachError:"}

// noteKey takes the trimmed line of one of the object's own keys.
func (o *outline) noteKey(trimmed []byte, file *record.File) {
	if file.NeedsDetail == nil {
		return
	}
	o.isCore = o.isCore || string(bytes.TrimPrefix(trimmed, []byte("- "))) == "apiVersion: v1"
	o.inDetail = string(trimmed) == "spec:" || string(trimmed) == "status:"
	// The kind is printed after the data. The only other core kind with data is Secret, whose data is dropped.
	o.inData = o.isCore && string(trimmed) == "data:" && !file.NeedsDetail("ConfigMap")
	if kind, isKind := bytes.CutPrefix(trimmed, []byte("kind: ")); isKind {
		o.suffices = isUpper(kind[0]) && bytes.IndexByte(kind, ' ') < 0 && !file.NeedsDetail(string(kind))
	}
}

// omits reports whether to leave out a trimmed line, and with it the rest of the field of the second level
// that it starts or is in. depth is how much further it is indented than the object's own keys.
func (o *outline) omits(trimmed []byte, depth int, file *record.File) bool {
	const keptLines = 2
	switch {
	case depth <= 0:
		o.noteKey(trimmed, file)
	case o.inData && depth == secondLevel:
		o.blockLines = 0
		if literal.Ends(trimmed, ": |") || literal.Ends(trimmed, ": |-") {
			o.blockLines = 1
		}
	case o.inData && o.blockLines > 0:
		o.blockLines++
		return o.blockLines > 1+keptLines
	case depth != secondLevel || !o.suffices:
	case o.inDetail:
		return o.isStored && isLower(trimmed[0]) && literal.Ends(trimmed, ":") && bytes.IndexByte(trimmed, ' ') < 0 &&
			!slices.Contains(problemFields, string(trimmed))
	case literal.Starts(trimmed, "resourceVersion: "):
		o.isStored = true
	}
	return false
}

// secondLevel is how much further kubectl indents the fields of an object's own fields.
const secondLevel = 2
