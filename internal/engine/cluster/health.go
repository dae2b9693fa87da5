package cluster

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// A State is a subject's condition at capture time.
type State uint8

// The states.
const (
	// NotKnown is the state of a subject that the input shows too little of.
	NotKnown State = iota
	Healthy
	Unhealthy
	// Starting is not healthy yet, and has not had the time to be.
	Starting
	// Gone was deleted, or ended and no longer matters.
	Gone
)

func (s State) String() string {
	return [...]string{"unknown", "healthy", "unhealthy", "starting", "gone"}[s]
}

// Health is a subject's state, with the reason for it.
type Health struct {
	State State
	// Since is when it got into that state, if that is known.
	Since record.Stamp
	// Status says, as kubectl would, what is wrong with a subject that is not healthy.
	Status string
	Reason string
}

// problem returns the status of an unhealthy subject, and else "".
func (h Health) problem() string {
	if h.State != Unhealthy {
		return ""
	}
	return h.Status
}

// The statuses that are not taken from the input.
const (
	CrashLoopBackOff  = "CrashLoopBackOff"
	Pending           = "Pending"
	ContainerCreating = "ContainerCreating"
	NotReady          = "NotReady"
	Terminating       = "Terminating"
	Failed            = "Failed"
	// NodeLost is a pod whose node no longer reports, so that its own state is stale.
	NodeLost = "NodeLost"
	// NotJoined is a node that stalled on its way into the cluster.
	NotJoined = "NotJoined"
)

const (
	// graceToFinish is how long a deleted pod may outlast its grace period.
	graceToFinish = 3 * time.Minute
	// failedPodExpiry is how long a pod in the Failed phase counts as a current problem.
	failedPodExpiry = 15 * time.Minute
)

func (w *World) judgeHealth() {
	for _, node := range w.Nodes {
		node.Health = w.nodeHealth(node)
	}
	siblings := map[string][]*Pod{}
	for _, pod := range w.Pods {
		pod.settle()
		pod.Health = pod.ownHealth()
		siblings[pod.Owner()] = append(siblings[pod.Owner()], pod)
	}
	for _, pods := range siblings {
		adjustForSiblings(pods)
	}
	for _, pod := range w.Pods {
		pod.noteWork()
		pod.Expected = pod.Expected && !w.exceedsAllNodes(pod)
	}
	for _, object := range w.Objects {
		object.HasPods = slices.ContainsFunc(siblings[object.Owner()], func(pod *Pod) bool {
			return pod.Health.State == Unhealthy || pod.Health.State == Starting || pod.replaced || pod.GotReadyIn != nil
		})
	}
}

func (w *World) nodeHealth(n *Node) Health {
	state := n.State
	switch {
	case state.Ready == "True" && state.Pressure != "":
		return Health{State: Unhealthy, Status: state.Pressure, Reason: "its " + state.Pressure + " condition is true"}
	case state.Ready == "True" && state.Fault != "":
		return Health{State: Unhealthy, Status: state.Fault, Reason: "a monitoring agent reports " + state.Fault}
	case state.Ready == "True" && n.hasOutdatedObject():
		return Health{Reason: "its Node object is older than its logs"}
	case state.Ready == "True":
		return Health{State: Healthy, Since: state.ReadySince, Reason: "it is Ready"}
	case n.Stall != nil && w.wasReplaced(n):
		return Health{State: Gone, Reason: "it was removed, and another node joined after it"}
	case n.Stall != nil && state.Ready == "":
		return Health{State: Unhealthy, Since: n.Stall.Reached.Span.First, Status: NotJoined, Reason: "it did not join the cluster"}
	case state.Ready == "":
		return Health{Reason: "the input has no Node object for it"}
	case n.inClusterListing && n.Stall == nil && isWithin(n.Now, state.Created, StartUp):
		return Health{State: Starting, Since: state.Created, Status: NotReady, Reason: "it was created moments before the capture"}
	}
	return Health{State: Unhealthy, Since: state.ReadySince, Status: NotReady, Reason: "its Ready condition is " + state.Ready}
}

// hasOutdatedObject reports whether its logs go on for long after its object was printed. A kubelet
// reports every five minutes.
func (n *Node) hasOutdatedObject() bool {
	const outdatedAfter = 15 * time.Minute
	return !n.hasUndatedObject && n.zonedEnd.After(n.reported.Add(outdatedAfter))
}

// isWithin reports whether now is known to be at most limit after then.
func isWithin(now, then record.Stamp, limit time.Duration) bool {
	age, known := now.Sub(then)
	if then.Kind == record.Age {
		age = -time.Duration(then.Nanos)
		known = true
	}
	return known && age <= limit
}

// isPast reports whether now is known to be more than limit after then.
func isPast(now, then record.Stamp, limit time.Duration) bool {
	return isWithin(now, then, 1<<62) && !isWithin(now, then, limit)
}

