package cluster

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/engine/capture"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/fastregexp"
)

// A Pod is one pod, joined from its objects and from logs.
type Pod struct {
	Namespace, Name string
	// Node is where it runs or, when Unscheduled, where it is meant to.
	Node        *Node
	Unscheduled bool
	// NodeGuessed says that Node was found by elimination.
	NodeGuessed      bool
	HasObject        bool
	OwnerKind, Phase string
	Annotations      map[string]string
	Requests         *notes.Resources
	Quotes           map[string]record.Citation
	Containers       []*Container

	// Collection is where its object is, if it has one.
	Collection *capture.Collection
	Created    record.Stamp
	// Started is the time of its latest event that a container has started.
	Started record.Stamp
	// GotSandbox is when the runtime last created a sandbox for it.
	GotSandbox record.Stamp
	// GotReadyIn is a file that shows it first not Ready, and then Ready.
	GotReadyIn *record.File
	Health     Health
	// Expected says that a starting pod's wait needs no cause: it or its node is brand
	// new, or the pod that it replaces is still there.
	Expected bool

	// deleted is when the kubelet removed it, or when a complete list lacked it.
	deleted record.Stamp
	// replaced says that a later table in the file of its object has another pod in its place.
	replaced bool
	// inClusterListing says that its object is from a listing of the whole cluster, and ageFromTable
	// that a table gave its age.
	inClusterListing, ageFromTable, listedOnNode bool
	printed, reason                              string
	terminating                                  bool
	deadline                                     record.Stamp
	// ready is the status of its Ready condition, else what the kubelet last logged.
	ready      string
	readySince record.Stamp
	backingOff bool
	added      record.Stamp
	// Now is the latest time at which the input knows its state.
	Now record.Stamp
	// stem is its name without a generated suffix, once Workload has needed it.
	stem     string
	stemOnce sync.Once
}

// pod returns the pod that agrees with what is given, or a new one.
func (w *World) pod(namespace, name string, node *Node) *Pod {
	for _, pod := range w.podsNamed[name] {
		if (namespace == "" || pod.Namespace == "" || pod.Namespace == namespace) && (node == nil || pod.Node == nil || pod.Node == node) {
			pod.Namespace = cmp.Or(pod.Namespace, namespace)
			if !pod.Unscheduled {
				pod.moveTo(node)
			}
			return pod
		}
	}
	pod := &Pod{Namespace: namespace, Name: name}
	pod.moveTo(node)
	w.podsNamed[name] = append(w.podsNamed[name], pod)
	w.Pods = append(w.Pods, pod)
	return pod
}

// podElsewhere returns the pod that a subject names, if an object puts it on
// another node and none puts it on this one.
func (w *World) podElsewhere(about record.Subject, node *Node) (elsewhere *Pod) {
	for _, pod := range w.podsNamed[about.Pod] {
		if pod.HasObject && (about.Namespace == "" || pod.Namespace == about.Namespace) {
			if pod.Node == node {
				return nil
			}
			elsewhere = pod
		}
	}
	return elsewhere
}

func (p *Pod) moveTo(node *Node) {
	if p.Node == nil && node != nil {
		p.Node = node
		node.Pods = append(node.Pods, p)
	}
}

func (w *World) addPodObjects(file *scan.FileSummary) {
	if w.IsStale(file.File) {
		return
	}
	for _, machine := range file.Machines {
		if machine.Node != nil {
			for _, listed := range machine.Node.Pods {
				w.pod(listed.Namespace, listed.Name, w.Node(machine.Details["name"])).listedOnNode = true
			}
		}
	}
	lastReady := lastReadyCopies(file.Pods)
	for i, object := range file.Pods {
		pod := w.pod(object.Namespace, object.Pod, w.Node(object.Node))
		if isPastCopy(file.Pods, i, lastReady) {
			pod.GotReadyIn = file.File
			continue
		}
		pod.HasObject = true
		pod.Collection = w.sources[file.File].Collection
		pod.Unscheduled = pod.Unscheduled || object.Unscheduled
		pod.backingOff = pod.backingOff || strings.HasSuffix(object.Printed, CrashLoopBackOff)
		pod.inClusterListing = pod.inClusterListing || w.sources[file.File].ListsCluster
		pod.ageFromTable = pod.ageFromTable || object.Created.Kind == record.Age
		pod.Created = bestTime(pod.Created, file.Clock, object.Created)
		pod.reason = cmp.Or(pod.reason, object.Reason)
		if pod.printed == "" || pod.printed == "Running" || pod.printed == Pending {
			pod.printed = object.Printed
		}
		pod.terminating = pod.terminating || object.Terminating
		pod.deadline = cmp.Or(pod.deadline, object.Deadline)
		pod.moveTo(w.Node(object.Wanted))
		pod.OwnerKind = cmp.Or(pod.OwnerKind, object.OwnerKind)
		pod.Phase = cmp.Or(pod.Phase, object.Phase)
		pod.Requests = cmp.Or(pod.Requests, object.Requests)
		pod.readySince = record.Later(pod.readySince, object.ReadySince)
		// If two dumps disagree, keep the unready state: it is the likely reason for the capture.
		if pod.ready != "False" {
			pod.ready = cmp.Or(object.Ready, pod.ready)
		}
		pod.Now = record.Later(pod.Now, w.printed(file))
		if object.Annotations != nil {
			pod.Annotations = object.Annotations
		}
		w.podByUID.set(pod.Node, object.PodUID, pod)
		if len(object.Quotes) > len(pod.Quotes) {
			pod.Quotes = map[string]record.Citation{}
			for name, quote := range object.Quotes {
				pod.Quotes[name] = cite(file, quote, record.Stamp{})
			}
		}
		for _, container := range object.Containers {
			w.addStatus(file, pod.container(container.Name), container)
		}
	}
	w.markReplaced(file)
}

