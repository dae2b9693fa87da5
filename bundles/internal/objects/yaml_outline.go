package objects

import (
	"bytes"
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// An outline picks the fields of a YAML object that nothing will read, so that they need not be parsed.
// Much of a cluster dump is such fields, as the schemas of its CustomResourceDefinitions are.
type outline struct {
	// suffices says that the object's kind is known, and that the sink needs no detail of it.
	suffices bool
	// isStored says that the API server printed the object, so that it has no anchors to lose.
	isStored bool
	// inDetail says that the latest of the object's own keys is spec or status.
	inDetail bool
}

// problemFields are the lines that start what problemsOf reads in the status of any kind.
var problemFields = []string{"conditions:", "containerStatuses:", "initContainerStatuses:", "attachError:", "detachError:"}

// noteKey takes the trimmed line of one of the object's own keys.
func (o *outline) noteKey(trimmed []byte, file *record.File) {
	o.inDetail = string(trimmed) == "spec:" || string(trimmed) == "status:"
	if kind, isKind := bytes.CutPrefix(trimmed, []byte("kind: ")); isKind && file.NeedsDetail != nil {
		o.suffices = len(kind) > 0 && isUpper(kind[0]) && bytes.IndexByte(kind, ' ') < 0 && !file.NeedsDetail(string(kind))
	}
}

// omits reports whether a trimmed line starts a field to leave out. depth is how much further it is
// indented than the object's own keys.
func (o *outline) omits(trimmed []byte, depth int, file *record.File) bool {
	switch {
	case depth == 0:
		o.noteKey(trimmed, file)
	case depth != 2 || !o.suffices:
	case o.inDetail:
		return o.isStored && isLower(trimmed[0]) && literal.Ends(trimmed, ":") && bytes.IndexByte(trimmed, ' ') < 0 &&
			!slices.Contains(problemFields, string(trimmed))
	case literal.Starts(trimmed, "resourceVersion: "):
		o.isStored = true
	}
	return false
}
