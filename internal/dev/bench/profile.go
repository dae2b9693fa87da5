package main

import (
	"context"
	"errors"
	"io"
	"runtime/debug"
	"runtime/pprof"

	"github.com/nodesleuth/nodesleuth/analyzers"
	"github.com/nodesleuth/nodesleuth/bundles"
	"github.com/nodesleuth/nodesleuth/internal/atomicfile"
	"github.com/nodesleuth/nodesleuth/signatures"
)

// writeProfile writes a CPU profile of analyzing a node's bundle and a cluster's, for profile-guided optimization.
func (b *bench) writeProfile(path string) error {
	node, nodeErr := b.usualInput()
	cluster, clusterErr := b.gathered(gatheredPods)
	library, libraryErr := signatures.Load(signatures.Options{})
	if err := errors.Join(nodeErr, clusterErr, libraryErr); err != nil {
		return err
	}
	// The command collects garbage about this seldom.
	debug.SetGCPercent(300)
	return atomicfile.Write(path, func(out io.Writer) error {
		if err := pprof.StartCPUProfile(out); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
		for range b.rounds {
			for _, input := range []string{node, cluster} {
				bundle, err := bundles.Open([]string{input}, bundles.Options{})
				if err != nil {
					return err
				}
				if _, err := analyzers.Analyze(context.Background(), bundle, library, analyzers.Options{}); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
