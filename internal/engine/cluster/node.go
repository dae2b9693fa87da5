package cluster

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
)

// A Node is one machine, under all its names.
type Node struct {
	// Details has the fields of the host fact that are known.
	Details map[string]string
	Quotes  map[string]record.Citation
	// State is never nil; HasObject says whether a Node filled it.
	State     *notes.NodeState
	HasObject bool
	// HasLogs says whether the input has its kubelet's log, and KubeletLog when.
	HasLogs    bool
	KubeletLog record.Span
	// End is the last sign of time in its logs.
	End           record.Stamp
	Boots         []*Boot
	KubeletStarts []record.Stamp
	Pods          []*Pod
	// Milestones is in order. Stall is nil unless it is known not to have joined.
	Milestones []*Milestone
	Stall      *Stall
	Health     Health
	// Worked is the last time that it became Ready, or started a pod that stayed healthy.
	Worked record.Stamp
	// Now is when its object was printed.
	Now record.Stamp

	// inClusterListing says that its object is from a listing of the whole cluster.
	inClusterListing bool
	starts           record.Spans
	// reported is the latest time at which its object is known to have been true, and zonedEnd is End
	// of the logs whose zone is known.
	reported, zonedEnd record.Stamp
	// hasUndatedObject says that one form of its object could be of any time.
	hasUndatedObject bool
	// collected says that a collector's bundle is of this node.
	collected     bool
	systemdLog    record.Span
	notReadySince record.Stamp
	// watchedUntil is the last time that Karpenter's log or the NodeClaim covers the node. awaited
	// is the step that the NodeClaim had not reached by then.
	watchedUntil record.Stamp
	awaited      notes.Step

	images     map[string]*Image
	versions   map[string]record.Stamp
	fields     map[string]any
	fieldsOnce sync.Once
}

func newNode() *Node {
	return &Node{
		Details: map[string]string{}, Quotes: map[string]record.Citation{}, State: &notes.NodeState{},
		images: map[string]*Image{}, versions: map[string]record.Stamp{},
	}
}

// Name returns the best name for the node, which may be none.
func (n *Node) Name() string {
	if n == nil {
		return ""
	}
	return cmp.Or(n.Details["name"], n.Details["instance_id"], n.Details["ip"])
}

// Node returns the node that has the alias, or nil.
func (w *World) Node(alias string) *Node {
	if alias == "" {
		return nil
	}
	return w.nodeOf[w.aliases.root(w.aliases.keyOf(alias))]
}

// writerNode returns the node on which a file's record was written, if it says.
func (w *World) writerNode(file *record.File, host string) *Node {
	if node := w.Node(host); node != nil {
		return node
	}
	if node := w.Node(bundleAlias(file.NodeBundle)); node != nil {
		return node
	}
	return w.Node(file.Origin.Node)
}

func (w *World) findNodes(files []*scan.FileSummary) {
	w.aliases = &aliases{parent: map[string]string{}, keys: map[string]string{}}
	namesIn := sliceutil.MapInParallel(files, nodeNames)
	for _, sets := range namesIn {
		for _, names := range sets {
			w.aliases.join(names...)
		}
	}
	w.aliases.adoptNameless()
	for _, spelling := range w.aliases.spellings {
		node := w.Node(spelling)
		if node == nil {
			node = newNode()
			w.nodeOf[w.aliases.root(w.aliases.keys[spelling])] = node
			w.Nodes = append(w.Nodes, node)
		}
		node.addAlias(spelling)
	}
	// Logs that name no host still come from some node.
	if len(w.Nodes) == 0 {
		w.Nodes = []*Node{newNode()}
	}
	for i, file := range files {
		collection := w.sources[file.File].Collection
		for _, names := range namesIn[i] {
			for _, name := range names {
				// It only matters whether there is more than one.
				if node, named := w.Node(name), w.nodesOf[collection]; node != nil && len(named) < 2 && !slices.Contains(named, node) {
					w.nodesOf[collection] = append(named, node)
				}
			}
		}
	}
}

// addAlias records an alias as the IP, instance id or name, depending on its form. Better sources
// replace the value later.
func (n *Node) addAlias(alias string) {
	_, notAddress := netip.ParseAddr(alias)
	switch short, _, _ := strings.Cut(alias, "."); {
	case strings.HasPrefix(alias, bundlePrefix):
		n.collected = true
	case notAddress == nil:
		n.Details["ip"] = cmp.Or(n.Details["ip"], alias)
	case strings.HasPrefix(short, "i-") && strings.Trim(short[2:], "0123456789abcdef") == "":
		n.Details["instance_id"] = short
	case len(alias) > len(n.Details["name"]):
		n.Details["name"] = alias
	}
}

