package scan

import (
	"context"
	"reflect"
	"testing"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// scanObjects scans the test dump, with or without outlines, and returns also the fields that the sink was given.
func scanObjects(t *testing.T, inFull bool) (*FileSummary, map[string]map[string]any) {
	t.Helper()
	given := map[string]map[string]any{}
	input := record.NewInput(func(ctx context.Context, openSink func(*record.File) record.Sink) (*record.Inventory, error) {
		return open(t, "testdata/outlines.yaml").Scan(ctx, func(file *record.File) record.Sink {
			sink := openSink(file)
			if inFull {
				file.NeedsDetail = nil
			}
			return fieldsSpy{sink, given}
		})
	})
	summary, err := Run(context.Background(), input, builtInPlan(t), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return summary.Summaries[0], given
}

type fieldsSpy struct {
	record.Sink
	given map[string]map[string]any
}

func (s fieldsSpy) Object(object *record.Object) {
	s.given[object.Kind] = object.Fields
	s.Sink.Object(object)
}

func TestOutlinesGiveTheSameSummaryAsWholeObjects(t *testing.T) {
	whole, wholeFields := scanObjects(t, true)
	outlined, outlinedFields := scanObjects(t, false)
	if len(whole.Groups) < 3 || len(whole.ConfigMaps) != 1 || len(whole.ConfigMaps[0].Addresses) != 2 || len(whole.Resources) < 5 {
		t.Fatalf("the dump gives too little to compare: %d groups, %+v", len(whole.Groups), whole.Objects)
	}
	if !reflect.DeepEqual(whole.Objects, outlined.Objects) || whole.Recognized != outlined.Recognized {
		t.Errorf("whole: %+v\noutlined: %+v", whole.Objects, outlined.Objects)
	}
	if len(outlined.Groups) != len(whole.Groups) {
		t.Fatalf("%d groups, want %d", len(outlined.Groups), len(whole.Groups))
	}
	for i, group := range whole.Groups {
		if got := outlined.Groups[i]; got.Template != group.Template || got.First.Quote != group.First.Quote || len(got.Matches) != len(group.Matches) {
			t.Errorf("got the group %+v, want %+v", got, group)
		}
	}
	for kind, isCut := range map[string]bool{
		"CustomResourceDefinition": true, "ReplicaSet": true, "VolumeAttachment": true, "Certificate": true, "ConfigMap": true,
		"Pod": false, "PodDisruptionBudget": false, "Widget": false,
	} {
		if reflect.DeepEqual(wholeFields[kind], outlinedFields[kind]) == isCut {
			t.Errorf("%s came as %v", kind, outlinedFields[kind])
		}
	}
}
