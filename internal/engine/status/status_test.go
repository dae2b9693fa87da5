package status_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/cause"
	et "github.com/nodesleuth/nodesleuth/internal/engine/enginetest"
	"github.com/nodesleuth/nodesleuth/internal/engine/status"
)

func TestStatus(t *testing.T) {
	const leak, onPod = "leak happened", `"leak happened" pod="shop/web-0"`
	whole := func(lines ...string) et.Files { return et.Files{"a.log": et.WholeLog("node-a", lines...)} }
	withState := func(files et.Files, objects ...string) et.Files {
		files["state.yaml"] = et.Listing(objects...)
		return files
	}
	once := func(clock string) string { return et.Error(clock, "node-a", leak) }
	started := func(clock string) string {
		return strings.Replace(et.Info(clock, "node-a", `"Started kubelet"`), "kubelet.go", "server.go", 1)
	}
	booted := func(clock string) string {
		return "2025-03-04T" + clock + "+0000 node-a kernel: Linux version 6.1.112 (builder@host) #1 SMP\n"
	}
	events := func(success string) et.Files {
		return et.Files{"events.txt": "LAST SEEN   TYPE      REASON             OBJECT        MESSAGE\n" +
			"90s         Warning   Failed             ingress/web   leak happened\n" +
			"10s         Normal    SuccessfulCreate   ingress/" + success + "   Created pod\n"}
	}
	thenStarted := func(reason, pod string) et.Files {
		return et.Files{"events.txt": "LAST SEEN   TYPE      REASON        OBJECT      MESSAGE\n" +
			"90s         Warning   " + reason + "   pod/web-0   leak happened\n" +
			"10s         Normal    Started       pod/" + pod + "   Started container web\n"}
	}
	then := func(reason, later string) et.Files {
		return et.Files{"events.txt": "LAST SEEN           TYPE      REASON             OBJECT      MESSAGE\n" +
			"90s (x4 over 5m)    Warning   " + reason + "   pod/web-0   leak happened\n" + later + "\n"}
	}
	outputs := func(success string) et.Files {
		return et.Files{"a.log": "[pod/agent-w7k2p/agent] E0304 10:58:10.000000 1 main.go:1] leak happened\n" +
			"[pod/agent-" + success + "/agent] I0304 10:58:30.000000 1 main.go:2] Wrote subnet file to /run/flannel/subnet.env\n"}
	}
	launches := func(claim string) et.Files {
		const line = `{"level":"%s","time":"2025-03-04T10:58:%d.000Z","logger":"controller","message":"%s","controllerKind":"NodeClaim","NodeClaim":{"name":"%s"}}` + "\n"
		return et.Files{"a.log": fmt.Sprintf(line, "ERROR", 10, leak, "gpu-x7k2p") + fmt.Sprintf(line, "INFO", 30, "launched nodeclaim", claim)}
	}
	refusals := func(first, later string) et.Files {
		const row = "%-9s   Warning   FailedScheduling   pod/web-0   %s\n"
		return et.Files{"events.txt": "LAST SEEN   TYPE      REASON             OBJECT      MESSAGE\n" + fmt.Sprintf(row, "90s", first) + fmt.Sprintf(row, "10s", later)}
	}
	const tooMany = "0/3 nodes are available: 3 Too many pods."
	sandboxes := func(pod string) et.Files {
		return et.Files{"a.log": et.Error("10:58:10", "node-a", `"Failed to create sandbox for pod" err=`+onPod) + et.Info("10:58:30", "node-a",
			"RunPodSandbox for &PodSandboxMetadata{Name:"+pod+",Uid:1,Namespace:shop,Attempt:0,} returns sandbox id "+strings.Repeat("4f", 32))}
	}
	starts := func(age, more string) et.Files {
		return et.Files{"events.txt": "LAST SEEN   TYPE      REASON    OBJECT      MESSAGE\n90s         Warning   Failed    pod/web-0   Error: leak happened\n" +
			age + "         Normal    Started   pod/web-0   Started container envoy\n" + more}
	}
	const fatal, exited = `"command failed" err="` + leak + `"`, leak + ", code=exited, status=1/FAILURE"
	crashLoop := func(minute string, logs func(clock, node, message string) string, death string) et.Files {
		var lines []string
		for _, second := range []string{":05", ":20", ":35"} {
			lines = append(lines, started(minute+second), logs(minute+second, "node-a", death))
		}
		return whole(append(lines, started(minute+":50"))...)
	}
	savedLogs := func(success string) et.Files {
		return et.Files{
			"agent-w7k2p.previous.log":  "E0304 10:58:10.000000 1 main.go:1] leak happened\n",
			"agent-" + success + ".log": "I0304 10:58:30.000000 1 main.go:2] Wrote subnet file to /run/flannel/subnet.env\n",
		}
	}
	const terminating = "Name:  web-0\nNamespace:  shop\nStatus:  Terminating (lasts 34m)\nContainers:\n  api:\n    State:  Running\n    Ready:  True\nEvents:\n" +
		`  Warning  FailedKillPod  5s (x30 over 34m)  kubelet  failed to "KillContainer" for "api": leak happened` + "\n"
	const unable, table = "Unable to connect to the server: leak happened\n", "NAME     STATUS   ROLES    AGE   VERSION\nnode-a   Ready    <none>   40d   v1.33.2\n"
	const pullFails = "Warning   Failed             pod/web-0   Error: ImagePullBackOff"
	for name, test := range map[string]struct {
		scope, recovery string
		files           et.Files
		want            status.State
	}{
		"repeats up to the capture":                {"node", "", whole(et.Repeated(50, 59, "node-a", leak)), status.Ongoing},
		"once, near the capture":                   {"node", "", whole(once("10:58:30")), status.Unconfirmed},
		"once, after a long back-off":              {"pod", "", whole(et.Error("10:58:30", "node-a", "(durationBeforeRetry 2m2s) "+onPod)), status.Ongoing},
		"once, after a short back-off":             {"pod", "", whole(et.Error("10:58:30", "node-a", "(durationBeforeRetry 4s) "+onPod)), status.Unconfirmed},
		"the next try did not fail":                {"pod", "", whole(et.Error("10:55:30", "node-a", "(durationBeforeRetry 32s) "+onPod)), status.Unconfirmed},
		"stopped minutes ago":                      {"node", "", whole(et.Repeated(40, 50, "node-a", leak)), status.Unconfirmed},
		"quiet for long":                           {"node", "", whole(et.Repeated(10, 20, "node-a", leak)), status.Resolved},
		"lasting damage":                           {"node", "quiet_after: never", whole(once("10:10:30")), status.Ongoing},
		"lasting damage, and a reboot":             {"node", "quiet_after: never", withState(whole(once("10:10:30"), booted("10:20:30"))), status.Resolved},
		"lasting damage, and a reboot just now":    {"node", "quiet_after: never", withState(whole(once("10:10:30"), booted("10:55:30"))), status.Ongoing},
		"kubectl gets an answer later":             {"cluster", "", et.Files{"a.txt": unable + "$ kubectl get nodes\n" + table}, status.Resolved},
		"kubectl got an answer before":             {"cluster", "", et.Files{"a.txt": table + "$ kubectl get nodes\n" + unable}, status.Ongoing},
		"picked out":                               {"node", "", et.Files{"a.log": once("10:10:30")}, status.Ongoing},
		"the last line of a loose log":             {"node", "", whole(once("10:59:30")), status.Ongoing},
		"only at the start":                        {"node", "", whole(started("10:50:10"), once("10:50:20")), status.StartUp},
		"normal for a start":                       {"node", "normal_for: 5m", whole(started("10:56:10"), et.Repeated(57, 59, "node-a", leak)), status.StartUp},
		"outlasts a start":                         {"node", "normal_for: 5m", whole(started("10:40:10"), et.Repeated(41, 59, "node-a", leak)), status.Ongoing},
		"a success follows":                        {"node", "cleared_by: kubelet.started", whole(et.Repeated(50, 58, "node-a", leak), started("10:58:30")), status.Resolved},
		"a crash loop is cut off after a start":    {"node", "cleared_by: kubelet.started", crashLoop("10:58", et.Error, fatal), status.Ongoing},
		"a loop of exits is cut off after a start": {"node", "cleared_by: kubelet.started", crashLoop("10:58", et.Info, exited), status.Ongoing},
		"the last start of a crash loop lasts":     {"node", "cleared_by: kubelet.started", crashLoop("10:50", et.Error, fatal), status.Resolved},
		"a success came before":                    {"node", "cleared_by: kubelet.started", whole(started("10:30:30"), et.Repeated(50, 59, "node-a", leak)), status.Ongoing},
		"its condition has the name of a common recovery": {
			"node", "cleared_by: node.ready, when: node.ready", withState(whole(et.Repeated(50, 59, "node-a", leak))), status.Resolved,
		},
		"its pod starts after a mount failed": {"pod", "", thenStarted("FailedMount", "web-0"), status.Resolved},
		"its pod fails at a later step":       {"pod", "", then("FailedMount     ", "10s (x2 over 30s)   "+pullFails), status.Resolved},
		"the later step failed all along":     {"pod", "", then("FailedMount     ", "10s (x9 over 9m)    "+pullFails), status.Ongoing},
		"its pod fails at an earlier step": {
			"pod", "", then("FailedMount     ", "10s                 Warning   FailedScheduling   pod/web-0   0/3 nodes are available: 3 Too many pods."), status.Ongoing,
		},
		"the scheduler gives other reasons":         {"pod", "", refusals("0/3 nodes are available: 3 "+leak, tooMany), status.Resolved},
		"the scheduler gives no reasons":            {"pod", "", refusals("0/3 nodes are available: 3 "+leak, "skip schedule deleting pod: shop/web-0"), status.Ongoing},
		"the first reason was an autoscaler's":      {"pod", "", refusals("Failed to schedule pod, "+leak, tooMany), status.Ongoing},
		"its pod gets a sandbox":                    {"node", "", sandboxes("web-0"), status.Resolved},
		"its pod starts and stays quiet":            {"pod", "", starts("30s", ""), status.Resolved},
		"its pod has only just started a container": {"pod", "", starts("4s ", ""), status.Ongoing},
		"a container starts, and one backs off": {
			"pod", "", starts("30s", "20s         Warning   BackOff   pod/web-0   Back-off restarting failed container\n"), status.Ongoing,
		},
		"a sidecar starts, and the pod's status still fails": {
			"pod", "", starts("30s", "\nNAME    READY   STATUS                       RESTARTS   AGE\nweb-0   1/2     CreateContainerConfigError   0          9m\n"), status.Ongoing,
		},
		"its container runs on in a deleted pod": {"pod", "", et.Files{"pod.txt": terminating}, status.Ongoing},
		"its object fails again just after a success": {
			"cluster", "cleared_by: pod.created", et.Files{"events.txt": strings.Replace(events("web")["events.txt"], "90s", "2s ", 1)}, status.Ongoing,
		},
		"another pod gets a sandbox":         {"node", "", sandboxes("db-0"), status.Ongoing},
		"another pod starts":                 {"pod", "", thenStarted("FailedMount", "web-1"), status.Ongoing},
		"a start does not end every failure": {"pod", "", thenStarted("Unhealthy  ", "web-0"), status.Ongoing},
		"its own pod logs a success":         {"node", "cleared_by: flannel.started", outputs("w7k2p"), status.Resolved},
		"a pod on an unknown node does":      {"node", "cleared_by: flannel.started", outputs("x9q4z"), status.Ongoing},
		"a log is named after its own pod":   {"node", "cleared_by: flannel.started", savedLogs("w7k2p"), status.Resolved},
		"a log is named after another pod":   {"node", "cleared_by: flannel.started", savedLogs("x9q4z"), status.Ongoing},
		"its pool launches another node":     {"cluster", "cleared_by: nodeclaim.launched", launches("gpu-b4n8q"), status.Resolved},
		"another pool launches a node":       {"cluster", "cleared_by: nodeclaim.launched", launches("web-b4n8q"), status.Ongoing},
		"a pod starts on an unknown node":    {"node", "cleared_by: container.started", thenStarted("FailedMount", "db-0"), status.Ongoing},
		"its own object succeeds":            {"cluster", "cleared_by: pod.created", events("web"), status.Resolved},
		"another object succeeds":            {"cluster", "cleared_by: pod.created", events("api"), status.Ongoing},
		"its pod became Ready": {
			"pod", "", withState(whole(et.Repeated(50, 57, "node-a", onPod)), et.ReadyPod("web-0", "node-a", "10:58:00")), status.Resolved,
		},
		"its pod was Ready all along": {
			"pod", "", withState(whole(et.Repeated(50, 59, "node-a", onPod)), et.ReadyPod("web-0", "node-a", "09:00:00")), status.Ongoing,
		},
		"its pod is gone": {"pod", "", withState(whole(et.Repeated(50, 58, "node-a", onPod))), status.Resolved},
		"another node goes on without it": {
			"node", "", et.Files{"a.log": et.WholeLog("node-b", et.Repeated(10, 20, "node-a", leak))}, status.Ongoing,
		},
	} {
		d := et.Diagnose(t, test.files, et.Signature("leak", "cause", test.scope, "recovery: {"+test.recovery+"}"))
		if len(d.Instances) != 1 {
			t.Fatalf("%s: %d instances", name, len(d.Instances))
		}
		if got := d.Instances[0].Status; got.State != test.want || got.Reason == "" {
			t.Errorf("%s: %s, as %s; want %s", name, got.State, got.Reason, test.want)
		}
	}
}