// ownHealth judges a pod without regard to its siblings. The object's state overrides the logs.
func (p *Pod) ownHealth() Health {
	failing := slices.IndexFunc(p.Containers, func(c *Container) bool { return c.Failing })
	switch {
	case p.Phase == "Succeeded":
		return Health{State: Healthy, Reason: "it has completed"}
	case p.deleted.Kind != record.NoStamp:
		return Health{State: Gone, Since: p.deleted, Reason: "it was deleted"}
	case p.Phase == "Failed":
		return p.healthOfFailed()
	case p.HasObject && p.Node != nil && p.Node.isSilent() && !p.Unscheduled && failing < 0:
		return Health{State: Unhealthy, Since: p.Node.Health.Since, Status: NodeLost, Reason: "its node has stopped reporting"}
	case p.terminating && p.inClusterListing && !isPast(p.Now, p.deadline, graceToFinish):
		return Health{State: Gone, Since: p.Now, Status: Terminating, Reason: "it is being deleted"}
	case p.terminating:
		return Health{State: Unhealthy, Since: p.deadline, Status: Terminating, Reason: "it was deleted and is still there"}
	case failing >= 0:
		c := p.Containers[failing]
		return Health{State: Unhealthy, Since: c.span().First, Status: c.status(), Reason: "its container " + c.Name + " keeps failing"}
	case p.ready == "False" || p.Unscheduled || p.Phase == Pending:
		return p.healthOfUnready()
	}
	health := Health{Since: p.readySince, Reason: "the input does not show its state"}
	if p.ready == "True" {
		health.State = Healthy
		health.Reason = "it is Ready"
	}
	for _, c := range p.Containers {
		if c.RunningWell {
			health.Since = record.Later(health.Since, c.Since())
		}
		if c.RunningWell && health.State != Healthy {
			health.State = Healthy
			health.Reason = "its container " + c.Name + " is running"
		}
	}
	return health
}

// isSilent reports whether the control plane has stopped hearing from the node.
func (n *Node) isSilent() bool { return n.State.Ready == "Unknown" }

func (p *Pod) healthOfFailed() Health {
	health := Health{State: Unhealthy, Since: p.readySince, Status: cmp.Or(p.reason, Failed), Reason: "it has failed"}
	for _, c := range p.Containers {
		if last := c.LastEnded(); last != nil {
			health.Since = record.Later(health.Since, last.Finished)
		}
	}
	if p.inClusterListing && isPast(p.Now, cmp.Or(health.Since, p.Created), failedPodExpiry) {
		return Health{State: Gone, Since: p.Now, Reason: "it ended long before the capture"}
	}
	return health
}

func (p *Pod) healthOfUnready() Health {
	health := Health{State: Unhealthy, Since: record.Later(p.Created, p.readySince), Status: p.waitingStatus()}
	health.Reason = "it is " + health.Status
	isOnItsWay := slices.Contains([]string{Pending, ContainerCreating, NotReady, "PodInitializing"}, health.Status)
	hasRestarted := slices.ContainsFunc(p.Containers, func(c *Container) bool { return c.Restarts > 0 })
	isNew := isWithin(p.Now, p.Created, StartUp) || !hasRestarted && isWithin(p.Now, p.readySince, Settling)
	switch {
	case !isOnItsWay:
	case p.Node != nil && p.Node.Health.State == Starting:
		health.State = Starting
		health.Reason = "its node is starting"
	case isNew && (p.inClusterListing || !p.HasObject || p.ageFromTable):
		health.State = Starting
		health.Reason = "it was created moments before the capture"
	case !p.HasObject && p.Node != nil && p.Node.HasLogs && isWithin(p.Now, p.readySince, StartUp):
		health.State = Starting
		health.Reason = "its probe began moments before the capture"
	}
	return health
}

// waitingStatus says why a pod is not Ready although none of its containers is failing.
func (p *Pod) waitingStatus() string {
	if p.Unscheduled {
		return Pending
	}
	for _, c := range p.Containers {
		if c.waiting != "" && c.waiting != "PodInitializing" {
			return c.waiting
		}
	}
	printed := strings.TrimPrefix(p.printed, "Init:")
	switch {
	case strings.Contains(printed, "/"), slices.ContainsFunc(p.Containers, func(c *Container) bool { return c.waiting != "" }):
		return "PodInitializing"
	case printed != "" && printed != "Running" && printed != Pending:
		return printed
	case p.Phase == Pending:
		return Pending
	}
	return NotReady
}

// adjustForSiblings judges the pods of one workload against each other. A failed pod that
// was replaced no longer matters, and a new one waits its turn in a rolling update.
func adjustForSiblings(pods []*Pod) {
	var newestHealthy *Pod
	isRolling := false
	for _, pod := range pods {
		isRolling = isRolling || pod.terminating && pod.Health.State == Gone
		if pod.Health.State == Healthy && (newestHealthy == nil || pod.Created.After(newestHealthy.Created)) {
			newestHealthy = pod
		}
	}
	for _, pod := range pods {
		if pod.Phase == "Failed" && pod.inClusterListing && newestHealthy != nil && !pod.Created.After(newestHealthy.Created) {
			pod.Health = Health{State: Gone, Since: pod.Now, Reason: "it was replaced by " + newestHealthy.Name}
		}
		if isRolling && pod.Unscheduled && isWithin(pod.Now, pod.Created, slowestStart) {
			pod.Health.State = Starting
			pod.Health.Reason = "it waits for the pod that it replaces"
		}
		pod.Expected = pod.Health.State == Starting && (isRolling || isWithin(pod.Now, pod.Created, Settling-time.Second) || pod.Node != nil && pod.Node.Health.State == Starting)
	}
}

// exceedsAllNodes reports whether a pod requests more than any node has, so that waiting will not help.
func (w *World) exceedsAllNodes(p *Pod) bool {
	return p.Unscheduled && p.Requests != nil && !slices.ContainsFunc(w.Nodes, func(n *Node) bool {
		has := n.State.Allocatable
		isCordoned := slices.Contains(n.State.Taints, "node.kubernetes.io/unschedulable")
		return has.CPU == 0 || !isCordoned && p.Requests.CPU <= has.CPU && p.Requests.Memory <= has.Memory
	})
}

// noteWork takes a pod that started and stayed healthy as proof that its node worked then.
func (p *Pod) noteWork() {
	if p.Node != nil && p.Health.State == Healthy {
		p.Node.Worked = record.Later(p.Node.Worked, p.Health.Since)
	}
}
