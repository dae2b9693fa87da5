package excerpt

import (
	"strings"
	"testing"
)

func TestHeadCutsBetweenWordsOrCharacters(t *testing.T) {
	for _, c := range []struct {
		text  string
		limit int
		want  string
	}{
		{"pull failed", 11, "pull failed"},
		{"failed to pull image", 12, "failed to…"},
		{"abcdefgh", 4, "abcd…"},
		{"ééééé", 5, "éé…"},
	} {
		if got := Head(c.text, c.limit); got != c.want {
			t.Errorf("Head(%q, %d) = %q, want %q", c.text, c.limit, got, c.want)
		}
	}
}

func TestAroundKeepsTheStartTheNeedleAndTheCause(t *testing.T) {
	const limit = 900
	filler := strings.Repeat("filler ", 500)
	got := Around("sync failed: "+filler+"sandbox "+filler+"connection refused", limit, "sandbox", "absent")
	if !strings.HasPrefix(got, "sync failed: ") || !strings.Contains(got, " sandbox ") || !strings.HasSuffix(got, "connection refused") {
		t.Errorf("a part is missing from %q", got)
	}
	if cuts := strings.Count(got, Mark); cuts != 2 || len(got) > limit*5/4 {
		t.Errorf("got %d cuts and %d bytes, want 2 and about %d", cuts, len(got), limit)
	}
}
