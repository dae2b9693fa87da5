package analyzers_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nodesleuth/nodesleuth/analyzers"
)

func analyzeTexts(t *testing.T, options analyzers.Options, files map[string]string) *analyzers.Report {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return analyzePaths(t, options, dir)
}

func findingOf(t *testing.T, report *analyzers.Report, signature string, role analyzers.Role) analyzers.Finding {
	t.Helper()
	var found []string
	for _, finding := range report.Findings {
		if finding.Signature == signature && finding.Role == role {
			return finding
		}
		found = append(found, fmt.Sprint(finding.Role, " ", finding.Signature))
	}
	t.Fatalf("no %s %s among %q", role, signature, found)
	return analyzers.Finding{}
}

// journal returns a journal line of 4 March 2025.
func journal(clock, host, program, message string) string {
	return fmt.Sprintf("2025-03-04T%s+0000 %s %s: %s\n", clock, host, program, message)
}

func backOff(clock, host, pod string) string {
	return journal(clock, host, "kubelet[7]", fmt.Sprintf(`E0304 %s.000000 7 pod_workers.go:1324] "Error syncing pod, skipping" err="failed to \"StartContainer\" `+
		`for \"api\" with CrashLoopBackOff: \"back-off 40s restarting failed container=api pod=%[2]s_shop(u)\"" pod="shop/%[2]s"`, clock, pod))
}

func idle(clock string) string {
	return journal(clock, "node-a", "systemd[1]", "Started Session 4 of User admin.")
}

const nodeOOM = "Out of memory: Killed process 4187 (java) total-vm:9260412kB, anon-rss:7261120kB"

func TestManyPodsWithOneProblemAreOneFinding(t *testing.T) {
	var log strings.Builder
	for i := range 40 {
		log.WriteString(backOff("10:00:00", "node-a", fmt.Sprint("web-", i)))
	}
	finding := findingOf(t, analyzeTexts(t, analyzers.Options{}, map[string]string{"log": log.String()}), "workload.crash-loop", analyzers.Symptom)
	if len(finding.Subjects) != 40 || finding.Count != 40 {
		t.Errorf("%d subjects and a count of %d, want 40 of each", len(finding.Subjects), finding.Count)
	}
}

func TestALineInTwoFilesCountsOnce(t *testing.T) {
	early, late := backOff("10:00:00", "node-a", "web-0")+backOff("10:00:10", "node-a", "web-0"), backOff("10:05:00", "node-a", "web-0")
	report := analyzeTexts(t, analyzers.Options{}, map[string]string{
		"kubelet.log": early,
		"messages":    strings.ReplaceAll(early, "node-a", "node-a.ec2.internal"),
		"rotated":     late,
	})
	if finding := findingOf(t, report, "workload.crash-loop", analyzers.Symptom); finding.Count != 3 || len(report.Nodes) != 1 {
		t.Errorf("a count of %d on %d nodes, want 3 on 1", finding.Count, len(report.Nodes))
	}
}

func TestACauseExplainsOnlyItsOwnNode(t *testing.T) {
	notReady := func(host string) string {
		return journal("10:00:30", host, "kubelet[7]", `I0304 10:00:30.000000 7 setters.go:603] "Node became not ready" node="`+host+`"`)
	}
	for host, explained := range map[string]bool{"node-a": true, "node-b": false} {
		report := analyzeTexts(t, analyzers.Options{}, map[string]string{"log": journal("10:00:00", "node-a", "kernel", nodeOOM) + notReady(host)})
		if causes := findingOf(t, report, "node.not-ready", analyzers.Symptom).CausedBy; (len(causes) > 0) != explained {
			t.Errorf("the symptom on %s is caused by %v", host, causes)
		}
	}
}

