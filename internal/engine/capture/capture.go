// Package capture works out, for each file, when it was captured and whether someone
// picked its lines. Silence is measured up to the capture, and not up to the last line
// of a log, which can be hours older.
package capture

import (
	"path"
	"slices"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// A Collection is files that were gathered together: a bundle, or the loose files of
// one folder.
type Collection struct {
	Path     string
	IsBundle bool
	// Time is when it was captured. It is unknown for loose files, which may each have
	// been saved on another day.
	Time record.Stamp
	// ListsCluster says that it lists the whole cluster, and not only pods that someone selected.
	ListsCluster bool

	healthyPods int
	hasNodes    bool
	listings    []*scan.FileSummary
	// content is the sum of its files' record counts.
	content scan.Content
}

// A Source says how one file was gathered.
type Source struct {
	*Collection
	// Excerpt says that someone picked the file's lines, which is itself evidence that
	// they matter. Reason says why it is taken for one, or why not.
	Excerpt bool
	Reason  string
	// StandsAlone says that the file belongs to neither a bundle nor a listing of the cluster.
	StandsAlone bool
	scan.Content

	// namedAfter is the generated name of a pod that is in the file's name, if one is.
	namedAfter string
}

// Sources has the Source of each file.
type Sources map[*record.File]*Source

// Collecting is the longest expected time between the capture of two files of one bundle.
const Collecting = 2 * time.Minute

// Find groups files into collections, and decides the mode of each.
func Find(files []*scan.FileSummary, bundles []record.Bundle) Sources {
	type key struct {
		path     string
		isBundle bool
	}
	collections := map[key]*Collection{}
	sources := make(Sources, len(files))
	for _, file := range files {
		bundle, isBundle := enclosing(file.Path, bundles)
		k := key{bundle.Path, isBundle}
		if k.path == "" {
			k.path = path.Dir(file.Path)
		}
		if collections[k] == nil {
			collections[k] = &Collection{Path: k.path, IsBundle: isBundle, Time: record.At(bundle.Taken)}
		}
		collections[k].add(file)
		sources[file.File] = &Source{Collection: collections[k], Content: file.Content, namedAfter: podInName(file.Path)}
	}
	// A collector that is not known may give each program a folder, and the listing another.
	listedUnder := map[string]bool{}
	for _, c := range collections {
		if c.ListsCluster {
			listedUnder[c.Path], listedUnder[path.Dir(c.Path)] = true, true
		}
	}
	for _, file := range files {
		source := sources[file.File]
		source.decideMode(file, !source.ListsCluster && file.ObjectCount == 0 && listedUnder[path.Dir(source.Path)])
	}
	return sources
}

// enclosing returns the innermost bundle that holds the file.
func enclosing(file string, bundles []record.Bundle) (innermost record.Bundle, found bool) {
	for _, bundle := range bundles {
		holds := bundle.Path == "." || file == bundle.Path || strings.HasPrefix(file, bundle.Path+"/")
		if holds && (!found || innermost.Path == "." || len(bundle.Path) > len(innermost.Path)) {
			innermost = bundle
			found = true
		}
	}
	return innermost, found
}

func (c *Collection) add(file *scan.FileSummary) {
	// With this many healthy pods, a file is taken for a full listing and not a selection.
	const withNodes, withoutNodes = 3, 8
	healthy := 0
	for _, pod := range file.Pods {
		if pod.Ready == "True" {
			healthy++
		}
	}
	if healthy > 0 {
		c.listings = append(c.listings, file)
	}
	c.healthyPods = max(c.healthyPods, healthy)
	for _, machine := range file.Machines {
		c.hasNodes = c.hasNodes || machine.Node != nil
	}
	c.content.Troubled += file.Troubled
	c.content.Routine += file.Routine
	c.content.RoutineKinds += file.RoutineKinds
	c.ListsCluster = c.ListsCluster || c.IsBundle && c.healthyPods+len(file.Lists) > 0 ||
		c.healthyPods >= withoutNodes || c.hasNodes && c.healthyPods >= withNodes
	if c.IsBundle {
		c.Time = record.Later(c.Time, latestIn(file))
	}
}

// latestIn returns the latest time in a file. It ignores times without a zone from applications and
// from minikube, which need not use the node's zone.
func latestIn(file *scan.FileSummary) record.Stamp {
	latest := record.At(file.Times.Latest)
	for _, writer := range file.Writers {
		for _, end := range writer.Ends {
			if end.Kind == record.Absolute || writer.Component != record.Workload && writer.Component != record.Minikube {
				latest = record.Later(latest, file.Clock.Place(end))
			}
		}
	}
	return latest
}

// A program that runs logs dozens of kinds of routine message in its first minute.
const kindsOfWholeLog = 25

// isTrimmed reports whether a bundle holds so little that someone must have cut it down.
func (c *Collection) isTrimmed() bool {
	return !c.ListsCluster && c.content.RoutineKinds <= kindsOfWholeLog && c.content.Troubled > c.content.Routine
}

func (s *Source) decideMode(file *scan.FileSummary, isListingNear bool) {
	isBesideListing := isListingNear || s.ListsCluster && !slices.Equal(s.listings, []*scan.FileSummary{file})
	s.StandsAlone = !s.IsBundle && !isBesideListing
	switch {
	case s.IsBundle && s.isTrimmed():
		s.Excerpt = true
		s.Reason = "its bundle holds little besides trouble"
	case s.IsBundle:
		s.Reason = "a collector wrote it"
	case file.RoutineKinds > kindsOfWholeLog:
		s.Reason = "it holds many kinds of routine message"
	case isBesideListing && (file.Routine > file.Troubled || file.ObjectCount > 0):
		s.Reason = "it was saved with a listing of the cluster"
	default:
		s.Excerpt = true
		s.Reason = "it holds little besides trouble"
	}
}
