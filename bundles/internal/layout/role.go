// Package layout knows where each collector puts what.
package layout

import (
	"path"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
	"github.com/nodesleuth/nodesleuth/bundles/internal/hostfacts"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/lazy"
)

// Describe fills in what a file's path says about it, Skipped included, and
// returns the parser of its facts if it is known to hold any. It goes by the end
// of the path alone, because an archive's members come in any order and people
// wrap bundles in folders of their own.
func Describe(file *record.File, empty bool) *hostfacts.Parser {
	parts := split(file.Path)
	// must-gather fills this one only if the usual log could not be fetched.
	if empty && strings.HasSuffix(parts[len(parts)-1], ".insecure.log") {
		return nil
	}
	file.Origin.Node = nodeOf(parts)
	if containerLog(parts, file) {
		return nil
	}
	if parser, ok := talosFile(parts, file); ok {
		return parser
	}
	has := partBits(parts)
	for i := range rules {
		if r := &rules[i]; r.needs&^has == 0 && r.matches(parts) {
			file.Component, file.Skipped, file.IsUnaltered = r.component, r.skip, r.isUnaltered
			return r.facts
		}
	}
	return nil
}

// packing lists the endings that packing adds to a name.
var packing = []string{".gz", ".xz", ".zst", ".bz2", ".lz4", ".tar", ".tgz", ".txz", ".zip", ".7z"}

// split returns the parts of a path, each without the endings of its packing.
func split(name string) []string {
	parts := strings.Split(name, "/")
	for i := range parts {
		parts[i] = unpacked(parts[i])
	}
	return parts
}

// unpacked returns a name without the endings of its packing.
func unpacked(name string) string {
	const longestEnding = len(".tar")
	for {
		ending := path.Ext(name[max(0, len(name)-longestEnding):])
		if ending == "" || !slices.Contains(packing, ending) {
			return name
		}
		name = name[:len(name)-len(ending)]
	}
}

// A rule gives the role of the files whose path ends in a pattern.
type rule struct {
	// pattern has a path.Match pattern for each part. If the last is "**", the
	// others may stand anywhere above the file.
	pattern     []string
	component   string
	facts       *hostfacts.Parser
	skip        string
	isUnaltered bool
	// needs is partBits of the parts without a wildcard, which rules out most paths at once.
	needs uint64
}

// partBits returns a bit for each part. Equal parts have the same bit.
func partBits(parts []string) (bits uint64) {
	for _, part := range parts {
		bits |= 1 << (xxhash.Sum64String(part) % 64)
	}
	return bits
}

func (r *rule) matches(parts []string) bool {
	last := len(r.pattern) - 1
	if r.pattern[last] != "**" {
		return endsWith(parts, r.pattern)
	}
	for end := last; end < len(parts); end++ {
		if endsWith(parts[:end], r.pattern[:last]) {
			return true
		}
	}
	return false
}

func endsWith(parts, pattern []string) bool {
	skipped := len(parts) - len(pattern)
	if skipped < 0 {
		return false
	}
	for i, want := range pattern {
		part := parts[skipped+i]
		if !mayMatch(want[0], part, 0) || !mayMatch(want[len(want)-1], part, len(part)-1) {
			return false
		}
	}
	for i, want := range pattern {
		if want == "*" || want == parts[skipped+i] {
			continue
		}
		if ok, _ := path.Match(want, parts[skipped+i]); !ok {
			return false
		}
	}
	return true
}

// mayMatch compares one character of a pattern, which rules out most paths at once.
func mayMatch(want byte, part string, at int) bool {
	return want == '*' || want == '[' || want == ']' || part != "" && part[at] == want
}

var kindNode = lazy.Regexp(`-(control-plane|worker)\d*$`)

// nodeOf returns the node that a folder of kind, must-gather or Sonobuoy is named after.
func nodeOf(parts []string) string {
	for i, part := range parts[:len(parts)-1] {
		next := parts[i+1]
		if part == "results" && endsWith(parts[:i+1], sonobuoyJournals) {
			return strings.TrimSuffix(next, ".json")
		}
		switch next {
		case "journal.log", "kubelet.log", "containerd.log", "serial.log", "images.log", "kubernetes-version.txt", "pods", "containers":
			// Elsewhere, a folder of this name and content is a workload's.
			if kindNode().MatchString(part) && (i == 0 || parts[i-1] != "namespaces") && !endsWith(parts[:i], podLogFolder) {
				return part
			}
		case "configz.json":
			return part
		}
		if node, isJournal := strings.CutSuffix(next, "_logs_kubelet"); isJournal && node == part {
			return part
		}
	}
	return ""
}

var (
	podLogFolder = []string{"pods", "logs", "*"}
	// sonobuoyJournals holds a file or a folder for each node.
	sonobuoyJournals = []string{"plugins", "systemd*logs", "results"}
)
