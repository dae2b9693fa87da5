package cluster_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	et "github.com/nodesleuth/nodesleuth/internal/engine/enginetest"
)

const (
	running    = `state: {running: {startedAt: "2025-03-04T10:58:50Z"}}`
	failedOnce = `restartCount: 4, lastState: {terminated: {exitCode: 1, startedAt: "2025-03-04T10:58:00Z", finishedAt: "2025-03-04T10:58:40Z"}}`
)

func finished(at string) string {
	return `ready: false, state: {terminated: {exitCode: 1, startedAt: "2025-03-04T09:00:00Z", finishedAt: "2025-03-04T` + at + `Z"}}`
}

func TestAPodsHealth(t *testing.T) {
	const pod = "web-6666f9ffff-abcde"
	backOff := `"Error syncing pod, skipping" err="back-off 40s restarting failed container=app pod=` + pod + `_shop(u)" pod="shop/` + pod + `"`
	probe := func(clock, status string) string {
		return et.Info(clock, "node-a", `"SyncLoop (probe)" probe="readiness" status="`+status+`" pod="shop/`+pod+`"`)
	}
	flapping := probe("10:10:00", "ready") + probe("10:20:00", "not ready")
	state := func(objects ...string) et.Files { return et.Files{"state.yaml": et.Listing(objects...)} }
	for name, test := range map[string]struct {
		files  et.Files
		state  cluster.State
		status string
	}{
		"Ready":                     {state(et.ReadyPod(pod, "node-a", "09:00:00")), cluster.Healthy, ""},
		"Ready after failures":      {state(et.Pod(pod, "node-a", "Running", "09:00:00", "ready: true, "+running+", "+failedOnce)), cluster.Healthy, ""},
		"unready after failures":    {state(et.Pod(pod, "node-a", "Running", "09:00:00", "ready: false, "+running+", "+failedOnce)), cluster.Unhealthy, cluster.CrashLoopBackOff},
		"long in ContainerCreating": {state(et.WaitingPod(pod, "node-a", "10:00:00", "ContainerCreating")), cluster.Unhealthy, cluster.ContainerCreating},
		"new in ContainerCreating":  {state(et.WaitingPod(pod, "node-a", "10:58:30", "ContainerCreating")), cluster.Starting, cluster.ContainerCreating},
		"new, and cannot pull":      {state(et.WaitingPod(pod, "node-a", "10:58:30", "ErrImagePull")), cluster.Unhealthy, "ErrImagePull"},
		"failed just now":           {state(et.Pod(pod, "node-a", "Failed", "09:00:00", finished("10:55:00"))), cluster.Unhealthy, cluster.Failed},
		"failed long ago":           {state(et.Pod(pod, "node-a", "Failed", "09:00:00", finished("09:05:00"))), cluster.Gone, ""},
		"failed and replaced": {
			state(et.Pod(pod, "node-a", "Failed", "09:00:00", finished("10:55:00")), et.ReadyPod("web-6666f9ffff-fghjk", "node-a", "10:56:00")), cluster.Gone, "",
		},
		"Ready on a silent node":   {state(et.Node("node-b", "Unknown", "08:00:00"), et.ReadyPod(pod, "node-b", "09:00:00")), cluster.Unhealthy, cluster.NodeLost},
		"backing off in a log":     {et.Files{"a.log": et.WholeLog("node-a", et.Repeated(50, 59, "node-a", backOff))}, cluster.Unhealthy, cluster.CrashLoopBackOff},
		"one back-off in a log":    {et.Files{"a.log": et.WholeLog("node-a", et.Repeated(58, 58, "node-a", backOff))}, cluster.NotKnown, ""},
		"unready in a log":         {et.Files{"a.log": et.WholeLog("node-a", flapping)}, cluster.Unhealthy, cluster.NotReady},
		"ready in the same second": {et.Files{"a.log": et.WholeLog("node-a", flapping, probe("10:20:00", "ready"))}, cluster.Healthy, ""},
		"missing from a listing": {
			et.Files{"a.log": et.WholeLog("node-a", et.Repeated(50, 57, "node-a", backOff)), "state.yaml": et.Listing()}, cluster.Gone, "",
		},
		"running again after a reboot": {et.Files{"a.log": et.WholeLog("node-a", et.Error("10:58:20", "node-a", backOff), et.Error("10:58:30", "node-a", backOff)), "a.txt": `$ crictl ps -a
CONTAINER           IMAGE               CREATED             STATE               NAME                ATTEMPT             POD ID              POD
0123456789abc       123456789abcd       20 seconds ago      Running             app                 9                   23456789abcde       ` + pod + `
3123456789abc       123456789abcd       50 seconds ago      Exited              app                 8                   23456789abcde       ` + pod + "\n"},
			cluster.Healthy, ""},
		"looping in the runtime's table": {et.Files{"a.txt": `$ crictl ps -a
CONTAINER           IMAGE               CREATED             STATE               NAME                ATTEMPT             POD ID              POD
0123456789abc       123456789abcd       2 minutes ago       Exited              app                 9                   23456789abcde       ` + pod + "\n"},
			cluster.Unhealthy, cluster.CrashLoopBackOff},
	} {
		pods := et.Diagnose(t, test.files, et.Signature("unused", "cause", "node")).World.Pods
		i := slices.IndexFunc(pods, func(p *cluster.Pod) bool { return p.Name == pod })
		if i < 0 {
			t.Fatalf("%s: there is no pod", name)
		}
		if health := pods[i].Health; health.State != test.state || health.Status != test.status || health.Reason == "" {
			t.Errorf("%s: %+v, want %s %s", name, health, test.state, test.status)
		}
	}
}