func TestWhatWentQuietIsRecovered(t *testing.T) {
	for end, role := range map[string]analyzers.Role{"10:10:00": analyzers.RootCause, "10:20:00": analyzers.Recovered} {
		report := analyzeTexts(t, analyzers.Options{}, map[string]string{"log": journal("10:00:00", "node-a", "kernel", nodeOOM) + idle(end)})
		findingOf(t, report, "kernel.node-out-of-memory", role)
	}
}

func TestLastNightsPanicIsTheRootOfTodaysCrashLoop(t *testing.T) {
	oops := journal("01:00:00", "node-a", "kernel", "RIP: 0010:iptable_nat_table_init+0xdc/0x140 [iptable_nat]") + idle("10:00:00")
	findingOf(t, analyzeTexts(t, analyzers.Options{}, map[string]string{"journal": oops}), "kernel.iptable-nat-race", analyzers.Recovered)

	damage := ""
	for _, program := range []string{"/coredns", "/bin/prometheus", "/app/web"} {
		damage += "2025-03-04T09:59:00.1Z stderr F exec " + program + ": exec format error\n"
	}
	report := analyzeTexts(t, analyzers.Options{}, map[string]string{"journal": oops, "pods.log": damage})
	cause := findingOf(t, report, "kernel.iptable-nat-race", analyzers.RootCause)
	if effect := findingOf(t, report, "image.layers-damaged", analyzers.Symptom); !slices.Equal(effect.CausedBy, []string{cause.ID}) {
		t.Errorf("the damage is caused by %v, want %s", effect.CausedBy, cause.ID)
	}
}

func TestAnOldCauseDoesNotTakeANewSymptom(t *testing.T) {
	report := analyzeTexts(t, analyzers.Options{}, map[string]string{"log": journal("01:00:00", "node-a", "kernel", nodeOOM) + backOff("10:00:00", "node-a", "web-0")})
	findingOf(t, report, "kernel.node-out-of-memory", analyzers.Recovered)
	if report.Verdict != analyzers.Undetermined || len(report.NextSteps) == 0 {
		t.Errorf("verdict %s with the next steps %v", report.Verdict, report.NextSteps)
	}
}

func TestTheWindowIsExactToTheSecondOnYearlessLines(t *testing.T) {
	log := `Mar 04 09:00:00 node-a containerd[3]: time="2025-03-04T09:00:00Z" level=info msg="serving..."` + "\n"
	for second := range 10 {
		log += "Mar 04 10:00:0" + fmt.Sprint(second) + " node-a kernel: " + nodeOOM + "\n"
	}
	at := func(second int) time.Time { return time.Date(2025, time.March, 4, 10, 0, second, 0, time.UTC) }
	report := analyzeTexts(t, analyzers.Options{Since: at(3), Until: at(6)}, map[string]string{"log": log})
	finding := findingOf(t, report, "kernel.node-out-of-memory", analyzers.RootCause)
	if finding.Count != 4 || !finding.FirstSeen.Equal(at(3)) || !finding.LastSeen.Equal(at(6)) || finding.Evidence[0].Line != 5 {
		t.Errorf("%d from %v to %v, first on line %d", finding.Count, finding.FirstSeen, finding.LastSeen, finding.Evidence[0].Line)
	}
}

func TestNodeTakesAnyAlias(t *testing.T) {
	log := backOff("10:00:00", "ip-10-0-1-5.ec2.internal", "web-0") + backOff("10:00:00", "ip-10-0-1-6.ec2.internal", "web-1")
	report := analyzeTexts(t, analyzers.Options{Node: "10.0.1.6"}, map[string]string{"log": log})
	want := []analyzers.Subject{{Node: "ip-10-0-1-6.ec2.internal", Namespace: "shop", Pod: "web-1", Container: "api"}}
	if got := findingOf(t, report, "workload.crash-loop", analyzers.Symptom).Subjects; !slices.Equal(got, want) || len(report.Nodes) != 1 {
		t.Errorf("subjects %v on %d nodes", got, len(report.Nodes))
	}
}