func (w *World) addPodNotes(file *scan.FileSummary) {
	for _, note := range file.Notes {
		at := file.Clock.PlaceSpan(note.Span).Last
		switch note.Kind {
		case notes.PodSeen:
			w.Locate(file.File, note.Host, note.About)
		case notes.PodStarted:
			if pod := w.Locate(file.File, note.Host, note.About).Pod; pod != nil {
				pod.Started = record.Later(pod.Started, at)
			}
		case notes.PodReadiness:
			if pod := w.Locate(file.File, note.Host, note.About).Pod; pod != nil && !pod.HasObject {
				pod.noteReadiness(note.Value == "ready", at)
			}
		case notes.PodsAdded:
			for _, about := range notes.Pods(note.Value) {
				if pod := w.Locate(file.File, note.Host, about).Pod; pod != nil {
					pod.added = record.Later(pod.added, at)
				}
			}
		case notes.PodsRemoved:
			for _, about := range notes.Pods(note.Value) {
				if pod := w.Locate(file.File, note.Host, about).Pod; pod != nil {
					pod.deleted = record.Later(pod.deleted, at)
				}
			}
		default:
		}
	}
}

// noteReadiness keeps the latest result. A journal's times can be whole seconds, and the
// kubelet logs "not ready" for a new container just before its first probe succeeds.
func (p *Pod) noteReadiness(isReady bool, at record.Stamp) {
	switch {
	case p.readySince.After(at):
	case isReady:
		p.ready = "True"
		p.readySince = at
	case p.ready != "True" || at.After(p.readySince) || at.Kind == record.NoStamp:
		p.ready = "False"
		p.readySince = at
	}
}

var generatedSuffix = fastregexp.MustCompile(`(-[bcdfghjklmnpqrstvwxz2456789]{6,10})?-[a-z0-9]{5}$|-\d+$`)

// Workload returns the pod's name without what its controller added. To a static pod's
// name, the kubelet adds that of its node.
func (p *Pod) Workload() string {
	if node := p.Node.Name(); node != "" && (p.OwnerKind == "" || p.OwnerKind == "Node") {
		if manifest, isStatic := strings.CutSuffix(p.Name, "-"+node); isStatic {
			return manifest
		}
	}
	p.stemOnce.Do(func() {
		p.stem = p.Name
		if suffix := generatedSuffix.FindStringSubmatchIndex(p.Name); suffix != nil {
			p.stem = p.Name[:suffix[0]]
		}
	})
	return p.stem
}

// RunsImage reports whether a container, other than an init container, has the word in its image's name.
func (p *Pod) RunsImage(word string) bool {
	return slices.ContainsFunc(p.Containers, func(c *Container) bool { return !c.Init && strings.Contains(path.Base(c.Image), word) })
}

// placeWaitingPods gives an unscheduled DaemonSet pod the only node that lacks
// one of its set or, of several, the only one that is not Ready.
func (w *World) placeWaitingPods() {
	var served map[string]map[*Node]bool
	for _, pod := range w.Pods {
		if pod.Node != nil || !pod.Unscheduled || pod.OwnerKind != "DaemonSet" {
			continue
		}
		if served == nil {
			served = w.nodesOfWorkloads()
		}
		lacking := slices.DeleteFunc(slices.Clone(w.Nodes), func(n *Node) bool { return served[pod.Namespace+"/"+pod.Workload()][n] })
		if len(lacking) > 1 {
			lacking = slices.DeleteFunc(lacking, func(n *Node) bool { return n.State.Ready == "True" })
		}
		if len(lacking) == 1 {
			pod.moveTo(lacking[0])
			pod.NodeGuessed = true
		}
	}
}

func (w *World) nodesOfWorkloads() map[string]map[*Node]bool {
	nodes := map[string]map[*Node]bool{}
	for _, pod := range w.Pods {
		key := pod.Namespace + "/" + pod.Workload()
		if nodes[key] == nil {
			nodes[key] = map[*Node]bool{}
		}
		nodes[key][pod.Node] = true
	}
	return nodes
}

// settle computes the final state of the pod's containers.
func (p *Pod) settle() {
	if p.HasObject || p.added.After(p.deleted) {
		p.deleted = record.Stamp{}
	}
	if p.replaced {
		p.deleted = unknownMoment
	}
	// A loose log of its node can be of another day or zone, and does not age a pod's object.
	if p.Node != nil && (p.Node.collected || !p.inClusterListing || p.Collection.IsBundle) {
		p.Now = record.Later(p.Now, p.Node.End)
	}
	for _, container := range p.Containers {
		container.settleRuns()
	}
	for _, container := range p.Containers {
		container.settle()
	}
}

// IDs returns the UIDs and the sandbox and container ids that lead to the pod, sorted.
func (w *World) IDs(pod *Pod) []string {
	var ids []string
	for _, known := range [...]byID[Pod]{w.podByUID, w.podByID} {
		for key, owner := range known {
			if owner == pod && key.node == nil {
				ids = append(ids, key.id)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
