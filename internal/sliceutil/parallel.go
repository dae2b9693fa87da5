package sliceutil

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// MapInParallel returns what convert gives for each item, and calls it on all cores.
func MapInParallel[T, R any](items []T, convert func(T) R) []R {
	results := make([]R, len(items))
	var taken atomic.Int64
	// The items are waited for, and not the helpers, which can take longer to start than all the work.
	var unfinished sync.WaitGroup
	unfinished.Add(len(items))
	work := func() {
		for i := taken.Add(1) - 1; i < int64(len(items)); i = taken.Add(1) - 1 {
			results[i] = convert(items[i])
			unfinished.Done()
		}
	}
	for range min(runtime.GOMAXPROCS(0), len(items)) - 1 {
		go work()
	}
	work()
	unfinished.Wait()
	return results
}
