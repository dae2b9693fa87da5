package scan

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

func scanLines(t *testing.T, count int, line func(i int) string) *FileSummary {
	t.Helper()
	var text strings.Builder
	for i := range count {
		text.WriteString(line(i) + "\n")
	}
	path := filepath.Join(t.TempDir(), "kubelet.log")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	summary, err := Run(context.Background(), open(t, path), builtInPlan(t), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return summary.Summaries[0]
}

func TestTheLatestSubjectsSurviveTheCap(t *testing.T) {
	const pods = 3 * MaxGroups
	file := scanLines(t, pods, func(i int) string {
		return fmt.Sprintf(`E0304 10:02:03.123456 1 pod_workers.go:1324] "Error syncing pod, skipping" err="x" pod="shop/web-%d"`, i)
	})
	if last := file.Groups[len(file.Groups)-1].About.Pod; last != fmt.Sprint("web-", pods-1) || len(file.Groups) > 2*MaxGroups {
		t.Errorf("kept %d groups, the last about %s", len(file.Groups), last)
	}
	if len(file.Groups)+file.DroppedGroups != pods {
		t.Errorf("kept %d and dropped %d of %d", len(file.Groups), file.DroppedGroups, pods)
	}
}

func TestManyEpisodesKeepTheirCountAndEnds(t *testing.T) {
	start := time.Date(2025, time.March, 4, 0, 0, 0, 0, time.UTC)
	const count = 5 * maxSpans
	file := scanLines(t, count, func(i int) string {
		return `time="` + start.Add(time.Duration(i)*time.Hour-time.Duration(i/(count-1))*50*time.Minute).Format(time.RFC3339) + `" level=error msg="widget jammed"`
	})
	spans := file.Groups[0].Spans
	want := record.Span{First: record.At(start), Last: record.At(start.Add((count-1)*time.Hour - 50*time.Minute)), Count: count}
	if latest := spans[len(spans)-1]; latest.Count != 1 {
		t.Errorf("the latest span was joined: %v", latest)
	}
	if len(spans) > maxSpans || spans.Whole() != want || file.Groups[0].Last.Line != count {
		t.Errorf("%d spans covering %v, last quote on line %d; want %v", len(spans), spans.Whole(), file.Groups[0].Last.Line, want)
	}
}

func TestDepartedPodsAreForgottenAndRunningOnesAreNot(t *testing.T) {
	const pods = 4 * maxRemovedPods
	file := scanLines(t, 2*pods, func(i int) string {
		verb := []string{"ADD", "REMOVE"}[i%2]
		if i == 1 {
			verb = "UPDATE"
		}
		return fmt.Sprintf(`I0304 10:02:03.123456 1 kubelet.go:2407] "SyncLoop %s" source="api" pods=["shop/web-%d"]`, verb, i/2)
	})
	var added []string
	for _, note := range file.Notes {
		if note.Kind == notes.PodsAdded {
			added = append(added, notes.Pods(note.Value)[0].Pod)
		}
	}
	if len(added) != maxRemovedPods+1 || !slices.Contains(added, "web-0") || !slices.Contains(added, fmt.Sprint("web-", pods-1)) {
		t.Errorf("kept %v", added)
	}
}

func TestALongLineIsQuotedAroundItsMatchWithoutItsSecret(t *testing.T) {
	const secret = "wJalrXUtnFEMIK7MDENGbPxRfiCYEXAMPLEKEY12"
	for padding := 300; padding < 600; padding += 7 {
		quote := quoter{}.cut(strings.Repeat("x", padding)+",aws_secret_access_key="+secret+strings.Repeat(" y", 3000)+" needle in it"+strings.Repeat(" z", 3000), "needle")
		if strings.Contains(quote, secret[:6]) || !strings.Contains(quote, "needle in it") || len(quote) > 2*maxQuote {
			t.Fatalf("padding %d gives %q", padding, quote)
		}
	}
}

func TestOnlyTheLatestRoutineLinesAreRead(t *testing.T) {
	const pods = 2*MaxNotes + 7
	file := scanLines(t, pods, func(i int) string {
		return fmt.Sprintf(`I0304 10:02:03.123456 1 kubelet.go:2407] "SyncLoop ADD" source="api" pods=["shop/web-%d"]`, i)
	})
	if first := notes.Pods(file.Notes[0].Value)[0].Pod; len(file.Notes) != MaxNotes || file.DroppedNotes != pods-MaxNotes || first != fmt.Sprint("web-", pods-MaxNotes) {
		t.Errorf("kept %d notes from %s on, and dropped %d", len(file.Notes), first, file.DroppedNotes)
	}
}

func TestALongFileLosesNothingInTheHandOff(t *testing.T) {
	const lines, event = 3 * handOffAfter, handOffAfter + 999
	file := scanLines(t, lines, func(i int) string {
		if i == event {
			return "Warning  Odd  51s  kubelet  an event, which is not handed over"
		}
		return fmt.Sprintf(`time="2025-03-04T10:00:00Z" level=error msg="%s jammed at turn %d"`, []string{"widget", "gadget"}[i%2], i)
	})
	count := 0
	for _, group := range file.Groups {
		count += group.Spans.Whole().Count
	}
	if len(file.Groups) != 3 || count != lines || file.Groups[1].LastLine != lines {
		t.Errorf("%d groups count %d records, the second up to line %d", len(file.Groups), count, file.Groups[1].LastLine)
	}
}

func TestALineThatRepeatsAfterItsPodCameBackIsKept(t *testing.T) {
	const ready = `I0304 10:02:03.123456 1 kubelet.go:2038] "SyncLoop (probe)" probe="readiness" status="ready" pod="shop/db-0"`
	const lines = 3 + 2*maxRemovedPods
	file := scanLines(t, lines, func(i int) string {
		if i == 0 || i == lines-1 {
			return ready
		}
		return fmt.Sprintf(`I0304 10:02:03.123456 1 kubelet.go:2407] "SyncLoop REMOVE" source="api" pods=["shop/db-%d"]`, i-1)
	})
	if !slices.ContainsFunc(file.Notes, func(note *notes.Note) bool { return note.Kind == notes.PodReadiness }) {
		t.Error("the readiness of the new db-0 was dropped with the old one's")
	}
}

func TestOfManyHealthyLinesTheFirstAndTheLatestAreMatched(t *testing.T) {
	const lines = 3*MaxNotes + 10
	for _, format := range []string{
		`I0304 10:02:03.123456 1 kubelet.go:2407] "SyncLoop ADD" source="api" pods=["shop/web-%d"]`,
		`{"level":"info","ts":"2025-03-04T10:02:03.123Z","caller":"rpc/rpc.pb.go:713","msg":"Send AddNetworkReply: IPv4Addr: 10.0.0.%d"}`,
	} {
		file := scanLines(t, lines, func(i int) string { return fmt.Sprintf(format, i) })
		if len(file.Groups) != 1 {
			t.Fatalf("%d groups for %s", len(file.Groups), format)
		}
		if group := file.Groups[0]; group.Spans.Whole().Count != 2*MaxNotes || group.First.Line != 1 || group.LastLine != lines {
			t.Errorf("%d lines, from %d to %d, of %s", group.Spans.Whole().Count, group.First.Line, group.LastLine, format)
		}
	}
}

// A signature that captures a pod's name or id from such a line makes a group of every pod, which a fleet
// cannot hold.
func TestTheLinesThatEveryHealthyPodHasAreNotKeptPodByPod(t *testing.T) {
	formats := []string{
		`"SyncLoop ADD" source="api" pods=["shop/web-%[1]d"]`,
		`"SyncLoop (PLEG): event for pod" pod="shop/web-%[1]d" event={"ID":"%[2]s","Type":"ContainerStarted","Data":"%[3]s"}`,
		`"Cleaned up orphaned pod volumes dir" podUID="%[2]s" path="/var/lib/kubelet/pods/%[2]s/volumes"`,
		`RunPodSandbox for &PodSandboxMetadata{Name:web-%[1]d,Uid:%[2]s,Namespace:shop,Attempt:0,} returns sandbox id "%[3]s"`,
		`StartContainer for "%[3]s" returns successfully`,
		`TearDown network for sandbox "%[3]s" successfully`,
	}
	file := scanLines(t, 20*len(formats), func(i int) string {
		uid := idOf(i)[:8] + "-7a02-4204-f7c1-bd874da5e701"
		return "I0304 10:02:03.123456 1 kubelet.go:2407] " + fmt.Sprintf(formats[i%len(formats)], i, uid, idOf(i))
	})
	if len(file.Groups) > len(formats) {
		last := file.Groups[len(file.Groups)-1]
		t.Errorf("%d groups, such as for %s with %v", len(file.Groups), last.First.Text, last.Matches[0].Captures)
	}
}

func TestACaptureHoldsNoSecretAlsoAfterALineWithoutOne(t *testing.T) {
	file := scanLines(t, 3, func(i int) string {
		key := [...]string{"A1", "AKIAIOSFODNN7EXAMPLB", "AKIAIOSFODNN7EXAMPLC"}[i]
		return `E0304 10:02:03.123456 1 log.go:32] "PullImage from image service failed" err="failed to pull and unpack image \"docker.io/shop/` + key + `:1\": failed to resolve reference \"docker.io/shop/` + key + `:1\": docker.io/shop/` + key + `:1: not found"`
	})
	var images []string
	for _, group := range file.Groups {
		for _, match := range group.Matches {
			if image := match.Captures.Get("image"); image != "" && !slices.Contains(images, image) {
				images = append(images, image)
			}
		}
	}
	if want := []string{"docker.io/shop/A1:1", "docker.io/shop/[redacted:aws-access-key]:1"}; !slices.Equal(images, want) {
		t.Errorf("got the images %q, want %q", images, want)
	}
}

func TestFewLongNeighboursAreKeptWhole(t *testing.T) {
	file := scanLines(t, 200, func(i int) string {
		level := [...]string{"W", "E", "F"}[i%3]
		return fmt.Sprintf("%s0304 10:02:03.123456 1 a.go:1] Widget%c%c jammed: %s", level, 'a'+i%26, 'a'+i/26, strings.Repeat("word ", 1000))
	})
	whole, cut := 0, 0
	for _, group := range file.Groups {
		for _, line := range group.First.After[:min(1, len(group.First.After))] {
			if len(line) > MaxContext {
				whole += len(line)
			} else {
				cut++
			}
		}
	}
	if whole == 0 || whole > maxUncut+hugeRecord || cut == 0 {
		t.Errorf("%d bytes are whole, and %d neighbours are cut", whole, cut)
	}
}
