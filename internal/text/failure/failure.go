// Package failure splits an error message into what was tried, on what, and why it failed.
// It reads Go error chains, Java stack traces, Python tracebacks and Node.js errors, and
// knows the words of errno, HTTP, gRPC, SQL and AWS codes.
package failure

import (
	"slices"
	"strings"
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/text/prefilter"
)

// A Failure is one error in parts. A part that the text does not give is empty.
type Failure struct {
	Class Class
	// Phrase is the words of the text that show the class.
	Phrase string
	// Task is the outermost thing that was tried and Operation the innermost. Both read on
	// from "fails": "to load the config", "while attaching a program".
	Task, Operation string
	// Target is the address, path or name that the operation was about.
	Target     string
	TargetKind TargetKind
	// Peer says what kind of server was called, such as "MySQL".
	Peer string
	// Reason is the gist of the innermost error, and Detail that of the clause after it.
	Reason, Detail string
	// Context is the gist of the nearest link before the reason that names no operation.
	Context string
	// Exception is the type of the innermost exception, without its package.
	Exception string
	// Fatal says that the words tell of the program's end, and Handled that it goes on
	// without what failed.
	Fatal, Handled bool
}

// maxText bounds the work on one record. A longer one keeps its two ends.
const maxText = 64 << 10

// Parse splits the unescaped text of one log record.
func Parse(text string) Failure {
	if len(text) > maxText {
		text = text[:maxText/2] + "\n\t" + text[len(text)-maxText/2:]
	}
	message := withoutStack(messageOf(withoutRustNotes(text)))
	links := linksOf(message)
	innermost := innermostPhrase(message)
	f := Failure{Class: refine(innermost.class, message), Phrase: innermost.text}
	f.Fatal = IsFatal(text)
	f.Handled = len(handledFilter().FindInString(nil, message)) > 0
	f.Target, f.TargetKind = targetOf(message, f.Class)
	f.Peer = peerOf(message, f.Target)
	f.Exception = exceptionOf(message)
	if len(links) > 0 {
		at := reasonLink(links, f.Class)
		f.Task, f.Operation, f.Context = operationsOf(links[:at])
		f.Reason, f.Detail = reasonOf(links[at:])
	}
	return f
}

// IsFatal is Parse(text).Fatal, at a small part of the cost.
func IsFatal(text string) bool {
	return hasAnyPrefix(text, fatalStarts) || len(fatalFilter().FindInString(nil, text)) > 0
}

var (
	fatalFilter   = sync.OnceValue(func() *prefilter.Filter { return prefilter.New(fatalWords) })
	handledFilter = sync.OnceValue(func() *prefilter.Filter { return prefilter.New(handledWords) })
)

// withoutRustNotes removes what Rust prints after a panic's message.
func withoutRustNotes(text string) string {
	if strings.HasPrefix(text, "thread '") {
		text, _, _ = strings.Cut(text, "\nstack backtrace:")
		text, _, _ = strings.Cut(text, "\nnote: ")
	}
	return text
}

// IsEmpty reports whether the error only passes on how another process ended.
func (f Failure) IsEmpty() bool {
	return f.Class == "" && (f.Reason == "" || isExitStatus(f.Reason))
}

// IsUnanswered reports whether the server did not take the call.
func (f Failure) IsUnanswered() bool {
	return slices.Contains([]Class{refused, unreachable, timedOut, unavailable}, f.Class)
}

// IsUnknownName reports whether DNS has no such name as the target.
func (f Failure) IsUnknownName() bool { return f.Class == nameNotResolved }

func isExitStatus(link string) bool {
	return hasAnyPrefix(link, []string{"exit status ", "exit code ", "exited with "})
}

var (
	fatalStarts = []string{"panic: ", "Error: ", "error: ", "fatal: ", "Fatal: ", "FATAL: ", "Failed to start ", "failed to run "}
	fatalWords  = []string{
		"exiting because", "Failed to start ContainerManager", "xiting due to", ", exiting", ". Exiting", `command failed" err=`, `command failed","err":`,
		"problem running manager", "unable to start manager", "unable to create controller", `Exception in thread "main"`, "Application run failed",
		"Application startup failed", "APPLICATION FAILED TO START", "Unhandled exception. ", "Unhandled 'error' event",
		"Error creating bean with name", "Unable to start web server",
		"Failed to configure a DataSource",
		"triggerUncaughtException", ", in <module>", "[emerg]", "FATAL ERROR: ", "Fatal error",
	}
	handledWords = []string{
		"alling back", "all back to", "allback", "sing default", "gnoring", "gnored", "kipping", "ontinuing", "ontinue without",
		"using existing", "non-fatal", "not fatal", "WARN", "Warning: ", "warning: ", "optional", "telemetry", "usage report",
		"usage stat", "[Note]", "[Warning]", "[warn]", "for update", "context canceled", "ailed to export spans", "ailed to export metrics",
	}
)

func hasAnyPrefix(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}
