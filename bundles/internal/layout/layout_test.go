package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

func TestDescribe(t *testing.T) {
	const uid = "3f1c9a52-72be-4d10-9a66-0b5e7c41d2e2"
	id := strings.Repeat("ab", 32)
	for path, want := range map[string]string{
		"kubelet/kubelet.log": "kubelet",
		"var_log/aws-routed-eni/ipamd-2025-03-04T10-02-03.123.log.gz": "ipamd",
		"var_log/messages":                                 "",
		"kernel/dmesg.human.current":                       "kernel",
		"system/ps.txt":                                    "command facts",
		"networking/ip6tables-nat.txt":                     "command",
		"networking/configure-multicard-interfaces.txt":    "",
		"bottlerocket-logs.tar.gz/df":                      "command facts",
		"bottlerocket-logs/journalctl.log":                 "",
		"sos_commands/networking/ip_-d_address":            "command",
		"sos_commands/logs.xz/logs/journalctl_--no-pager":  "",
		"sos_commands/kubernetes/pods/kubectl_describe_po": "",
		"system/systemd-analyze.svg":                       "skipped",
		"must-gather/event-filter.html":                    "skipped",
		"network_logs/ovnk_database_store.tar.gz/x_sbdb":   "command",
		"monitoring/prometheus/rules.json":                 "command",
		"monitoring/prometheus/prometheus.log":             "",
		"namespaces/shop/core/events.yaml":                 "unaltered",
		"namespaces/shop/core/secrets.yaml":                "skipped",
		"cluster-scoped-resources/core/nodes/a.yaml":       "unaltered",
		"ps.txt":                        "",
		"iptables-filter":               "",
		"config.json":                   "",
		"logs/2024_03_report/app/1.log": "",

		"var_log/shop_web-0_" + uid + "/app/4.log":                                "workload shop/web-0/app " + uid + " run 4",
		"pods/shop_web-0_" + uid + "/app/0.log.20250304-100203.gz":                "workload shop/web-0/app " + uid + " run 0",
		"var/log/pods/kube-system_aws-node-12345/aws-node/0.log":                  "aws-node kube-system/aws-node-12345/aws-node run 0",
		"var_log/web-0_shop_istio-proxy-" + id + ".log":                           "workload shop/web-0/istio-proxy " + id,
		"cluster-resources/pods/logs/shop/web-0/kubelet-previous.log":             "workload shop/web-0/kubelet previous",
		"cluster-resources/pods/logs/shop/a-worker/containerd.log":                "workload shop/a-worker/containerd",
		"namespaces/shop/pods/web-0/app/app/logs/previous.log":                    "workload shop/web-0/app previous",
		"logs-cilium-x7z2k-cilium-agent-20250304-100203-prev.log":                 "cilium /cilium-x7z2k/cilium-agent previous",
		"sos_commands/kubernetes/pods/kubectl_--namespace_shop_logs_web-0_-c_app": "workload shop/web-0/app",
		"kind-worker2/kubelet.log":                                                "kubelet on kind-worker2",
		"kind-control-plane/pods/shop_web-0_" + uid + "/app/0.log":                "workload shop/web-0/app " + uid + " run 0 on kind-control-plane",
		"nodes/ip-10-0-1-23/ip-10-0-1-23_logs_kubelet.gz":                         "kubelet on ip-10-0-1-23",
		"namespaces/queue-worker/pods/web-0/app/app/logs/current.log":             "workload queue-worker/web-0/app",
		"cluster-resources/pods/logs/shop/web-0/app-logs-errors.log":              "",
		"sosreport-node-2025-03-04-abc/var/log/containers/kubelet.log":            "kubelet",
	} {
		for _, wrapper := range []string{"", "ticket.zip/node/"} {
			if got := role(wrapper + path); got != want {
				t.Errorf("%s%s: got %q, want %q", wrapper, path, got, want)
			}
		}
	}
}

