package scan

import (
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
)

// A Match is one matcher's acceptance of a group.
type Match struct {
	Matcher  *signature.Matcher
	Captures signature.Captures
	// Words is the part of a record's unescaped text that the matcher found.
	Words string
	// Quotes has an object's lines, or those that a record's captures come from.
	Quotes []record.Citation
	Since  record.Stamp

	// position is the matcher's among those of its sort in the plan.
	position int
}

// NamesTarget reports whether the match is of an error that says what it was about.
func (m Match) NamesTarget() bool {
	return m.Captures.Get(signature.TargetCapture) != "" || m.Captures.Get(signature.PeerCapture) != ""
}

// Subject returns what a match's captures say that its record is about.
func (m Match) Subject() (about record.Subject) {
	for _, captured := range m.Captures {
		switch captured.Name {
		case "node":
			about.Node = captured.Value
		case "namespace":
			about.Namespace = captured.Value
		case "pod":
			about.Pod = captured.Value
		case "pod_uid":
			about.PodUID = captured.Value
		case "container":
			about.Container = captured.Value
		case "container_id":
			about.ContainerID = captured.Value
		}
	}
	return about
}