func TestASuccessClearsOnlyWhatItSharesItsSubjectWith(t *testing.T) {
	const observations = `observe:
  line:
    log: {contains: leak happened, extract: ['for image (?P<image>\S+)', 'in pool (?P<pool>\w+)']}
  mended:
    context: true
    log: {contains: leak mended, extract: 'for image (?P<image>\S+)'}
`
	const web, db = ` pod="shop/web-0"`, ` pod="shop/db-0"`
	const samePod, sameContainer = "recovery: {cleared_by: {success: mended, same: pod}}", "recovery: {cleared_by: {success: mended, same: container}}"
	const sameImage, perImage = "recovery: {cleared_by: {success: mended, same: image}}", "per: image\nrecovery: {cleared_by: mended}"
	const ifImage = `recovery: {cleared_by: {success: mended, when: 'line.image != ""'}}`
	const perPool, launched = "per: pool\nrecovery: {cleared_by: nodeclaim.launched}", ` launched nodeclaim controllerKind=NodeClaim name=`
	for name, test := range map[string]struct {
		keys, failure, success string
		want                   bool
	}{
		"the same pod":                     {samePod, web, web, true},
		"another pod":                      {samePod, web, db, false},
		"a pod of that name elsewhere":     {samePod, web, ` pod="test/web-0"`, false},
		"neither names a pod":              {samePod, "", "", true},
		"only the success names a pod":     {samePod, "", web, false},
		"the same container":               {sameContainer, web + ` containerName="app"`, web + ` containerName="app"`, true},
		"a sidecar":                        {sameContainer, web + ` containerName="app"`, web + ` containerName="envoy"`, false},
		"neither names a container":        {sameContainer, web, web, false},
		"the same image, in full":          {sameImage, " for image redis", " for image docker.io/library/redis:latest", true},
		"another image":                    {sameImage, " for image redis", " for image envoy", false},
		"neither names an image":           {sameImage, "", "", false},
		"only the success has a per value": {perImage, web, " for image envoy", false},
		"that success is of the same pod":  {perImage, web, web + " for image envoy", true},
		"the condition holds":              {ifImage, " for image redis", "", true},
		"the condition does not hold":      {ifImage, "", "", false},
		"a NodeClaim of the captured pool": {perPool, " in pool gpu", launched + "gpu-b4n8q", true},
		"a NodeClaim of another pool":      {perPool, " in pool gpu", launched + "web-b4n8q", false},
	} {
		files := et.Files{"a.log": et.Error("10:58:10", "node-a", "leak happened"+test.failure) + et.Info("10:58:30", "node-a", "leak mended"+test.success)}
		keys, _, _ := strings.Cut(et.Signature("leak", "cause", "cluster", test.keys), "observe:")
		d := et.Diagnose(t, files, keys+observations)
		if len(d.Instances) != 1 {
			t.Fatalf("%s: %d instances", name, len(d.Instances))
		}
		if got := d.Instances[0].Status; got.Cleared != test.want {
			t.Errorf("%s: %s, as %s", name, got.State, got.Reason)
		}
	}
}

