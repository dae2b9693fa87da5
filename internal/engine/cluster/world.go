// Package cluster joins the summaries of all files into nodes, boots, pods, containers
// and other objects, and judges the health of each at capture time. docs/facts.md says
// what signatures see of them.
package cluster

import (
	"cmp"

	"github.com/nodesleuth/nodesleuth/internal/engine/capture"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// A World is what an input shows of a cluster. Its stamps have been resolved with their files'
// clocks. Its own methods may change it; those of a Node, a Pod or a Container are safe for concurrent use.
type World struct {
	// Nodes is sorted by name. Pods is in an order that only the input decides.
	Nodes []*Node
	Pods  []*Pod
	// Objects has the other objects whose health is known, or that something is about.
	Objects []*Object

	sources      capture.Sources
	objectsNamed map[string][]*Object
	listed       listings
	versions     versions
	stale        map[*record.File]bool
	// nodesOf has the nodes that each collection names. nameless has the node of the logs
	// that name none, for a collection that is known not to be of the others.
	nodesOf  map[*capture.Collection][]*Node
	nameless map[*capture.Collection]*Node
	aliases  *aliases
	nodeOf   map[string]*Node
	// podsNamed has several pods where namespaces or nodes differ.
	podsNamed map[string][]*Pod
	podByUID  byID[Pod]
	podByID   byID[Pod]
	runByID   byID[Run]
	// ends has the last stamp of each file, for each host in it.
	ends map[fileHost]record.Stamp
}

type fileHost struct {
	file *record.File
	host string
}

// Build joins files, which are sorted by path.
func Build(files []*scan.FileSummary, sources capture.Sources) *World {
	w := &World{
		sources: sources, stale: map[*record.File]bool{}, objectsNamed: map[string][]*Object{},
		listed:  listings{map[listKey]record.Stamp{}, map[*Node]record.Stamp{}, map[*Node]bool{}},
		nodesOf: map[*capture.Collection][]*Node{}, nameless: map[*capture.Collection]*Node{},
		nodeOf: map[string]*Node{}, podsNamed: map[string][]*Pod{}, podByUID: byID[Pod]{},
		podByID: byID[Pod]{}, runByID: byID[Run]{}, ends: map[fileHost]record.Stamp{},
	}
	w.findNodes(files)
	w.findStale(files)
	for _, step := range []func(*scan.FileSummary){
		w.addWriters, w.addMachines, w.addPodObjects, w.addResources, w.addListings,
		w.addIDs, w.addRuns, w.addRows, w.addRunNotes, w.addPodNotes, w.addOutputs, w.addMentions,
	} {
		for _, file := range files {
			step(file)
		}
	}
	w.addBoots(files)
	w.addMilestones(files)
	w.addImages(files)
	w.placeWaitingPods()
	for _, pod := range w.Pods {
		w.markUnlisted(pod)
	}
	w.markUnlistedObjects()
	w.judgeHealth()
	w.sortNodes()
	w.addVersions(files)
	return w
}

// addMentions adds the pods that only a matched record names, so that they are judged too.
func (w *World) addMentions(file *scan.FileSummary) {
	for _, group := range file.Groups {
		place := w.LocateGroup(file.File, group)
		for _, match := range group.Matches {
			w.Narrow(file.File, group, place, match.Subject())
		}
	}
}

// End returns the last stamp that host wrote in file.
func (w *World) End(file *record.File, host string) record.Stamp { return w.ends[fileHost{file, host}] }

func (w *World) addWriters(file *scan.FileSummary) {
	for _, writer := range file.Writers {
		// minikube logs by the clock of the user's machine.
		if writer.Component == record.Minikube {
			continue
		}
		key := fileHost{file.File, writer.Host}
		var span record.Span
		for _, stamp := range writer.Ends {
			placed := file.Clock.Place(stamp)
			span = span.Join(record.Span{First: placed, Last: placed})
		}
		if len(writer.Ends) > 1 && writer.Ends[1].Kind == record.SinceBoot {
			span.Last = file.Clock.Place(writer.Ends[1])
		}
		w.ends[key] = record.Later(w.ends[key], span.Last)
		node := w.Locate(file.File, writer.Host, record.Subject{}).Node
		if node == nil || writer.Component == record.Command {
			continue
		}
		if writer.Host != "" || file.NodeBundle != "" {
			node.End = record.Later(node.End, span.Last)
			if file.Times.HasOffset || len(writer.Ends) > 1 && writer.Ends[1].Kind == record.Absolute {
				node.zonedEnd = record.Later(node.zonedEnd, span.Last)
			}
		}
		if writer.Component == "systemd" && writer.Host != "" {
			node.systemdLog = node.systemdLog.Join(span)
		}
		if writer.Component == "kubelet" && !writer.Events {
			node.KubeletLog = node.KubeletLog.Join(span)
			node.HasLogs = true
		}
	}
	w.joinEndsOfRenamedHost(file)
}

// joinEndsOfRenamedHost gives all names of a renamed host the same end time, so that the rename is
// not mistaken for the end of its log.
func (w *World) joinEndsOfRenamedHost(file *scan.FileSummary) {
	hosts := laterHostnames(file)
	if len(hosts) == 0 {
		return
	}
	var end record.Stamp
	for _, host := range hosts {
		end = record.Later(end, w.End(file.File, host))
	}
	for _, host := range append(hosts, "localhost", "localhost.localdomain") {
		key := fileHost{file.File, host}
		w.ends[key] = record.Later(w.ends[key], end)
	}
}

func cite(file *scan.FileSummary, quote record.Quote, stamp record.Stamp) record.Citation {
	if quote.Text == "" {
		return record.Citation{}
	}
	return record.Citation{File: file.Path, Quote: quote, Stamp: stamp}
}

func citeNote(file *scan.FileSummary, note *notes.Note) record.Citation {
	stamp := note.Span.First
	if note.Kind == notes.Booted {
		stamp = note.Span.Last
	}
	return cite(file, note.Quote, file.Clock.Place(stamp))
}

// keepFirst sets a citation unless an earlier file did.
func keepFirst(kept *record.Citation, offered record.Citation) {
	if kept.Text == "" {
		*kept = offered
	}
}

// bestTime prefers a full time to an age, which is rounded and counts from an estimate.
func bestTime(known record.Stamp, clock record.Clock, offered record.Stamp) record.Stamp {
	if offered.Kind == record.Absolute {
		return offered
	}
	return cmp.Or(known, clock.Place(offered))
}