func role(path string) string {
	file := record.File{Path: path}
	facts := Describe(&file, false)
	origin := file.Origin
	words := []string{file.Component}
	add := func(holds bool, word string) {
		if holds {
			words = append(words, word)
		}
	}
	add(facts != nil, "facts")
	add(file.Skipped != "", "skipped")
	add(file.IsUnaltered, "unaltered")
	add(origin.Pod != "", origin.Namespace+"/"+origin.Pod+"/"+origin.Container)
	add(true, origin.PodUID+origin.ContainerID)
	add(file.HasRestart, fmt.Sprint("run ", file.Restart))
	add(file.Previous, "previous")
	add(origin.Node != "", "on "+origin.Node)
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// detect takes paths, each followed by "=" and the NodeBundle that it should get.
func detect(t *testing.T, paths string) ([]record.Bundle, []string) {
	t.Helper()
	var files []*record.File
	want := map[string]string{}
	for _, field := range strings.Fields(paths) {
		path, bundle, _ := strings.Cut(field, "=")
		files, want[path] = append(files, &record.File{Path: path, Lines: 10}), bundle
	}
	slices.SortFunc(files, func(a, b *record.File) int { return strings.Compare(a.Path, b.Path) })
	bundles, notes := Detect(files)
	for _, file := range files {
		if file.NodeBundle != want[file.Path] {
			t.Errorf("%s is in %q, want %q", file.Path, file.NodeBundle, want[file.Path])
		}
	}
	return bundles, notes
}

func TestDetect(t *testing.T) {
	for paths, want := range map[string]string{
		"kubelet.log kubelet/kubelet.log describe.txt":                   "",
		"kernel/uname.txt=. kubelet/kubelet.log=. cluster/nodes.txt":     ".: EKS log collector",
		"a.tgz/kernel/uname.txt=a.tgz a.tgz2/x b/n/var_log/messages=b/n": "a.tgz: EKS log collector; b/n: EKS log collector",
		"/kernel/uname.txt=/": "/: EKS log collector",
		"n/kernel/uname.txt=n n/bottlerocket/logdog/b.gz/b/logdog.errors=n n/bottlerocket/logdog/b.gz/b/os-release=n": "n: NodeDiagnostic; n/bottlerocket/logdog/b.gz/b: Bottlerocket logdog",
		"b/logdog.errors=b b/journalctl.log=b": "b: Bottlerocket logdog",
		"var/log/aws-routed-eni/eni.out=var/log/aws-routed-eni var/log/aws-routed-eni/pod.out=var/log/aws-routed-eni": "var/log/aws-routed-eni: aws-cni-support",
		"s/sos_commands/kernel/dmesg=s s/var/log/syslog=s s/sos_commands/kubernetes/pods/kubectl_get_pods":            "s: sos report",
		"k/kind-version.txt k/n/journal.log=k/n k/n/serial.log=k/n":                                                   "k: kind logs; k/n: kind node",
		"t/cluster-resources/nodes.json t/host-collectors/journald/kubelet.txt":                                       "t: troubleshoot support bundle",
		"c/k8s-nodes-20250304-100203.yaml":                                                                            "c: cilium sysdump",
		"m/timestamp m/image/namespaces/shop/core/pods.yaml":                                                          "m/image: must-gather",
		"d/nodes.json d/shop/replication-controllers.json":                                                            "d: cluster-info dump",
		"var/log/messages=. var/log/pods/a_b_c/d/0.log=. events.txt":                                                  ".: copy of /var/log",
	} {
		bundles, _ := detect(t, paths)
		var got []string
		for _, bundle := range bundles {
			got = append(got, bundle.Path+": "+bundle.Kind)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q", paths, got)
		}
	}
}

func TestMissing(t *testing.T) {
	bundles, _ := detect(t, "n/kubelet/kubelet.log=n n/kernel/dmesg.current.gz=n n/storage/mounts.txt=n")
	want := []record.Missing{
		{What: "containerd's log", Command: "journalctl -u containerd -o short-iso-precise --no-pager"},
		{What: clusterState.what, Command: clusterState.command},
	}
	if !slices.Equal(bundles[0].Missing, want) {
		t.Errorf("got %q", bundles[0].Missing)
	}
}

func TestWindowsBundleGetsANote(t *testing.T) {
	if _, notes := detect(t, "w.zip/system/sysinfo=w.zip"); len(notes) != 1 || !strings.HasPrefix(notes[0], "w.zip: a Windows node") {
		t.Errorf("got %q", notes)
	}
}