func TestProseIsNoEvidence(t *testing.T) {
	report := analyzeTexts(t, analyzers.Options{}, map[string]string{
		"ticket.txt": "We think that it may be an exec format error, or that the cni plugin not initialized problem is back.\nWas it OOMKilled?\n",
	})
	if report.Verdict != analyzers.NothingRecognized {
		t.Errorf("verdict %s with %v", report.Verdict, signaturesOf(report.Findings))
	}
}

func TestRunHistoryAndBootsComeFromTheNodesOwnLogs(t *testing.T) {
	report := analyzePaths(t, analyzers.Options{}, casesDir+"/lab/lab-05/input/node.tar.gz")
	if boots := report.Nodes[0].Boots; len(boots) != 2 || boots[0].Ended != "unclean" || boots[1].Ended != "running" {
		t.Errorf("boots %v", boots)
	}
	if len(report.Containers) != 3 {
		t.Fatalf("%d failing containers, want 3", len(report.Containers))
	}
	ledger := report.Containers[0]
	first, last := ledger.Runs[0], ledger.Runs[len(ledger.Runs)-1]
	if ledger.Image != "10.0.0.10:5000/billing/ledger:0.9.4" || len(ledger.Runs) != 5 || first.KilledBy != "reboot" ||
		*last.ExitCode != 1 || last.LastOutput != "exec /app/ledger: exec format error" {
		t.Errorf("got %+v", ledger)
	}
}

func TestTheReportDependsOnNeitherOrderNorThreads(t *testing.T) {
	paths, err := filepath.Glob(casesDir + "/lab/lab-0[256]/input/*")
	if err != nil {
		t.Fatal(err)
	}
	want := analyzePaths(t, analyzers.Options{}, paths...)
	slices.Reverse(paths)
	for _, threads := range []int{1, 8} {
		previous := runtime.GOMAXPROCS(threads)
		got := analyzePaths(t, analyzers.Options{}, paths...)
		runtime.GOMAXPROCS(previous)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("the report differs with the paths reversed and %d threads", threads)
		}
	}
}

func TestAHostsDescriptionAloneIsNoSignOfHealth(t *testing.T) {
	report := analyzeTexts(t, analyzers.Options{}, map[string]string{
		"uname.txt": "Linux node-a 6.1.112-124.190.amzn2023.x86_64 #1 SMP PREEMPT_DYNAMIC Wed Oct 23 06:32:04 UTC 2024 x86_64 x86_64 x86_64 GNU/Linux\n",
	})
	if report.Verdict != analyzers.NothingRecognized || report.Nodes[0].Arch != "amd64" {
		t.Errorf("verdict %s on %v", report.Verdict, report.Nodes)
	}
}

func TestStateFromOutsideTheWindowIsLeftOut(t *testing.T) {
	input := casesDir + "/lab/lab-06/input"
	if loop := findingOf(t, analyzePaths(t, analyzers.Options{}, input), "workload.crash-loop", analyzers.Symptom); loop.FirstSeen.IsZero() {
		t.Error("the crash loop has no first time")
	}
	for _, options := range []analyzers.Options{{Since: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}, {Until: time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)}} {
		if causes := inRole(analyzePaths(t, options, input), analyzers.RootCause); len(causes) > 0 {
			t.Errorf("%+v gives %v", options, signaturesOf(causes))
		}
	}
}

func TestOneProgramsDenialDoesNotExplainAnothersTrouble(t *testing.T) {
	report := analyzeTexts(t, analyzers.Options{}, map[string]string{
		"ticket.txt": `[pod/external-dns-0/external-dns] time="2025-03-04T10:00:00Z" level=error msg="AccessDenied: User is not authorized to perform: route53:ListHostedZones"
[pod/karpenter-0/controller] {"level":"ERROR","time":"2025-03-04T10:00:01.000Z","logger":"controller","message":"failed launching nodeclaim","commit":"a1","error":"creating instance, unexpected EOF"}
`,
	})
	findingOf(t, report, "aws.call-denied", analyzers.RootCause)
	if causes := findingOf(t, report, "karpenter.launch-failing", analyzers.Symptom).CausedBy; len(causes) > 0 {
		t.Errorf("it is caused by %v", causes)
	}
}

