package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// softLimit is the memory limit while the live heap is well below it.
const softLimit = 166 << 20

// limitMemory collects garbage only near a limit, which a short run never reaches. After
// each collection it moves the limit to well above what is live, so that it never thrashes.
func limitMemory() {
	if os.Getenv("GOMEMLIMIT") != "" || os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(max(softLimit, int64(live[0].Value.Uint64())*7/5))
	// The cleanup runs when the next collection has found this object unused.
	runtime.AddCleanup(new([32]byte), func(struct{}) { limitMemory() }, struct{}{})
}
