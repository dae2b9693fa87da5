package status

import (
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// kubectl's errors have no time. In a terminal session, the order of its errors and its answers tells instead.

// kubectlErrors are how kubectl says that it could not use the API server at all.
var kubectlErrors = []string{"Unable to connect to the server: ", "The connection to the server ", "You must be logged in to the server"}

func isKubectlError(seen match.Observed) bool {
	return literal.ContainsAny(seen.Template, kubectlErrors)
}

// endsWithoutAnswer reports whether a file shows nodes or pods, and after the last of them that kubectl failed.
// Those objects are then no sign of recovery.
func endsWithoutAnswer(c *match.Instance) bool {
	return !c.Signature.Private && slices.ContainsFunc(c.Triggers, func(t match.Observed) bool {
		return t.File != nil && t.File.HasClusterState && !t.StateAfter && isKubectlError(t)
	})
}