func TestACauseWithoutARecoveryEndsWithItsEffectOnTheSameLine(t *testing.T) {
	success := strings.Replace(et.Info("10:58:30", "node-a", `"Started kubelet"`), "kubelet.go", "server.go", 1)
	const explains, together = "explains: [t.flood]", "flood happened: leak happened"
	for name, test := range map[string]struct {
		keys, line string
		want       bool
	}{
		"on the same line":      {explains, together, true},
		"on a line of its own":  {explains, "leak happened", false},
		"not its effect":        {"", together, false},
		"it has its own ending": {explains + "\nrecovery: {cleared_by: node.registered}", together, false},
	} {
		files := et.Files{"a.log": et.WholeLog("node-a", et.Repeated(50, 58, "node-a", test.line), et.Error("10:58:10", "node-a", "flood happened"), success)}
		d := et.Diagnose(t, files, et.Signature("leak", "cause", "node", test.keys), et.Signature("flood", "symptom", "node", "recovery: {cleared_by: kubelet.started}"))
		i := slices.IndexFunc(d.Instances, func(c *cause.Instance) bool { return c.Signature.ID == "t.leak" })
		if got := d.Instances[i].Status; got.Cleared != test.want {
			t.Errorf("%s: %s, as %s", name, got.State, got.Reason)
		}
	}
}

