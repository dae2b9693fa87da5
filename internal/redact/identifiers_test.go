package redact

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestIdentifiersGetStandInsOfTheirShape(t *testing.T) {
	for text, want := range map[string]string{
		"10.0.1.5 ip-10-0-1-5 ip-10-0-1-5.ec2.internal 10.0.1.9:443 10.0.1.0/24":       "10.255.0.2 ip-10-255-0-2 ip-10-255-0-2.ec2.internal 10.255.0.3:443 10.255.0.0/24",
		"54.1.2.3 ec2-54-1-2-3.compute-1.amazonaws.com 3.2.1.54.in-addr.arpa":          "198.18.0.2 ec2-198-18-0-2.compute-1.amazonaws.com 2.0.18.198.in-addr.arpa",
		`a\n10.0.1.5 10-0-1-5.default.pod.cluster.local`:                               `a\n10.255.0.2 10-255-0-2.default.pod.cluster.local`,
		"[2600:1f14:abc:de00::17]:443 2600:1f14:abc:de00:0:0:0:17: fe80::8c1:2ff":      "[2001:db8:1::1]:443 2001:db8:1::1: fe80::1",
		"macs/0a:1b:2c:3d:4e:5f/ brd ff:ff:ff:ff:ff:ff":                                "macs/02:00:00:00:00:01/ brd ff:ff:ff:ff:ff:ff",
		"eks_i-0c41d7e95ab362f08_x subnet-0a1b2c3d":                                    "eks_i-00000000000000001_x subnet-00000001",
		"vol-0b7d2f9e4c6a81035 Store_vol0b7d2f9e4c6a81035":                             "vol-00000000000000001 Store_vol00000000000000001",
		"in 111122223333: arn:aws:sts::111122223333:assumed-role/Web/i-0a1b2c3d.":      "in 999900000001: arn:aws:sts::999900000001:assumed-role/name-1/i-00000001.",
		"arn:aws:s3:::payroll/2024":                                                    "arn:aws:s3:::name-2/name-1",
		"arn:aws:eks:us-west-2:111122223333:cluster/pay-prod is pay-prod":              "arn:aws:eks:us-west-2:999900000001:cluster/host-1 is host-1",
		"111122223333.dkr.ecr.us-west-2.amazonaws.com/app:1":                           "999900000001.dkr.ecr.us-west-2.amazonaws.com/app:1",
		"https://0A1B2C3D4E5F60718293A4B5C6D7E8F9.gr7.us-west-2.eks.amazonaws.com":     "https://C0000000000000000000000000000001.gr7.us-west-2.eks.amazonaws.com",
		"pay.s3.us-west-2.amazonaws.com db.c9akci.us-west-2.rds.amazonaws.com":         "host-3.s3.us-west-2.amazonaws.com host-2.host-1.us-west-2.rds.amazonaws.com",
		"registry.acme.com/app, me@acme.com, https://git.acme.tools/x":                 "host-2.domain-1.example/app, me@domain-1.example, https://host-1.domain-2.example/x",
		"etcd-gandalf_x gandalf.acme.lan\nJan  2 03:04:05 gandalf kubelet[1]: hello":   "etcd-host-1_x host-1.domain-1.example\nJan  2 03:04:05 host-1 kubelet[1]: hello",
		"Linux rack2-a 6.1.0-18-amd64, not rack2-ab":                                   "Linux host-1 6.1.0-18-amd64, not rack2-ab",
		`"nodeName": "w1" and node="w2", w1 w2`:                                        `"nodeName": "host-1" and node="host-2", host-1 host-2`,
		"NAME          IP         AGE\nip-10-0-1-5   10.0.1.5     1d\n10.0.1.50   a\n": "NAME          IP         AGE\nip-10-255-0-2  10.255.0.2  1d\n10.255.0.3  a\n",
	} {
		r := Redactor{Identifiers: true}
		r.Learn(text)
		if got := r.Text(text); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestWhatIdentifiesNobodyStays(t *testing.T) {
	for _, text := range []string{
		"v1.29.3.1 5.10.230-223.885.amzn2 runc-1.1.4.2 2.2.3.4-1.amzn2 version 10.0.1.5 1.3.6.1.4.1",
		"127.0.0.1 0.0.0.0 ::1 169.254.169.254 [fd00:ec2::254] 255.255.255.0 10.100.0.1:443 ff02::1",
		"12:30:45 0000:00:1f.2 2024-10-10-10-10-10 std::bad_alloc",
		"sts.us-west-2.amazonaws.com s3.amazonaws.com 602401143452.dkr.ecr.us-west-2.amazonaws.com public.ecr.aws/eks",
		"registry.k8s.io/pause docker.io/library https://github.com/aws https://docs.aws.amazon.com/eks",
		"node.kubernetes.io/not-ready io.containerd.transfer.v1.local kernel.io_uring_disabled kubelet.service kubelet.go:12",
		"kube-dns.kube-system.svc.cluster.local volumes-kubernetes.io~projected java.net.Socket",
		"arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy 123456789012 bytes",
		"Jan  2 03:04:05 localhost kubelet[1]: cannot get node: timeout",
	} {
		r := Redactor{Identifiers: true}
		r.Learn(text)
		if got := r.Text(text); got != text {
			t.Errorf("%s\nbecame %s", text, got)
		}
	}
}

func TestStandInsAreDistinctInAnyOrder(t *testing.T) {
	var originals []string
	for n := range 2000 {
		originals = append(originals, fmt.Sprintf("10.%d.%d.%d", n%3, n%7, n/21), fmt.Sprintf("52.%d.%d.9", 100+n/250, n%250), fmt.Sprintf("i-%017x", n*977))
	}
	forward, backward := Redactor{Identifiers: true}, Redactor{Identifiers: true}
	for i := range originals {
		forward.Learn(originals[i])
		backward.Learn(originals[len(originals)-1-i])
	}
	standIns := strings.Fields(forward.Text(strings.Join(originals, " ")))
	for i, original := range slices.Backward(originals) {
		if got := backward.Text(original); got != standIns[i] {
			t.Fatalf("%s became %s and %s", original, standIns[i], got)
		}
	}
	slices.Sort(standIns)
	if n := len(slices.Compact(standIns)); n != len(originals) {
		t.Errorf("%d stand-ins for %d identifiers", n, len(originals))
	}
}

func TestApplyReachesEveryStringOnce(t *testing.T) {
	type Node struct{ Name string }
	shared := []string{"10.0.1.5 on gandalf"}
	result := struct {
		A, B  []string
		Extra map[string]any
		Node  *Node
		Sum   string `json:"sha256"`
	}{shared, shared, map[string]any{"10.0.1.5": []any{"password=hunter", 1}}, &Node{"gandalf"}, "gandalf"}
	r := Redactor{Identifiers: true}
	r.Apply(&result)
	const want = "[10.255.0.2 on host-1] map[10.255.0.2:[password=[redacted:password] 1]] host-1 gandalf"
	if got := fmt.Sprint(result.B, result.Extra, " ", result.Node.Name, " ", result.Sum); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	Strings(&result, func(text string) string { return text + "!" })
	if result.A[0] != "10.255.0.2 on host-1!" || result.Sum != "gandalf!" {
		t.Errorf("Strings gave %q and %q", result.A[0], result.Sum)
	}
}

func TestSecretsInChangesEachCopyOfASecretAndNothingElse(t *testing.T) {
	const secret, masked = "password=hunter2hunter2", "password=[redacted:password]"
	result := struct {
		Lines []string
		ByKey map[string]string
	}{[]string{secret, "plain", secret}, map[string]string{secret: "plain"}}
	SecretsIn(&result)
	if !slices.Equal(result.Lines, []string{masked, "plain", masked}) || len(result.ByKey) != 1 || result.ByKey[masked] != "plain" {
		t.Errorf("got %q", result)
	}
}
