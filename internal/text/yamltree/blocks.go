package yamltree

import (
	"strings"
	"unicode/utf8"
)

// A parser reads the common forms: block and flow collections, comments, and scalars
// of every style. It stops at anything else, such as an anchor, a tag or a mistake.
type parser struct {
	// text ends with a newline, so that every scan within a line stops by itself.
	text string
	at   int
	// line is the number of the line that starts at lineStart.
	line      int32
	lineStart int
	depth     int
	stopped   bool
	// open holds the children of the collections that are being read, and closed
	// those of the finished ones.
	open, closed []Node
	// scratch is where a scalar of several lines is put together.
	scratch []byte
}

// parseCommonForms returns nil for a text that it leaves to the library.
func (p *parser) parseCommonForms(text string) *Node {
	if !strings.HasSuffix(text, "\n") || !isOrdinaryText(text) {
		return nil
	}
	*p = parser{text: text, line: 1, open: p.open[:0], closed: p.closed[:0], scratch: p.scratch}
	// Most lines hold one node.
	if lines := strings.Count(text, "\n"); cap(p.closed) < lines {
		p.closed = make([]Node, 0, lines)
	}
	if p.scratch == nil {
		p.scratch, p.open = make([]byte, 0, 256), make([]Node, 0, 16)
	}
	if p.skipToContent(); p.atEnd() {
		return nil
	}
	root := p.block(-1)
	if root.Kind == Scalar || p.stopped || p.at < len(text) {
		return nil
	}
	return &root
}

// oddBytes has a 1 for each byte that needs a closer look.
var oddBytes = func() (odd [256]uint8) {
	for c := range odd {
		if (c < ' ' || c > '~') && c != '\n' && c != '\t' {
			odd[c] = 1
		}
	}
	return odd
}()

// isOrdinaryText is false for control characters and for line breaks other than a newline.
func isOrdinaryText(text string) bool {
	for i := 0; i < len(text); i++ {
		if t := text[i:]; len(t) >= 8 &&
			oddBytes[t[0]]|oddBytes[t[1]]|oddBytes[t[2]]|oddBytes[t[3]]|oddBytes[t[4]]|oddBytes[t[5]]|oddBytes[t[6]]|oddBytes[t[7]] == 0 {
			i += 7
			continue
		}
		if oddBytes[text[i]] == 0 {
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if r < 0xa0 || size == 1 || r == '\u2028' || r == '\u2029' || r == '\ufeff' || r == '\ufffe' || r == '\uffff' {
			return false
		}
		i += size - 1
	}
	return true
}

// stop gives up on the text.
func (p *parser) stop() Node {
	p.stopped = true
	return Node{}
}

func (p *parser) atEnd() bool { return p.stopped || p.at == len(p.text) }

func (p *parser) column() int { return p.at - p.lineStart }

func (p *parser) skipSpaces() {
	at := p.at
	for at < len(p.text) && p.text[at] == ' ' {
		at++
	}
	p.at = at
}

// lineEnd returns the position of the current line's newline.
func (p *parser) lineEnd() int { return p.at + strings.IndexByte(p.text[p.at:], '\n') }

// nextLine moves past the newline at end.
func (p *parser) nextLine(end int) {
	p.at = end + 1
	p.lineStart = p.at
	p.line++
}

// skipToContent moves past spaces, newlines and comments.
func (p *parser) skipToContent() {
	for p.skipSpaces(); !p.atEnd(); p.skipSpaces() {
		switch c := p.text[p.at]; {
		case c == '\n':
			p.nextLine(p.at)
		case c == '#' && (p.column() == 0 || p.text[p.at-1] == ' '):
			p.nextLine(p.lineEnd())
		case c == '\t', p.atDocumentMarker():
			p.stop()
		default:
			return
		}
	}
}

func (p *parser) atDocumentMarker() bool {
	return p.column() == 0 && (strings.HasPrefix(p.text[p.at:], "---") || strings.HasPrefix(p.text[p.at:], "..."))
}

func endsToken(c byte) bool { return c == ' ' || c == '\n' }

func (p *parser) atItem() bool { return p.text[p.at] == '-' && endsToken(p.text[p.at+1]) }

// block reads a value that may be a block collection, and moves to the content after
// it. parent is the column of the collection around it.
func (p *parser) block(parent int) Node {
	if p.atItem() {
		return p.list()
	}
	column := p.column()
	if key, isKey := p.key(); isKey {
		return p.mapping(column, key)
	}
	return p.value(parent)
}

func (p *parser) list() Node {
	list, first := p.begin(List)
	for column := p.column(); !p.atEnd() && p.column() == column && p.atItem(); {
		item := p.null()
		p.at++
		if p.skipToContent(); !p.atEnd() && p.column() > column {
			item = p.block(column)
		}
		p.open = append(p.open, item)
	}
	return p.finish(list, first)
}

// mapping reads a block map whose first key has been read.
func (p *parser) mapping(column int, key string) Node {
	mapping, first := p.begin(Map)
	for isKey := true; isKey; key, isKey = p.key() {
		child, keyLine := p.null(), p.line
		switch p.skipToContent(); {
		case p.atEnd():
		case p.line == keyLine:
			child = p.value(column)
		case p.column() > column, p.column() == column && p.atItem():
			child = p.block(column)
		}
		child.Key, child.KeyLine = key, keyLine
		p.open = append(p.open, child)
		if p.atEnd() || p.column() < column {
			return p.finish(mapping, first)
		}
		if p.column() > column {
			break
		}
	}
	return p.stop()
}

func (p *parser) null() Node { return Node{IsPlain: true, Line: p.line, KeyLine: p.line} }

// begin starts a collection, whose children will be p.open[first:].
func (p *parser) begin(kind Kind) (collection Node, first int) {
	if p.depth++; p.depth > maxDepth/2 {
		p.stop()
	}
	return Node{Kind: kind, Line: p.line, KeyLine: p.line}, len(p.open)
}

func (p *parser) finish(collection Node, first int) Node {
	children := p.open[first:]
	if len(children) > cap(p.closed)-len(p.closed) {
		p.closed = make([]Node, 0, max(len(children), cap(p.closed)))
	}
	if start := len(p.closed); len(children) > 0 {
		p.closed = append(p.closed, children...)
		collection.Children = p.closed[start:len(p.closed):len(p.closed)]
	}
	p.open = p.open[:first]
	p.depth--
	return collection
}

// key reads a key and its colon, or does not move.
func (p *parser) key() (key string, isKey bool) {
	const longestKey = 1000
	start, line, lineStart := p.at, p.line, p.lineStart
	if c := p.text[p.at]; c == '"' || c == '\'' {
		key = p.quoted()
	} else if p.atPlain() {
		key = p.plainPart(&endsBlockPlain)
	}
	if !p.atEnd() && p.at > start && p.at-start < longestKey && p.line == line && p.text[p.at] == ':' && endsToken(p.text[p.at+1]) {
		p.at++
		return key, true
	}
	p.at, p.line, p.lineStart = start, line, lineStart
	return "", false
}

// value reads a scalar or a flow collection, and moves to the content after it.
func (p *parser) value(parent int) Node {
	node := Node{Line: p.line, KeyLine: p.line}
	switch p.text[p.at] {
	case '|', '>':
		node.Text = p.blockScalar(parent)
		p.skipToContent()
		return node
	case '"', '\'', '[', '{':
		node = p.flow()
	default:
		node.Text, node.IsPlain = p.plain(parent), true
	}
	line := p.line
	if p.skipToContent(); p.line == line {
		return p.stop()
	}
	return node
}
