package unwrap

import (
	"bytes"

	"github.com/charmbracelet/x/ansi"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// IsPrintedObject reports whether head starts an API object or list in YAML, just as a
// program printed it. A cluster dump has thousands, and this test costs far less than undo.
//
// Prefixes, fences, frames and wrapping all leave a line that is neither indented by two
// spaces nor one of the document's own keys. The encodings leave marks of their own.
func IsPrintedObject(head []byte) bool {
	text := bytes.TrimPrefix(head[:min(len(head), headSize)], []byte("---\n"))
	first, rest, _ := bytes.Cut(text, newline)
	if !literal.Starts(first, "apiVersion: ") || !isTopLevelKey(first) || literal.Starts(rest, "\n") ||
		!literal.In(head, "\nitems:") && !literal.In(head, "\nmetadata:") {
		return false
	}
	for line := range bytes.Lines(rest[:bytes.LastIndexByte(rest, '\n')+1]) {
		line = line[:len(line)-1]
		if len(line) > 0 && !literal.Starts(line, "  ") && string(line) != "---" && !isTopLevelKey(bytes.TrimPrefix(line, []byte("- "))) {
			return false
		}
	}
	has := func(c byte) bool { return bytes.IndexByte(text, c) >= 0 }
	return !has(ansi.ESC) && !has('\r') && !isTypeset(text) && !hasEntity(text) && !literal.In(text, "=3D")
}

// isTypeset reports whether an editor replaced a mark. Where the plain mark is there too,
// the other is the object's own, as in the descriptions of a CRD.
func isTypeset(text []byte) bool {
	replaces := func(typeset, plain string) bool { return literal.In(text, typeset) && !literal.In(text, plain) }
	return mayHaveTypography(text) && (literal.In(text, "\u00a0") || replaces("”", `"`) || replaces("’", "'") || replaces(" —", " --") || replaces(" –", " --"))
}

// hasEntity runs the pattern only where an entity could start.
func hasEntity(text []byte) bool {
	for {
		at := bytes.IndexByte(text, '&')
		if at < 0 {
			return false
		}
		if entityPattern().Match(text[at:min(at+len("&#x0000;"), len(text))]) {
			return true
		}
		text = text[at+1:]
	}
}

// isTopLevelKey reports whether line is a key, with one word at most for its value.
func isTopLevelKey(line []byte) bool {
	key, value, found := bytes.Cut(line, []byte(":"))
	for _, c := range key {
		if c|0x20-'a' >= 26 {
			return false
		}
	}
	return found && len(key) > 0 && (len(value) == 0 || bytes.LastIndexByte(value, ' ') == 0)
}