func TestRhythm(t *testing.T) {
	for name, test := range map[string]struct {
		rhythm           status.Rhythm
		repeats, stopped bool
	}{
		"once":                         {status.Rhythm{Count: 1}, false, false},
		"a burst":                      {status.Rhythm{Count: 50, Length: time.Second}, false, false},
		"pod after pod, cut off":       {status.Rhythm{Count: 20, Pods: 20, Length: 3 * time.Second}, true, false},
		"many pods in the last second": {status.Rhythm{Count: 20, Pods: 20}, true, false},
		"many pods, for a moment":      {status.Rhythm{Count: 20, Pods: 20, Length: 3 * time.Second, Silence: 30 * time.Second}, false, false},
		"steady":                       {status.Rhythm{Count: 10, Length: 9 * time.Minute, Silence: 2 * time.Minute}, true, false},
		"overdue":                      {status.Rhythm{Count: 100, Length: 9 * time.Minute, Silence: 2 * time.Minute}, false, true},
		"an event, reported late":      {status.Rhythm{Count: 100, Length: 9 * time.Minute, Silence: 4 * time.Minute, Event: true}, true, false},
		"untimed, to the end":          {status.Rhythm{Untimed: true, Count: 20, Among: 200, After: 12}, true, false},
		"untimed, long ago":            {status.Rhythm{Untimed: true, Count: 20, Among: 200, After: 500}, false, true},
	} {
		if r := test.rhythm; r.Repeats() != test.repeats || r.Stopped() != test.stopped {
			t.Errorf("%s: repeats is %t, and stopped %t", name, r.Repeats(), r.Stopped())
		}
	}
}
