package layout

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// A bundle is a folder that a collector may have written.
type bundle struct {
	*collector
	// top is the folder's path and a slash, or empty for the working folder.
	top string
}

// Detect finds the bundles among files, which are sorted by path, and sets each
// file's NodeBundle. Notes tell what a bundle's kind means for the analysis.
func Detect(files []*record.File) (bundles []record.Bundle, notes []string) {
	found := find(files)
	hasState := slices.ContainsFunc(files, func(f *record.File) bool { return f.HasClusterState })
	// The nodes' logs and the cluster's objects are often given side by side.
	hasNodeLogs := slices.ContainsFunc(found, func(b bundle) bool { return b.node != nil })
	elsewhere := map[string]bool{clusterState.what: hasState, nodeLogs.what: hasNodeLogs}
	for _, file := range files {
		if c := singleFiles[file.Format]; c != nil {
			found = append(found, bundle{c, file.Path + "/"})
			if c.node != nil {
				file.NodeBundle = file.Path
			}
		}
	}
	for _, b := range found {
		inside := b.files(files)
		// A nested bundle is of the same node, so only the outer one reports missing evidence.
		nested := b.claim(inside)
		if nested && b.kind == varLogCopy {
			continue
		}
		described := record.Bundle{Path: b.path(), Kind: b.kind}
		for _, n := range b.needs {
			if !nested && !b.has(inside, n.paths, hasContent) && !elsewhere[n.what] {
				described.Missing = append(described.Missing, record.Missing{What: n.what, Command: n.command})
			}
		}
		bundles = append(bundles, described)
		if b.note != "" {
			notes = append(notes, b.path()+": "+b.note)
		}
	}
	slices.SortFunc(bundles, func(a, b record.Bundle) int { return strings.Compare(a.Path, b.Path) })
	return bundles, notes
}

// find returns the bundles, each before those inside it.
func find(files []*record.File) []bundle {
	marked := markedFolders(files)
	var found []bundle
	for _, top := range slices.Sorted(maps.Keys(marked)) {
		for i := range collectors {
			b := bundle{&collectors[i], top}
			if marked[top]&(1<<i) != 0 && (b.with == nil || b.has(b.files(files), b.with, anyFile)) {
				found = append(found, b)
				break
			}
		}
	}
	return found
}

// markedFolders returns for each folder a bit for each collector whose mark it has.
func markedFolders(files []*record.File) map[string]uint32 {
	var marks [][]string
	var bits []uint32
	for i, c := range collectors {
		for _, mark := range c.marks {
			marks = append(marks, strings.Split(mark, "/"))
			bits = append(bits, 1<<i)
		}
	}
	marked := map[string]uint32{}
	// plain has the unpacked parts of the previous file's path.
	var plain []string
	previous := ""
	for _, file := range files {
		// The folders that it shares with the previous file have been looked at.
		shared, _ := path.Split(previous)
		for !strings.HasPrefix(file.Path, shared) {
			shared, _ = path.Split(strings.TrimSuffix(shared, "/"))
		}
		previous = file.Path
		plain = plain[:strings.Count(shared, "/")]
		for part := range strings.SplitSeq(file.Path[len(shared):], "/") {
			plain = append(plain, unpacked(part))
			for i, mark := range marks {
				if endsWith(plain, mark) {
					top := strings.SplitAfter(file.Path, "/")[:len(plain)-len(mark)]
					marked[strings.Join(top, "")] |= bits[i]
				}
			}
		}
	}
	return marked
}

func (b bundle) path() string { return cmp.Or(strings.TrimSuffix(b.top, "/"), b.top, ".") }

// files returns those of the sorted files that are under the bundle's top.
func (b bundle) files(all []*record.File) []*record.File {
	start, _ := slices.BinarySearchFunc(all, b.top, func(f *record.File, top string) int { return strings.Compare(f.Path, top) })
	end := start
	for end < len(all) && strings.HasPrefix(all[end].Path, b.top) {
		end++
	}
	return all[start:end]
}

// claim sets the NodeBundle of the node's files, unless an outer bundle has.
func (b bundle) claim(inside []*record.File) (nested bool) {
	for i, file := range inside {
		if depth := len(b.perNode); depth > 0 {
			if parts := strings.Split(file.Path[len(b.top):], "/"); len(parts) > depth && endsWith(parts[:depth], b.perNode) {
				file.NodeBundle = b.top + strings.Join(parts[:depth+1], "/")
			}
		}
		switch {
		case !b.has(inside[i:i+1], b.node, anyFile), b.has(inside[i:i+1], b.cluster, anyFile):
		case file.NodeBundle != "":
			nested = true
		default:
			file.NodeBundle = b.path()
		}
	}
	return nested
}

// has reports whether a file that counts is at or under one of the patterns.
func (b bundle) has(inside []*record.File, patterns []string, counts func(*record.File) bool) bool {
	for _, file := range inside {
		if len(patterns) == 0 || !counts(file) {
			continue
		}
		parts := split(file.Path[len(b.top):])
		for _, pattern := range patterns {
			depth := strings.Count(pattern, "/") + 1
			if depth <= len(parts) && endsWith(parts[:depth], strings.Split(pattern, "/")) {
				return true
			}
		}
	}
	return false
}

func anyFile(*record.File) bool { return true }

// hasContent is false for a file that holds only a notice, such as journalctl's
// "-- No entries --" under its header, or an error message.
func hasContent(file *record.File) bool { return file.Lines > 2 || file.Times.Kinds>>1 != 0 }