func TestANodesHealth(t *testing.T) {
	pressure := "  - {type: DiskPressure, status: \"True\"}\n"
	for name, test := range map[string]struct {
		node  string
		state cluster.State
	}{
		"Ready":             {et.Node("node-b", "True", "08:00:00"), cluster.Healthy},
		"under pressure":    {et.Node("node-b", "True", "08:00:00") + pressure, cluster.Unhealthy},
		"NotReady":          {et.Node("node-b", "False", "08:00:00"), cluster.Unhealthy},
		"silent":            {et.Node("node-b", "Unknown", "08:00:00"), cluster.Unhealthy},
		"NotReady, and new": {et.Node("node-b", "False", "10:58:30"), cluster.Starting},
		"only named":        {et.ReadyPod("web-0", "node-b", "09:00:00"), cluster.NotKnown},
	} {
		world := et.Diagnose(t, et.Files{"state.yaml": et.Listing(test.node)}, et.Signature("unused", "cause", "node")).World
		if health := world.Node("node-b").Health; health.State != test.state {
			t.Errorf("%s: %+v, want %s", name, health, test.state)
		}
	}
}

func TestAReadyNodeObjectDoesNotSpeakForLogsThatAreMuchLater(t *testing.T) {
	const zoned, local = "2025-03-04T%s:00.000000+0000", "Mar 04 %s:00"
	node := et.Node("node-b", "True", "08:00:00")
	for name, test := range map[string]struct {
		stamp, clock, node string
		state              cluster.State
	}{
		"minutes later":                 {zoned, "11:05", node, cluster.Healthy},
		"an hour later":                 {zoned, "12:00", node, cluster.NotKnown},
		"an hour later in another zone": {local, "12:00", node, cluster.Healthy},
		"beside a table of any time":    {zoned, "12:00", node + "\nNAME     STATUS   ROLES    AGE   VERSION\nnode-b   Ready    <none>   10d   v1.30.1\n", cluster.Healthy},
	} {
		line := fmt.Sprintf(test.stamp, test.clock) + " node-b kubelet[1]: Syncing\n"
		found := et.Diagnose(t, et.Files{"node.yaml": test.node, "a.log": line}, et.Signature("unused", "cause", "node")).World.Node("node-b")
		if found.Health.State != test.state || found.Fields()["ready"] != (test.state == cluster.Healthy) {
			t.Errorf("%s: %+v, want %s", name, found.Health, test.state)
		}
	}
}

func TestARenamedHostIsOneNode(t *testing.T) {
	const sync = `"SyncLoop (probe)" probe="readiness" status="ready" pod="kube-system/%s"`
	for pod, want := range map[string]int{"etcd-localhost.localdomain": 1, "web-0": 2} {
		log := et.Info("10:00:00", "api.example.com", fmt.Sprintf(sync, pod)) + et.Info("10:30:00", "api-int.example.com", fmt.Sprintf(sync, pod))
		if nodes := et.Diagnose(t, et.Files{"a.log": log}, et.Signature("unused", "cause", "node")).World.Nodes; len(nodes) != want {
			t.Errorf("with the pod %s there are %d nodes, want %d", pod, len(nodes), want)
		}
	}
}

func TestANodeThatOnlyAnEventNames(t *testing.T) {
	const event = `---
apiVersion: v1
kind: Event
metadata: {name: e, namespace: default}
involvedObject: {kind: Node, name: cluster}
type: Warning
reason: Odd
message: leak happened
lastTimestamp: "2025-03-04T10:58:00Z"
`
	files := et.Files{"state.yaml": et.Listing(event), "b.log": et.WholeLog("node-b")}
	world := et.Diagnose(t, files, et.Signature("leak", "cause", "node")).World
	for name, want := range map[string]bool{"cluster": true, "node-a": false, "node-b": false} {
		if got := world.IsOnlyMentioned(world.Node(name)); got != want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