func TestRenamedCopiesOfANodeStayApart(t *testing.T) {
	id := strings.Repeat("c4", 32)
	log := func(host string) string {
		return journal("10:00:00", host, "kubelet[7]", `I0304 10:00:00.000000 7 kubelet.go:2546] "SyncLoop (PLEG): event for pod" pod="shop/web-0" event={"ID":"u","Type":"ContainerStarted","Data":"`+id+`"}`) +
			journal("10:00:01", host, "containerd[3]", `time="2025-03-04T10:00:01Z" level=info msg="CreateContainer within sandbox \"s\" for &ContainerMetadata{Name:api,Attempt:1,} returns container id \"`+id+`\""`) +
			journal("10:00:09", host, "containerd[3]", `time="2025-03-04T10:00:09Z" level=info msg="TaskOOM event container_id:\"`+id+`\""`)
	}
	report := analyzeTexts(t, analyzers.Options{}, map[string]string{"a": log("node-a"), "b": log("node-b")})
	want := []analyzers.Subject{{Node: "node-a", Namespace: "shop", Pod: "web-0", Container: "api"}, {Node: "node-b", Namespace: "shop", Pod: "web-0", Container: "api"}}
	if got := findingOf(t, report, "workload.oom-killed", analyzers.RootCause).Subjects; !slices.Equal(got, want) {
		t.Errorf("subjects %v", got)
	}
}

func TestEventsOfAPodThatADumpNoLongerListsAreOver(t *testing.T) {
	pods := func(name string) string {
		return `{"kind":"PodList","apiVersion":"v1","items":[{"metadata":{"name":"` + name + `","namespace":"shop"},` +
			`"status":{"phase":"Running","conditions":[{"type":"Ready","status":"False","lastTransitionTime":"2025-03-04T10:01:00Z"}]}}]}`
	}
	for listed, role := range map[string]analyzers.Role{"web-0": analyzers.Symptom, "web-1": analyzers.Recovered} {
		findingOf(t, analyzeTexts(t, analyzers.Options{}, map[string]string{
			"nodes.json":                        `{"kind":"NodeList","apiVersion":"v1","items":[]}`,
			"shop/replication-controllers.json": `{"kind":"ReplicationControllerList","apiVersion":"v1","items":[]}`,
			"shop/pods.json":                    pods(listed),
			"shop/events.json": `{"kind":"EventList","apiVersion":"v1","items":[{"involvedObject":{"kind":"Pod","name":"web-0","namespace":"shop"},` +
				`"type":"Warning","reason":"BackOff","message":"Back-off restarting failed container api in pod web-0_shop(u)","lastTimestamp":"2025-03-04T10:00:00Z"}]}`,
		}), "workload.crash-loop", role)
	}
}

func TestALongLineAroundAQuoteIsRedactedBeforeItIsCut(t *testing.T) {
	// Only the name, which the cut removes, shows that the value is a secret.
	long := strings.Repeat("word ", 100) + `{"value":"hunter2hunter2",` + strings.Repeat(" ", 30) + `"name":"DB_PASSWORD"}` + strings.Repeat(" word", 100)
	log := journal("10:00:00", "a", "agent", long) + backOff("10:00:01", "a", "web-0")
	for _, keepSecrets := range []bool{false, true} {
		report := analyzeTexts(t, analyzers.Options{KeepSecrets: keepSecrets}, map[string]string{"messages": log})
		before := findingOf(t, report, "workload.crash-loop", analyzers.Symptom).Evidence[0].Before
		if len(before) != 1 || len(before[0]) > 610 || strings.Contains(before[0], "hunter2") != keepSecrets {
			t.Errorf("keeping secrets is %v, and the line before is %q", keepSecrets, before)
		}
	}
}
