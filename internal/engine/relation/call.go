package relation

import (
	"slices"
	"strconv"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
	"github.com/nodesleuth/nodesleuth/internal/text/failure"
)

// A call is a logged connection error that has not stopped. It shows that an address which
// leads nowhere is also in use.
type call struct {
	failure.Failure
	// from is nil when the input does not say which pod logged it.
	from *cluster.Pod
	// lines has its last line and its first.
	lines [2]record.Citation
	count int
}

// isFrom reports whether a pod of the workload logged it.
func (c *call) isFrom(w *workload) bool {
	return c.from != nil && w != nil && c.from.Workload() == w.Name && sameNamespace(c.from.Namespace, w.Namespace)
}

func (c *call) isFromUnhealthy() bool { return isUnhealthy(c.from) }

func isUnhealthy(pod *cluster.Pod) bool { return pod != nil && pod.Health.State == cluster.Unhealthy }

// failedCalls gathers the calls on first use.
func (g *Graph) failedCalls() []*call {
	if g.calls != nil {
		return g.calls
	}
	var errors []loggedError
	for _, file := range g.files {
		for _, group := range file.Groups {
			if group.Trouble == scan.NoTrouble || group.State {
				continue
			}
			logged := loggedError{file: file, group: group}
			if group.IsOutput() {
				logged.from = g.world.LocateGroup(file.File, group).Pod
			}
			if isUnhealthy(logged.from) || !hasStopped(file, group) {
				errors = append(errors, logged)
			}
		}
	}
	g.calls = slices.DeleteFunc(sliceutil.MapInParallel(errors, loggedError.asCall), func(c *call) bool { return c == nil })
	return g.calls
}

// A loggedError is a group of records that may be failed calls.
type loggedError struct {
	file  *scan.FileSummary
	group *scan.MatchGroup
	from  *cluster.Pod
}

// asCall returns nil for an error of another sort, and for one that its program handled.
func (e loggedError) asCall() *call {
	if !mayBeCall(e.group) {
		return nil
	}
	parsed := e.group.LastFailure()
	if parsed.Handled && !parsed.Fatal {
		return nil
	}
	lines := [2]record.Citation{cite(e.file, e.group.Last.Quote), cite(e.file, e.group.First.Quote)}
	return &call{Failure: parsed, from: e.from, lines: lines, count: e.group.Spans.Whole().Count}
}

// hasStopped reports whether its writer was restarted since, or went on for long without it.
func hasStopped(file *scan.FileSummary, group *scan.MatchGroup) bool {
	const recent = 5 * time.Minute
	return file.Previous || group.WriterEnd.After(group.Spans.Whole().Last.Add(recent))
}

// errorNaming returns the line of a call that passes a test and holds one of the names, or
// the zero Citation.
func (g *Graph) errorNaming(passes func(*call) bool, names ...string) record.Citation {
	for _, c := range g.failedCalls() {
		for _, line := range c.lines {
			if passes(c) && namesAny(line, names) {
				return line
			}
		}
	}
	return record.Citation{}
}

func anyCall(*call) bool { return true }

// errorAtPort returns the line of a call to a port of a Service, or the zero Citation.
func (g *Graph) errorAtPort(s *Service, port int) record.Citation {
	number := ":" + strconv.Itoa(port)
	if line := g.errorNaming(anyCall, s.clusterIP+number, s.Name+number); line.Text != "" {
		return line
	}
	for _, c := range g.failedCalls() {
		if _, named := failure.SplitAddress(c.Target); named != "" && named != number[1:] {
			continue
		}
		target, called := g.targetOf(c)
		if target.Service == s && (called == strconv.Itoa(port) || called == "" && len(s.ports) == 1) {
			return c.lines[0]
		}
	}
	return record.Citation{}
}

// targetOf returns where a call went, and to which port if it says so. A name that did not
// resolve never reached a Service that exists.
func (g *Graph) targetOf(c *call) (target Target, port string) {
	if c.Target == "" && c.from != nil && c.IsUnanswered() {
		return g.ServerOf(c.from, failure.ImageOf(c.Peer)), ""
	}
	if c.TargetKind != failure.Remote {
		return Target{}, ""
	}
	namespace := ""
	if c.from != nil {
		namespace = c.from.Namespace
	}
	host, port := failure.SplitAddress(c.Target)
	target = g.Resolve(namespace, host, port)
	if target.Service != nil && c.IsUnanswered() || target.Missing && c.IsUnknownName() {
		return target, port
	}
	return Target{}, ""
}

// ServerOf finds the server of a client that names only its kind, as JDBC does: the one
// Service in the client's variables whose pods run an image with that word in its name.
func (g *Graph) ServerOf(client *cluster.Pod, image string) Target {
	runsIt := func(pod *cluster.Pod) bool { return pod.RunsImage(image) }
	own := g.workloads.find(client.Namespace, client.Workload())
	if own == nil || image == "" {
		return Target{}
	}
	var found Target
	for _, r := range g.references {
		if r.workload != own || !slices.ContainsFunc(r.Pods, runsIt) {
			continue
		}
		if found.Service != nil && found.Service != r.Service {
			return Target{}
		}
		found = r.Target
	}
	return found
}

// logKind is the kind of a reference that only a call shows.
const logKind = "log"

// calledServices returns one reference for each Service that calls fail to reach. A missing
// Service counts if a workload has its name and no variable tells of it already.
func (g *Graph) calledServices() []*reference {
	const repeated = 3
	if len(g.services.all) == 0 {
		return nil
	}
	var called []*reference
	counts := map[notes.Ref]int{}
	for _, c := range g.failedCalls() {
		target, port := g.targetOf(c)
		isSame := func(r *reference) bool { return r.Name == target.Name }
		if target.Object == nil || target.Missing && slices.ContainsFunc(g.references, isSame) {
			continue
		}
		at := slices.IndexFunc(called, isSame)
		if at < 0 {
			at = len(called)
			r := &reference{Target: target, owner: notes.Ref{Kind: logKind}, host: target.Name.Name, port: port, quote: c.lines[0]}
			if c.from != nil {
				r.owner.Namespace = c.from.Namespace
				r.owner.Name = c.from.Workload()
			}
			called = append(called, r)
		}
		counts[target.Name] += c.count
		called[at].keepsFailing = called[at].keepsFailing || c.isFromUnhealthy() || counts[target.Name] >= repeated
	}
	return called
}
