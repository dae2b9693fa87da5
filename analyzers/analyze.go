// Package analyzers matches a library of signatures against an input, and
// reports the root cause with what it leads to.
package analyzers

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/nodesleuth/nodesleuth/bundles"
	"github.com/nodesleuth/nodesleuth/internal/engine"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/redact"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/version"
	"github.com/nodesleuth/nodesleuth/signatures"
)

// Options narrow an analysis. The zero value looks at everything.
type Options struct {
	// Node is a name, an address or the instance id of the only node to report on.
	Node string
	// Since and Until leave out what happened outside them. With either, the input
	// is read twice, so a pipe needs bundles.Options.Rescan.
	Since, Until time.Time
	// KeepSecrets leaves secrets in the report.
	KeepSecrets bool
}

// Analyze reads bundle and reports on it. Damaged input is not an error: it is described in the
// report's coverage.
func Analyze(ctx context.Context, bundle *bundles.Bundle, library *signatures.Library, options Options) (*Report, error) {
	if !options.Until.IsZero() && options.Since.After(options.Until) {
		return nil, errors.New("the time given as since is later than the one given as until")
	}
	set := (*signature.Set)(library)
	analysis := engine.New(set)
	digest := make(chan string, 1)
	go func() { digest <- set.Digest() }()
	d, err := analysis.Run(ctx, (*record.Input)(bundle), engine.Options{
		Node:    options.Node,
		Options: scan.Options{Since: options.Since, Until: options.Until, KeepSecrets: options.KeepSecrets},
	})
	if err != nil {
		return nil, err
	}
	report := &Report{
		SchemaVersion: schemaVersion,
		Tool:          Tool{Version: version.String(), SignaturesDigest: <-digest, SignatureCount: len(set.Running())},
		Packs:         packsOf(set),
		Inputs:        inputsOf(d),
		Nodes:         nodesOf(d),
		Coverage:      coverageOf(d, options),
	}
	incidents, others := draftFindings(d)
	report.arrange(append(incidents, leadIncidents(d, incidents)...), others)
	report.NextSteps = nextStepsOf(d)
	report.Leads = leadsOf(d.Leads)
	report.addNodeHealth(d)
	report.addContainers(d)
	report.addContext(ctx, (*record.Input)(bundle), options.KeepSecrets)
	report.Verdict = report.verdict(slices.ContainsFunc(d.Summary.Summaries, canShowTrouble))
	if report.Verdict == Undetermined && len(report.NextSteps) == 0 {
		report.NextSteps = report.generalSteps()
	}
	report.addCapWarnings(d)
	report.Summary = report.summary()
	report.addFleet()
	if err := d.Budget.Err(); err != nil {
		return nil, err
	}
	if !options.KeepSecrets {
		redact.SecretsIn(report)
	}
	report.shortenContext()
	return report, nil
}

// canShowTrouble is false for a file that was not understood, and for one that only
// describes a host: neither is a ground for calling a node healthy.
func canShowTrouble(file *scan.FileSummary) bool {
	isLog := slices.ContainsFunc(file.Writers, func(w notes.Writer) bool { return w.Component != record.Command })
	return file.Recognized > 0 && (isLog || file.ObjectCount > 0)
}

func (r *Report) verdict(checkable bool) Verdict {
	switch {
	case slices.ContainsFunc(r.Incidents, func(incident Incident) bool { return incident.RootCause != "" }):
		return RootCauseFound
	case len(r.Incidents) > 0:
		return Undetermined
	case len(r.Findings)+len(r.Advisories) == 0 && !checkable:
		return NothingRecognized
	}
	return NoProblemFound
}

// mapped returns a list that is never nil, so that its JSON is never null.
func mapped[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