// addMachines lets a Node object overrule the rest, and the latest start-up line
// overrule an earlier one.
func (w *World) addMachines(file *scan.FileSummary) {
	for _, machine := range file.Machines {
		node := w.Node(cmp.Or(machine.Details["name"], machine.Details["instance_id"], machine.Details["ip"]))
		if node == nil && (machine.Local || machine.Node != nil) {
			node = w.Locate(file.File, "", record.Subject{}).Node
		}
		if node != nil {
			node.addMachine(file, machine)
		}
		if node != nil && machine.Node != nil {
			node.Now = record.Later(node.Now, w.printed(file))
			reported := record.Later(machine.Node.Heartbeat, w.sources[file.File].Time)
			node.reported = record.Later(node.reported, reported)
			node.hasUndatedObject = node.hasUndatedObject || reported.Kind == record.NoStamp
			node.inClusterListing = node.inClusterListing || w.sources[file.File].ListsCluster
		}
	}
	for _, note := range file.Notes {
		field := [notes.KindCount]string{notes.Version: note.Name, notes.Booted: "kernel", notes.Registered: "name"}[note.Kind]
		// A kdump that was kept from an earlier crash tells of an earlier kernel.
		if !isNodeField(field) || note.Value == "" || note.Kind == notes.Booted && file.Previous {
			continue
		}
		node := w.Locate(file.File, note.Host, record.Subject{}).Node
		at := file.Clock.Place(note.Span.Last)
		if node == nil {
			continue
		}
		latest, logged := node.versions[field]
		if field == "name" && !node.HasObject || node.Details[field] == "" || logged && !latest.After(at) {
			node.Details[field] = note.Value
			node.Quotes[field] = citeNote(file, note)
			node.versions[field] = at
		}
	}
}

func (n *Node) addMachine(file *scan.FileSummary, machine notes.Machine) {
	for _, field := range slices.Sorted(maps.Keys(machine.Details)) {
		value := machine.Details[field]
		_, logged := n.versions[field]
		overrules := machine.Node != nil || logged && field != "name" || n.Details[field] == value
		if value != "" && (overrules || n.Details[field] == "") {
			n.Details[field] = value
			delete(n.versions, field)
			if quote := cite(file, machine.Quotes[field], record.Stamp{}); quote.Text != "" {
				n.Quotes[field] = quote
			}
		}
	}
	state := machine.Node
	if state == nil {
		return
	}
	for _, name := range [...]string{"allocatable", "requested"} {
		if quote, known := machine.Quotes[name]; known {
			n.Quotes[name] = cite(file, quote, record.Stamp{})
		}
	}
	// Each form of a Node shows other parts of it.
	n.HasObject = true
	// A table prints NotReady for Unknown too.
	if state.Ready != "" && (state.Ready != "False" || n.State.Ready != "Unknown") {
		n.State.Ready = state.Ready
	}
	n.State.Allocatable = cmp.Or(state.Allocatable, n.State.Allocatable)
	n.State.Pressure = cmp.Or(state.Pressure, n.State.Pressure)
	n.State.Fault = cmp.Or(state.Fault, n.State.Fault)
	n.State.ReadySince = record.Later(n.State.ReadySince, state.ReadySince)
	n.State.Created = bestTime(n.State.Created, file.Clock, state.Created)
	if state.Images != nil {
		n.State.Images = state.Images
	}
	if state.Labels != nil {
		n.State.Labels, n.State.Taints = state.Labels, state.Taints
	}
	if state.Requested != nil {
		n.State.Requested, n.State.Pods = state.Requested, state.Pods
	}
}

// kernelSuffixes maps the end of a kernel version to an architecture, as a fallback.
var kernelSuffixes = map[string]string{".x86_64": "amd64", "-amd64": "amd64", ".aarch64": "arm64", "-arm64": "arm64"}

func (w *World) sortNodes() {
	for _, node := range w.Nodes {
		kernel := node.Details["kernel"]
		for suffix, arch := range kernelSuffixes {
			if node.Details["arch"] == "" && strings.HasSuffix(kernel, suffix) {
				node.Details["arch"], node.Quotes["arch"] = arch, node.Quotes["kernel"]
			}
		}
		if node.Details["os"] == "" && strings.Contains(node.Details["runtime"], "+bottlerocket") {
			node.Details["os"] = "Bottlerocket OS"
			node.Quotes["os"] = node.Quotes["runtime"]
		}
	}
	slices.SortStableFunc(w.Nodes, func(a, b *Node) int { return strings.Compare(a.Name(), b.Name()) })
}

// IsOnlyMentioned reports whether a listing of the cluster's nodes lacks it, and the input has
// neither its logs nor its launch. Events outlive their nodes.
func (w *World) IsOnlyMentioned(n *Node) bool {
	if n.State.Ready != "" || n.HasLogs || n.collected || len(n.Boots) > 0 || milestoneList(n.Milestones).first(notes.Launched) != nil {
		return false
	}
	if slices.ContainsFunc(n.Pods, func(pod *Pod) bool { return pod.HasObject }) {
		return false
	}
	return slices.ContainsFunc(w.Nodes, func(other *Node) bool { return other.inClusterListing && other.State.Ready != "" })
}
