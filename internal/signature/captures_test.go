package signature

import (
	"slices"
	"testing"
)

func TestCapturesStaySortedAndHoldEachNameOnce(t *testing.T) {
	var captures Captures
	for _, c := range []Captured{{"pod", "a"}, {"class", "refused"}, {"target", ""}, {"pod", "b"}} {
		captures.Set(c.Name, c.Value)
	}
	if want := (Captures{{"class", "refused"}, {"pod", "b"}, {"target", ""}}); !slices.Equal(captures, want) {
		t.Errorf("got %v, want %v", captures, want)
	}
	if captures.Get("pod") != "b" || captures.Get("node") != "" {
		t.Errorf("pod is %q and node %q", captures.Get("pod"), captures.Get("node"))
	}
}
