package objects

import (
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"
)

// An interner shares the short strings that recur in every object of a dump, and
// copies the rest, so that a kept field does not keep its object's whole text.
// Each slot holds the latest string that hashed to it.
type interner [1 << 12]struct {
	hash  uint64
	value any
}

// interners lets small files share what earlier ones have made.
var interners = sync.Pool{New: func() any { return new(interner) }}

// value returns a copy of text as a field's value.
func (in *interner) value(text string) any {
	const longestShared = 48
	if len(text) > longestShared {
		return strings.Clone(text)
	}
	hash := xxhash.Sum64String(text)
	slot := &in[hash%uint64(len(in))]
	if slot.hash != hash || slot.value != text {
		slot.hash, slot.value = hash, strings.Clone(text)
	}
	return slot.value
}

// copy returns a copy of text.
func (in *interner) copy(text string) string { return in.value(text).(string) }
