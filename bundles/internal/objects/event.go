package objects

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// An event is a Kubernetes event, whatever form it was printed in.
type event struct {
	at                    line
	warning               bool
	reason, message       string
	kind, namespace, name string
	uid, fieldPath        string
	ownName               string
	reporter, host        string
	first, last           record.Stamp
	count                 int
	// around is the subject of the description that the event was listed in.
	around record.Subject
}

// reporters maps the reporters that are not named as their component.
var reporters = map[string]string{
	"default-scheduler": "scheduler", "kube-scheduler": "scheduler", "kernel-monitor": "node-monitor",
	"eks-node-monitoring-agent": "node-monitor", "ebs.csi.aws.com": "ebs-csi", "efs.csi.aws.com": "efs-csi",
}

func componentOf(reporter string) string {
	// A CSI provisioner adds its pod and an id to the driver's name.
	if end := strings.IndexAny(reporter, "_ "); end >= 0 {
		reporter = reporter[:end]
	}
	if i := slices.Index(record.Components, reporter); i >= 0 && reporter != record.Command && reporter != record.Workload {
		return record.Components[i]
	}
	return reporters[reporter]
}

func eventBody(reason, message string) []byte {
	body := make([]byte, 0, len(reason)+1+len(message))
	return bytes.TrimSpace(append(append(append(body, reason...), ' '), message...))
}

func (r *Reader) event(e *event) {
	about := subjectNamed(e.kind, e.namespace, e.name)
	if e.kind == "Pod" {
		about.PodUID = e.uid
	}
	if _, container, ok := strings.Cut(e.fieldPath, "{"); ok {
		about.Container = strings.TrimSuffix(container, "}")
	}
	if e.reporter == "kubelet" || e.reporter == "kube-proxy" {
		about.Node = cmp.Or(about.Node, e.host)
	}
	level := record.Info
	if e.warning {
		level = record.Warning
	}
	last := cmp.Or(e.last, e.first)
	r.sawTime(last.Time())
	r.emit(&record.Record{
		Line: e.at.Line, Raw: []byte(e.at.Text), Body: eventBody(e.reason, e.message),
		Stamp: last, Level: level, Component: componentOf(e.reporter),
		Event: &record.Event{
			Kind: e.kind, Name: e.name, About: about.Or(e.around), Count: max(e.count, 1), First: cmp.Or(e.first, last),
			Listed: &record.ListedEvent{
				Name: e.ownName, Reason: e.reason, Message: e.message, FieldPath: e.fieldPath, Reporter: e.reporter, Host: e.host,
			},
		},
	})
}

// eventObject emits an Event of the core or the events.k8s.io API. It is false
// for anything else of that kind, such as an audit event.
func (r *Reader) eventObject(doc document) bool {
	text := func(paths ...string) string {
		for _, path := range paths {
			if found := str(doc.value, path); found != "" {
				return found
			}
		}
		return ""
	}
	stamp := func(paths ...string) record.Stamp { return record.At(parseTime(text(paths...))) }
	involved, messageKey := "involvedObject", "message"
	if get(doc.value, "regarding") != nil {
		involved, messageKey = "regarding", "note"
	}
	if text(messageKey) == "" {
		if text("reason") == "" || get(doc.value, involved) == nil {
			return false
		}
		messageKey = "reason"
	}
	r.event(&event{
		at: doc.locate(messageKey), warning: text("type") == "Warning",
		ownName: text("metadata.name"), reason: text("reason"), message: text("message", "note"),
		kind: text(involved + ".kind"), namespace: text(involved + ".namespace"), name: text(involved + ".name"),
		uid: text(involved + ".uid"), fieldPath: text(involved + ".fieldPath"),
		reporter: text("source.component", "deprecatedSource.component", "reportingComponent", "reportingController"),
		host:     text("source.host", "deprecatedSource.host", "reportingInstance"),
		first:    stamp("firstTimestamp", "deprecatedFirstTimestamp", "eventTime"),
		last: stamp("series.lastObservedTime", "lastTimestamp", "deprecatedLastTimestamp", "eventTime",
			"metadata.creationTimestamp"),
		count: max(integer(doc.value, "series.count"), integer(doc.value, "count"), integer(doc.value, "deprecatedCount")),
	})
	return true
}
