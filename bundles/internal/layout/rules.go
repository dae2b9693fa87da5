package layout

import (
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/bundles/internal/hostfacts"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// rules is tried in order. Each rule for a command's output names a folder, so
// that no loose file is taken for one by its name alone.
var rules = slices.Concat(
	skipped("a picture", "*.svg"),
	skipped("a page that repeats the must-gather's events", "event-filter.html"),
	skipped("macOS file attributes", "__MACOSX/**", ".DS_Store"),
	skipped("version control data", ".git/**"),
	skipped("holds secrets and no evidence",
		"cluster-resources/image-pull-secrets/**", "namespaces/*/core/secrets.yaml"),

	// must-gather's objects, and the Insights archives in it, which are thousands of files.
	written("cluster-scoped-resources/**", "namespaces/*/*/*.yaml", "namespaces/*/*/*/*.yaml", "insights-data/**"),

	// The collectors' own logs tell of the collection, and not of the node.
	facts(hostfacts.CaptureErrors, "log-capture-errors.log"),
	state("logdog.errors", "logdog/command-output.log", "cilium-sysdump.log", "sos_logs/**"),

	// The script of nodesleuth collect, which otherwise uses the names below.
	facts(hostfacts.Date, "nodesleuth-collect.txt", "nodesleuth-node.txt"),

	// The EKS log collector and NodeDiagnostic.
	facts(hostfacts.Uname, "kernel/uname.txt"),
	facts(hostfacts.InstanceID, "system/instance-id.txt"),
	facts(hostfacts.Zone, "system/availability-zone.txt"),
	facts(hostfacts.Packages, "system/pkglist.txt"),
	facts(hostfacts.Inventory, "bottlerocket/application-inventory.json"),
	facts(hostfacts.Units, "system/services.txt"),
	facts(hostfacts.Processes, "system/ps.txt"),
	facts(hostfacts.ProcStat, "system/procstat.txt"),
	facts(hostfacts.Top, "system/top.txt"),
	facts(hostfacts.Threads, "system/ps-threads.txt"),
	facts(hostfacts.Pressure, "system/pressure_*.txt"),
	facts(hostfacts.CPUThrottling, "system/cpu_throttling.txt"),
	facts(hostfacts.IODelays, "system/io_throttling.txt"),
	facts(hostfacts.LargeEnvironments, "system/large_environments.txt"),
	facts(hostfacts.PodStorage, "storage/pod_local_storage.txt"),
	facts(hostfacts.Curl, "networking/curl_api_server.txt"),
	facts(hostfacts.Get, "networking/get_api_server.txt"),
	facts(hostfacts.Ping, "networking/ping_*.txt"),
	facts(hostfacts.Firewall, "networking/iptables-save.txt", "networking/iptables-filter.txt"),
	facts(hostfacts.ResolvConf, "networking/resolv.conf"),
	facts(hostfacts.Conntrack, "networking/conntrack.txt"),
	facts(hostfacts.IPRules, "networking/iprule.txt", "networking/ip6rule.txt"),
	facts(hostfacts.IPRoutes, "networking/iproute.txt", "networking/ip6route.txt"),
	facts(hostfacts.IPAMDSettings, "ipamd/*-env-settings.json", "cni/cni-configuration-variables-*"),
	facts(hostfacts.Allocations, "ipamd/ipam.json", "ipamd/ipam-nic-*.json"),
	facts(hostfacts.ContainerRows, "docker/docker-ps.txt"),
	facts(hostfacts.Reboots, "system/last_reboot.txt"),
	facts(hostfacts.Storage, "storage/mounts.txt", "storage/inodes.txt"),
	facts(hostfacts.Sysctls, "sysctls/sysctl_all.txt"),
	facts(hostfacts.Ethtool, "networking/ethtool.txt"),
	facts(hostfacts.Images, "containerd/containerd-images.txt"),
	facts(hostfacts.Containers, "containerd/containerd-containers.txt"),
	facts(hostfacts.RuntimeVersion, "containerd/containerd-version.txt"),
	facts(hostfacts.ContainerdConfig, "containerd/containerd-config.txt"),
	facts(hostfacts.KubeletConfig, "kubelet/config.json", "kubelet/kubelet-config.json", "kubelet/config.yaml", "config.json.d/*"),
	facts(hostfacts.CNIConfig, "cni/*.conflist", "cni/*.conf", "cni/net.d/*"),
	facts(hostfacts.ENIs, "ipamd/enis.json", "ipamd/enis.txt"),
	facts(hostfacts.IPAMDMetrics, "ipamd/metrics.json", "ipamd/metrics.txt"),
	logOf("", "networking/configure-multicard-interfaces.txt"),
	state(
		"system/netstat.txt",
		"system/allprocstat.txt", "system/selinux.txt", "system/script-params.txt", "system/region.txt",
		"storage/lsblk.txt", "storage/[lp]vs.txt", "storage/vgs.txt", "storage/fstab.txt", "storage/xfs.txt",
		"networking/ip*tables*.txt", "networking/ipvsadm.txt", "networking/ipset.txt",
		"networking/conntrack*.txt", "networking/ifconfig.txt",
		"networking/nftables-*.txt", "networking/ebpf-*.txt", "networking/systemd-network/*",
		"kubelet/kubeconfig*", "kubelet/kubelet*_service.txt", "kubelet/svc.log",
		"containerd/containerd-namespaces.txt", "containerd/containerd-tasks.txt", "containerd/containerd-plugins.txt",
		"containerd/containerd.*.stacks.log", "soci-snapshotter/config.toml", "docker/docker-*.txt",
		"ipamd/*.json", "ipamd/ipam_*_ignore.txt", "cni/*kubeconfig",
		"modinfo/*", "gpu/nvidia-bug-report-exec.log",
	),
	logOf("containerd", "containerd-log.txt"),
	logOf("nodeadm", "nodeadm-*.log", "nodeadm/*.log"),
	logOf("kube-proxy", "automode/kube-proxy.txt"),
	logOf("coredns", "automode/coredns*.txt"),
	logOf("ebs-csi", "automode/eks-ebs-csi-driver.txt"),
	logOf("node-monitor", "automode/eks-node-monitoring-agent.txt"),
	logOf("pod-identity-agent", "automode/eks-pod-identity-agent.txt"),

	// aws-cni-support.sh before 1.6.1.
	facts(hostfacts.ENIs, "aws-routed-eni/eni.out"),
	facts(hostfacts.IPAMDMetrics, "aws-routed-eni/metrics.out"),
	facts(hostfacts.Sysctls, "aws-routed-eni/sysctls.out"),
	logOf("", "aws-routed-eni/kubelet.out"),
	state("aws-routed-eni/*.out"),

	// The EKS log collector for Windows.
	state("system/sysinfo", "system/volumes", "system/services", "system/installed-*bit-apps.txt", "system/firewall/**", "system/network/**"),

	// Bottlerocket's logdog.
	facts(hostfacts.OSRelease, "bottlerocket-logs*/os-release"),
	facts(hostfacts.Storage, "bottlerocket-logs*/df", "bottlerocket-logs*/df-inodes", "bottlerocket-logs*/proc-mounts"),
	facts(hostfacts.ContainerdConfig, "bottlerocket-logs*/containerd-config"),
	facts(hostfacts.Firewall, "bottlerocket-logs*/iptables-filter"),
	facts(hostfacts.Signpost, "bottlerocket-logs*/signpost"),
	facts(hostfacts.Settings, "bottlerocket-logs*/settings.json"),
	state(
		"bottlerocket-logs*/containerd-config-host", "bottlerocket-logs*/iptables-*",
		"bottlerocket-logs*/systemd-analyze-*", "bottlerocket-logs*/wicked",
	),

	// kind.
	facts(hostfacts.KubeletVersion, "*-control-plane*/kubernetes-version.txt", "*-worker*/kubernetes-version.txt"),
	facts(hostfacts.Images, "*-control-plane*/images.log", "*-worker*/images.log"),
	state("*-control-plane*/inspect.json", "*-worker*/inspect.json", "docker-info.txt", "podman-info.txt", "nerdctl-info.txt"),

	// Talos, beside what talosFile knows.
	facts(hostfacts.TalosResource, "nodenames.*.talos.dev.yaml", "nodeips.*.talos.dev.yaml", "cpustats.*.talos.dev.yaml"),
	state("*.talos.dev.yaml", "*.cosi.dev.yaml", "talosResources/*"),

	// MicroK8s.
	logOf("containerd", "snap.microk8s.daemon-containerd/journal.log"),
	logOf("kubelet", "snap.microk8s.daemon-kubelet/journal.log"),
	logOf("apiserver", "snap.microk8s.daemon-apiserver/journal.log"),
	logOf("controller-manager", "snap.microk8s.daemon-controller-manager/journal.log"),
	logOf("scheduler", "snap.microk8s.daemon-scheduler/journal.log"),
	logOf("kube-proxy", "snap.microk8s.daemon-proxy/journal.log"),
	logOf("etcd", "snap.microk8s.daemon-etcd/journal.log"),
	logOf("flannel", "snap.microk8s.daemon-flanneld/journal.log"),
	facts(hostfacts.Load, "sys/uptime"),
	facts(hostfacts.Firewall, "network/iptables-S"),
	facts(hostfacts.DiskRows, "sys/disk_usage"),
	facts(hostfacts.CNIConfig, "args/cni-network/*.conflist"),
	facts(hostfacts.ContainerdConfig, "args/containerd.toml"),
	state("inspection-report*/args/**", "inspection-report*/sys/*", "inspection-report*/network/*", "inspection-report*/dqlite/*",
		"apparmor/aa-status", "inspection-report*/bom.json"),

	// Sonobuoy. A test's output quotes the failures that it provokes.
	facts(hostfacts.KubeletConfig, "hosts/*/configz.json"),
	facts(hostfacts.RunLog, "meta/run.log"),
	logOf("", "plugins/systemd*logs/results/**"),
	state("plugins/*/results/**", "plugins/*/sonobuoy_results.yaml", "plugins/*/definition.json", "meta/config.json",
		"meta/query-time.json", "meta/info.json", "hosts/*/healthz.json", "servergroups.json"),

	// troubleshoot.
	facts(hostfacts.HostInfo, "host-collectors/system/hostos_info.json", "host-collectors/system/*/hostos_info.json"),
	facts(hostfacts.Sysctls, "host-collectors/system/sysctl.json"),
	state(
		"host-collectors/system/**", "host-collectors/*/*-info.json", "execution-data/summary.txt", "support-bundle*/analysis.json",
		"cluster-resources/auth-cani-list/*", "cluster-resources/custom-resource-definitions.json",
		"cluster-resources/resources.json", "cluster-resources/groups.json", "cluster-resources/configmaps/*",
	),

	// must-gather keeps a copy of each node's /proc and /sys, OVN's databases, and the answers of
	// Prometheus and of the API server's debug endpoints.
	state("sysinfo/proc/**", "sysinfo/sys/**", "nodes/*/sysinfo.log", "nodes/*/*_affinities.json", "ovnk_database_store/*",
		"monitoring/prometheus/*.json", "monitoring/prometheus/*/*.json", "api_priority_and_fairness/*"),

	// cilium sysdump.
	logOf("kernel", "cilium-bugtool-*/cmd/dmesg*"),
	facts(hostfacts.Uname, "cilium-bugtool-*/cmd/uname*"),
	facts(hostfacts.Load, "cilium-bugtool-*/cmd/uptime*"),
	facts(hostfacts.Sysctls, "cilium-bugtool-*/cmd/sysctl*"),
	state("cilium-bugtool-*/**", "metrics-*-2???????-??????.txt", "gops-*-2???????-??????*.txt"),

	// sos, and any copy of a node's file system.
	facts(hostfacts.Uname, "sos_commands/kernel/uname_-a"),
	facts(hostfacts.Sysctls, "sos_commands/kernel/sysctl_-a"),
	facts(hostfacts.Storage, "sos_commands/filesys/df_*", "sos_commands/filesys/mount_-l"),
	facts(hostfacts.Units, "sos_commands/systemd/systemctl_list-units"),
	facts(hostfacts.Processes, "sos_commands/process/ps_auxwww"),
	facts(hostfacts.Packages, "sos_commands/dpkg/dpkg_-l", "sos_commands/rpm/sh_-c_rpm_*"),
	facts(hostfacts.Reboots, "sos_commands/login/last_reboot"),
	facts(hostfacts.Ethtool, "sos_commands/networking/ethtool_-S_*"),
	facts(hostfacts.Date, "sos_commands/date/*", "sos_commands/systemd/timedatectl"),
	facts(hostfacts.Clock, "sos_commands/chrony/chronyc_tracking"),
	facts(hostfacts.Pressure, "proc/pressure/*"),
	facts(hostfacts.Conntrack, "sos_commands/conntrack/conntrack_-S"),
	facts(hostfacts.ResolvConf, "etc/resolv.conf"),
	facts(hostfacts.Images, "sos_commands/*/crictl_images*"),
	facts(hostfacts.ContainerdConfig, "sos_commands/containerd/containerd_config_dump", "etc/containerd/config.toml"),
	facts(hostfacts.OSRelease, "etc/os-release", "usr/lib/os-release"),
	facts(hostfacts.Hostname, "etc/hostname"),
	facts(hostfacts.ProcStat, "proc/stat"),
	facts(hostfacts.Load, "proc/loadavg", "sos_commands/host/uptime"),
	facts(hostfacts.ContainerRows, "sos_commands/*/crictl_ps_-a", "sos_commands/docker/docker_ps_-a"),
	logOf("kernel", "sos_commands/kernel/dmesg*"),
	logOf("", "sos_commands/*/journalctl*", "sos_commands/logs/**", "sos_commands/kubernetes/**", "sos_commands/openshift/**",
		"sos_commands/*/*_logs_*", "sos_commands/*/*/*_logs_*", "sos_commands/*/systemctl_status*"),
	state("sos_commands/**", "sos_reports/**", "sosreport-*/etc/**", "sosreport-*/proc/**", "sosreport-*/sys/**",
		"sosreport-*/usr/**", "sosreport-*/lib/**", "sosreport-*/boot/**"),

	// Logs that are known by their name wherever they are.
	logOf("kubelet", "kubelet.log*", "kubelet.txt", "kubelet_service.log", "*_logs_kubelet", "kubelet-service.csv"),
	logOf("containerd", "containerd.log*"),
	logOf("crio", "crio.log*", "crio_service.log"),
	logOf("docker", "docker.log*", "docker-daemon.csv"),
	logOf("ipamd", "ipamd.log*", "ipamd-*.log"),
	logOf("cni-plugin", "plugin.log*", "aws-routed-eni/plugin-*.log", "egress-v[46]-plugin*.log"),
	logOf("network-policy-agent", "network-policy-agent*.log", "ebpf-sdk*.log"),
	logOf("kube-proxy", "kube-proxy.log*", "kube-proxy-service.csv"),
	logOf("cloud-init", "cloud-init.log*", "cloud-init-output.log*", "user-data.log"),
	logOf("kernel", "dmesg", "dmesg.*", "dmesg-*", "kern.log*"),
	logOf("nvidia", "nvidia-bug-report.log", "nvidia-installer.log"),
)

func logOf(component string, patterns ...string) []rule {
	return each(rule{component: component}, patterns)
}

func state(patterns ...string) []rule { return each(rule{component: record.Command}, patterns) }

// written is for files that a collector wrote, and that no chat or mail can have altered.
func written(patterns ...string) []rule { return each(rule{isUnaltered: true}, patterns) }

func facts(parser *hostfacts.Parser, patterns ...string) []rule {
	return each(rule{component: record.Command, facts: parser}, patterns)
}

func skipped(why string, patterns ...string) []rule { return each(rule{skip: why}, patterns) }

func each(model rule, patterns []string) []rule {
	made := make([]rule, len(patterns))
	for i, pattern := range patterns {
		made[i] = model
		made[i].pattern = strings.Split(pattern, "/")
		made[i].needs = partBits(slices.DeleteFunc(strings.Split(pattern, "/"), func(part string) bool { return strings.ContainsAny(part, "*?[") }))
	}
	return made
}
