package bundles

import (
	"bytes"
	"cmp"
	"fmt"
	"io"

	"golang.org/x/text/transform"

	"github.com/nodesleuth/nodesleuth/bundles/internal/hostfacts"
	"github.com/nodesleuth/nodesleuth/bundles/internal/journalfile"
	"github.com/nodesleuth/nodesleuth/bundles/internal/layout"
	"github.com/nodesleuth/nodesleuth/bundles/internal/logs"
	"github.com/nodesleuth/nodesleuth/internal/input/charset"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/input/unwrap"
)

// readFile sends a file's content to the sink that open returns, or marks the
// file as skipped.
func readFile(content *relay, file *record.File, open func(*record.File) record.Sink) (err error) {
	// A panic on one file must not stop the analysis of the others.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("not read to its end, because of a bug in nodesleuth: %v", cause)
		}
	}()
	head, whole := content.head()
	parser := layout.Describe(file, len(head) == 0)
	if file.Skipped != "" {
		return nil
	}
	// An empty file is evidence only if it is a container's log or a command's output.
	if len(head) == 0 && parser == nil && file.Origin == (record.Subject{}) {
		file.Format = "empty"
		return nil
	}
	if bytes.HasPrefix(head, []byte(journalfile.Magic)) {
		sink := open(file)
		defer sink.Close()
		return journalfile.Read(content, file, sink)
	}
	decoder, binary := charset.Detect(head)
	if binary != "" {
		file.Format = "binary"
		file.Skipped = binary
		return nil
	}
	var text io.Reader = content
	if decoder != nil {
		text = transform.NewReader(content, decoder)
		if head, text, err = peek(text, 2*chunkSize); err != nil {
			return err
		}
	}

	// A short file of unknown kind may be, or may quote, a command's output.
	unknown := len(head) > 0 && file.Component == "" && file.Origin.Pod == "" && (whole || hostfacts.HasMinikubeSections(head))
	mayBeDump := file.Origin.Pod == "" && !file.IsUnaltered
	file.IsUnaltered = file.IsUnaltered || unknown && unwrap.IsPrintedObject(head)
	var facts hostfacts.Facts
	if parser != nil || unknown && !file.IsUnaltered {
		if decoder != nil || !whole {
			if head, text, err = peek(text, parser.MaxBytes()); err != nil {
				return err
			}
		}
		facts, file.IsUnaltered = readFacts(head, file.Path, parser)
		if facts.Format != "" {
			file.Component = record.Command
		}
	}
	sink := open(file)
	defer sink.Close()
	if mayBeDump && layout.MayStartDump(head) {
		dump := layout.WatchForDump(text)
		text = dump
		defer dump.Mark(file)
	}
	return readText(text, facts, file, sink)
}

// peek returns the start of text, and a reader of all of it.
func peek(text io.Reader, size int64) (head []byte, all io.Reader, err error) {
	head, err = io.ReadAll(io.LimitReader(text, size))
	return head, io.MultiReader(bytes.NewReader(head), text), err
}

// readText sends the facts and the text of a file to sink.
func readText(text io.Reader, facts hostfacts.Facts, file *record.File, sink record.Sink) error {
	if textSink, ok := sink.(record.TextSink); ok {
		text = io.TeeReader(text, writerFunc(func(data []byte) (int, error) {
			textSink.Text(data)
			return len(data), nil
		}))
	}
	for _, object := range facts.Objects {
		sink.Object(object)
	}
	err := logs.Read(text, file, sink)
	facts.AddClues(&file.Times)
	if file.Component == record.Command && file.Lines > 0 {
		file.Format = cmp.Or(facts.Format, "command output")
		file.Recognized = file.Lines
	}
	return err
}
