package objects

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
	"github.com/nodesleuth/nodesleuth/internal/text/lazy"
	"github.com/nodesleuth/nodesleuth/internal/text/yamltree"
)

var yamlStartPattern = lazy.FastRegexp(`^(?:- +)?(?:(?:apiVersion|kind|lastProbeTime|lastTransitionTime|lastHeartbeatTime|containerID): +\S+$|` +
	`(?:metadata|spec|status|items|conditions|containerStatuses|initContainerStatuses|lastState|state|terminated|waiting|involvedObject|nodeInfo|Reservations):$)`)

// A yamlBlock collects YAML documents, and hands on lists an item at a time.
type yamlBlock struct {
	reader *Reader
	// base is the indentation of the document's keys.
	base int
	*yamlLines
	keys []string
	// inList says that lines is an item, whose dash is at itemIndent once known.
	inList     bool
	itemIndent int
	listKind   string
	// wrapper is the text around the items, once they have begun.
	wrapper string
	// skipFrom is the indentation of the field being skipped, or -1.
	skipFrom   int
	outline    outline
	afterBlank bool
}

// yamlLines holds the lines collected so far, each with its newline, and the memory for their tree.
type yamlLines struct {
	text   []byte
	lines  []lineSpan
	parser yamltree.Parser
}

var yamlLinesPool = sync.Pool{New: func() any { return new(yamlLines) }}

// yamlKey returns the key that a trimmed line starts with, or "".
func yamlKey(trimmed string) string {
	key, rest, found := strings.Cut(trimmed, ":")
	if !found || key == "" || rest != "" && rest[0] != ' ' || strings.ContainsAny(key, " \t\"=[(") {
		return ""
	}
	return key
}

func (r *Reader) startYAML(text, trimmed []byte, number int) bool {
	if c := trimmed[0]; !isLower(c) && c != '-' && c != 'R' || len(trimmed) > 128 ||
		bytes.IndexByte(trimmed, ':') < 0 || !yamlStartPattern().MatchString(string(trimmed)) {
		return false
	}
	b := &yamlBlock{reader: r, base: indentOf(text), skipFrom: -1, yamlLines: yamlLinesPool.Get().(*yamlLines)}
	if item := string(bytes.TrimLeft(trimmed, "- ")); trimmed[0] == '-' && slices.Contains([]string{"apiVersion", "kind", "metadata"}, yamlKey(item)) {
		b.inList = true
		b.itemIndent = b.base
	}
	r.open = b
	return b.take(text, number)
}

func (b *yamlBlock) take(text []byte, number int) bool {
	indent := indentOf(text)
	trimmed := bytes.TrimSpace(text[indent:])
	afterBlank := b.afterBlank
	b.afterBlank = len(trimmed) == 0
	if b.afterBlank {
		return b.add(text, number)
	}
	isItem := trimmed[0] == '-' && (len(trimmed) == 1 || trimmed[1] == ' ')
	switch {
	case len(trimmed) <= longestElision && !isLower(trimmed[0]) && !isItem && isElision(string(trimmed)):
		b.reader.items.partial = true
		return true
	case indent <= b.base && string(trimmed) == "---":
		b.reader.Close()
		return true
	case b.skipFrom >= 0 && (indent > b.skipFrom || indent == b.skipFrom && isItem):
		return true
	case indent < b.base:
		return false
	case b.inList && isItem && (b.itemIndent < 0 || indent == b.itemIndent):
		b.flush()
		b.itemIndent = indent
	case indent > b.base:
		if afterBlank && indent < b.base+2 {
			return false
		}
	case isItem:
		if afterBlank && yamlKey(strings.TrimLeft(string(trimmed), "- ")) == "" {
			return false
		}
	case trimmed[0] == '#':
		return !afterBlank && !isPrompt(string(trimmed)) && b.add(text, number)
	default:
		return b.takeKey(text, number, afterBlank)
	}
	b.skipFrom = -1
	switch {
	case b.outline.omits(trimmed, indent-b.keyIndent(), b.reader.file):
		b.skipFrom = b.keyIndent() + secondLevel
	case string(trimmed) == "managedFields:":
		b.skipFrom = indent
	default:
		return b.add(text, number)
	}
	return true
}

// keyIndent returns the indentation of the current object's own keys.
func (b *yamlBlock) keyIndent() int {
	if b.inList {
		return b.itemIndent + len("- ")
	}
	return b.base
}

// takeKey handles a line at the document's own indentation.
func (b *yamlBlock) takeKey(text []byte, number int, afterBlank bool) bool {
	trimmed := string(bytes.TrimSpace(text))
	key := yamlKey(trimmed)
	if key == "" || !isLower(key[0]) && key != "Reservations" || slices.Contains(b.keys, key) || len(b.keys) > 256 ||
		afterBlank && !yamlStartPattern().MatchString(trimmed) {
		return false
	}
	value := strings.TrimSpace(trimmed[len(key)+1:])
	// A program's "error: ..." after a document looks like one more key.
	if strings.Contains(value, " ") && !strings.ContainsAny(value[:1], `"'{[`) && key != "message" && key != "note" {
		return false
	}
	b.keys = append(b.keys, key)
	b.skipFrom = -1
	if b.inList {
		b.flush()
		b.inList = false
	}
	switch {
	case key == "kind" && strings.HasSuffix(value, "List"):
		b.listKind = value
	case key == "items" && (value == "" || value == "[]" || value == "null"):
		b.wrapper = "\n"
		b.flush()
		b.inList = true
		b.itemIndent = -1
		b.reader.startList()
		return true
	}
	b.outline.noteKey(bytes.TrimSpace(text), b.reader.file)
	return b.add(text, number)
}

func (b *yamlBlock) add(text []byte, number int) bool {
	const bytesPerLine = 32
	if len(b.text)+len(text)+bytesPerLine*len(b.lines) > maxObjectBytes {
		return false
	}
	b.lines = append(sliceutil.Reserve(b.lines, 1), lineSpan{number, len(b.text), len(b.text) + len(text)})
	b.text = append(append(sliceutil.Reserve(b.text, len(text)+1), text...), '\n')
	return true
}

func (b *yamlBlock) end() {
	b.flush()
	yamlLinesPool.Put(b.yamlLines)
	b.yamlLines = nil
	// A list's kind and metadata are printed after its items, so a cut one lacks them.
	if b.wrapper != "" && !b.inList {
		b.reader.endList(b.wrapper)
	}
}

// flush reads the lines collected so far.
func (b *yamlBlock) flush() {
	if len(b.lines) == 0 {
		return
	}
	// The source's lines and tree are used only until this returns.
	source := yamlSource{text: string(b.text), lines: b.lines, parser: &b.parser}
	b.text, b.lines = b.text[:0], b.lines[:0]
	b.outline = outline{}
	if !b.inList && b.wrapper != "" {
		b.wrapper += source.text
		return
	}
	parsed := source.parse()
	if parsed > 0 && b.inList && source.root.Kind == yamltree.List && len(source.root.Children) == 1 {
		source.root = &source.root.Children[0]
	}
	if parsed > 0 && !b.reader.readYAML(&source, b.listKind) {
		parsed = 0
	}
	for i := parsed; i < len(source.lines); i++ {
		b.reader.items.partial = true
		b.reader.plain(source.line(i))
	}
}
