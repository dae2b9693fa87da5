package record

// An Object is a Kubernetes object, an EC2 instance, or a fact read from a
// node's files. A Sink may keep Fields, but calls Locate only before it returns.
type Object struct {
	// Kind is a Kubernetes kind such as Pod, EC2Instance, or one of FactKinds.
	Kind string
	// Fields has the Kubernetes JSON shape whatever form the object was printed
	// in. Values are string, bool, int64, float64, []any and map[string]any;
	// times are RFC 3339 strings.
	Fields map[string]any
	// Manifest marks desired state, as opposed to a live object: it has no status, uid,
	// resourceVersion or creationTimestamp.
	Manifest bool
	// Locate returns the line that holds the field at path, whose steps are map
	// keys and decimal list positions. Where that field has no line of its own
	// it returns the nearest enclosing one, and for no path the line that names
	// the object.
	Locate func(path ...string) Quote
}

// A Quote is one line of a file, or the part of a very long line that matters.
type Quote struct {
	Line int
	Text string
}

// FactKinds lists the facts that readers take from a node's files.
// docs/facts.md gives their fields.
var FactKinds = []string{
	"api_probe", "boot_partitions", "bottlerocket_settings", "clock", "cni_config", "conntrack", "container_row",
	"containerd_config", "cpu_throttling", "cpu_usage", "daemon_probe", "disk", "ena", "eni_pool", "host", "image",
	"inodes", "io_delay", "ip_allocation", "ip_routes", "ip_rules", "ipamd_metrics", "ipamd_settings", "iptables_rule",
	"kubelet_config", "kubelet_flags", "large_environment", "load", "mount", "packages", "ping", "pod_storage", "pressure",
	"process", "processes", "program_version", "reboot", "resolv_conf", "runtime_container", "sysctls", "threads", "unit",
}

// A Citation is a quote that knows its file, ready to be shown.
type Citation struct {
	File string
	Quote
	Stamp Stamp
	// Before and After hold the records around it, if they were kept. A long one may be uncut.
	Before, After []string
	// Words is what a signature matched in the record, unescaped and not redacted.
	Words string
}
