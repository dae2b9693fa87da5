package unwrap

import (
	"bytes"
	"iter"
	"slices"

	"github.com/charmbracelet/x/ansi"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
	"github.com/tidwall/gjson"
)

// undo returns the lines with their carriers undone, the outermost first. It may
// change the values in lines, but never the bytes that they point at.
func undo(lines []line) (undone []line, looksWrapped bool) {
	for _, step := range []func([]line) []line{undoDoubling, undoQuotedPrintable, undoEntities, undoTypography, undoQuoting, undoFences} {
		lines = step(lines)
	}
	for len(lines) > 0 {
		end := slices.IndexFunc(lines, line.isFence)
		if end < 0 {
			end = len(lines)
		}
		section := lines[:max(end, 1)]
		lines = lines[len(section):]
		undoPrefixes(section)
		undoFrames(section)
		undoSourceNames(section)
		section, isWrapped := undoWrapping(section)
		if undone == nil && len(lines) == 0 {
			return section, isWrapped
		}
		undone = append(undone, section...)
		looksWrapped = looksWrapped || isWrapped
	}
	return undone, looksWrapped
}

// sample returns the start of head with its carriers undone, and whether it had any.
func sample(head []byte) (text []byte, isCarried bool) {
	// The binary fields of journalctl's export mode can hold anything.
	if literal.Starts(head, "__CURSOR=") {
		return nil, false
	}
	text = head[:min(len(head), headSize)]
	// Of all carriers, only HTML can leave a JSON document valid.
	if literal.Starts(head, "{") && gjson.ValidBytes(head) && !hasEntity(text) {
		return text, false
	}
	// A long log shows its carrier at once.
	if len(head) >= blockSize {
		text = text[:max(headSize/4, bytes.IndexByte(text, '\n'))]
	}
	lines := splitLines(text, 1)
	total := len(lines)
	if len(head) > headSize && total > 1 {
		total--
	}
	lines, looksWrapped := undo(lines[:total])
	changed := max(total-len(lines), 0)
	for _, l := range lines {
		if l.Fence || !bytes.Equal(l.text, l.raw) {
			changed++
		}
	}
	// A few odd lines in a long log are its own, and not worth slowing the rest down for.
	const oddLinesIn = 50
	if !looksWrapped && !endsLinesWithCR(text) && (changed == 0 || len(head) >= blockSize && changed*oddLinesIn < total && !slices.ContainsFunc(lines, line.isFence)) {
		return head[:min(len(head), headSize)], false
	}
	text = nil
	for _, l := range lines {
		text = append(append(text, l.text...), '\n')
	}
	return text, true
}

func (l line) isFence() bool { return l.Fence }

// with returns the line with another text.
func (l line) with(text []byte) line {
	l.text = text
	return l
}

// carriedLines yields the lines of the source, which it judges block by block.
func (t *Text) carriedLines() iter.Seq[line] {
	return func(yield func(line) bool) {
		source := t.source
		for inPiece := false; ; {
			first, size := source.nextLine()
			if size == 0 {
				return
			}
			lines := []line{first}
			if inPiece || first.isPiece {
				source.skip(size)
			} else {
				lines = t.nextBlock(size)
			}
			inPiece = first.isPiece
			for _, l := range lines {
				if !yield(l) {
					return
				}
			}
		}
	}
}

// nextBlock consumes a block of at least the given size, and returns its unwrapped lines.
func (t *Text) nextBlock(size int) []line {
	source := t.source
	data := source.peek(blockSize)
	size = max(size, bytes.LastIndexByte(data[:min(len(data), blockSize)], '\n')+1)
	isLast := source.err != nil && len(data) <= 2*blockSize
	if isLast {
		size = len(data)
	}
	lines := splitLines(data[:size], source.number)
	if t.isCarried {
		var looksWrapped bool
		if lines, looksWrapped = undo(lines); looksWrapped {
			t.partial = "its lines look wrapped and could not all be joined again; save the output to a file and give that"
		}
	}
	// The last line may go on in the next block, and so is read again with that.
	if n := len(lines); !isLast && n > 1 && lines[n-1].number > lines[n-2].number {
		size = 0
		for range lines[n-1].number - source.number {
			size += bytes.IndexByte(data[size:], '\n') + 1
		}
		lines = lines[:n-1]
	}
	source.skip(size)
	return lines
}

// splitLines returns the lines of text without their endings and terminal escapes.
func splitLines(text []byte, number int) []line {
	lines := make([]line, 0, bytes.Count(text, newline)+1)
	parts := bytes.Lines(text)
	step := 1
	// Lines that end in a lone carriage return count as one, as they do for other tools.
	if endsLinesWithCR(text) {
		parts = bytes.SplitSeq(text, []byte("\r"))
		step = 0
	}
	for raw := range parts {
		raw = WithoutEscapes(bytes.TrimRight(raw, "\r\n"))
		lines = append(lines, line{text: raw, raw: raw, number: number})
		number += step
	}
	return lines
}

func endsLinesWithCR(text []byte) bool {
	text = bytes.TrimRight(text, "\r\n")
	return !bytes.Contains(text, newline) && literal.In(text, "\r")
}

// WithoutEscapes returns text without its terminal escape sequences.
func WithoutEscapes(text []byte) []byte {
	if bytes.IndexByte(text, ansi.ESC) < 0 {
		return text
	}
	return []byte(ansi.Strip(string(text)))
}
