package yamltree

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

type byteSet [256]bool

func setOf(members string) (set byteSet) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

var (
	indicators     = setOf("?:,[]{}#&*!|>'\"%@`")
	endsBlockPlain = setOf(":#\t\n")
	endsFlowPlain  = setOf(":#\t\n,[]{}?")
)

// atPlain reports whether a plain scalar can start here.
func (p *parser) atPlain() bool { return !indicators[p.text[p.at]] && !p.atItem() }

// plainPart reads what the current line has of a plain scalar.
func (p *parser) plainPart(ends *byteSet) string {
	text, start, end := p.text, p.at, p.at
	for ; ; end++ {
		for !ends[text[end]] {
			end++
		}
		if c := text[end]; (c != ':' || endsToken(text[end+1])) && (c != '#' || text[end-1] == ' ') {
			break
		}
	}
	p.at = end
	return strings.TrimRight(text[start:end], " ")
}

// plain reads a plain scalar, with the lines after it that are further in than parent.
func (p *parser) plain(parent int) string {
	if !p.atPlain() {
		return p.stop().Text
	}
	first := p.plainPart(&endsBlockPlain)
	var folded []byte
	for p.text[p.at] == '\n' {
		at, line, lineStart := p.at, p.line, p.lineStart
		for !p.atEnd() && p.text[p.at] == '\n' {
			p.nextLine(p.at)
			p.skipSpaces()
		}
		if p.atEnd() || p.column() <= max(parent, 0) || p.text[p.at] == '#' {
			p.at, p.line, p.lineStart = at, line, lineStart
			break
		}
		if folded == nil {
			folded = p.scratch[:0]
			folded = append(folded, first...)
		}
		folded = append(appendFold(folded, int(p.line-line)), p.plainPart(&endsBlockPlain)...)
	}
	if folded == nil {
		return first
	}
	return p.keep(folded)
}

// keep returns a copy of a scalar that was put together in p.scratch.
func (p *parser) keep(text []byte) string {
	p.scratch = text
	return string(text)
}

// appendFold appends what line breaks stand for: one is a space, and each further one a newline.
func appendFold(text []byte, breaks int) []byte {
	if breaks == 1 {
		return append(text, ' ')
	}
	return appendNewlines(text, breaks-1)
}

func appendNewlines(text []byte, count int) []byte {
	for range count {
		text = append(text, '\n')
	}
	return text
}

var endsSingleQuoted, endsDoubleQuoted = setOf("'\n"), setOf("\"\\\n")

// quoted reads a scalar in single or double quotes.
func (p *parser) quoted() string {
	quote, ends := p.text[p.at], &endsSingleQuoted
	if quote == '"' {
		ends = &endsDoubleQuoted
	}
	p.at++
	text := p.scratch[:0]
	for start := p.at; !p.atEnd(); {
		end := p.at
		for !ends[p.text[end]] {
			end++
		}
		part := p.text[p.at:end]
		p.at = end
		switch c := p.text[end]; {
		case c == '\n':
			text = appendFold(append(text, strings.TrimRight(part, " \t")...), p.skipBreaks())
		case c == '\\':
			text = p.appendEscape(append(text, part...))
		case c == '\'' && p.text[end+1] == '\'':
			text = append(append(text, part...), '\'')
			p.at += 2
		case end-len(part) == start:
			p.at++
			return part
		default:
			p.at++
			return p.keep(append(text, part...))
		}
	}
	return p.stop().Text
}

// skipBreaks moves from a newline within quotes to the next text, and counts the newlines.
func (p *parser) skipBreaks() (breaks int) {
	for !p.atEnd() {
		switch p.text[p.at] {
		case '\n':
			breaks++
			if p.nextLine(p.at); p.atDocumentMarker() {
				p.stop()
			}
		case ' ', '\t':
			p.at++
		default:
			return breaks
		}
	}
	return breaks
}

func (p *parser) appendEscape(text []byte) []byte {
	switch c := p.text[p.at+1]; c {
	case '\n':
		p.at++
		return appendNewlines(text, p.skipBreaks()-1)
	case ' ', '"', '\\':
		p.at += 2
		return append(text, c)
	case 'n', 't', 'r', 'x', 'u', 'U':
		if r, _, rest, err := strconv.UnquoteChar(p.text[p.at:], '"'); err == nil {
			p.at = len(p.text) - len(rest)
			return utf8.AppendRune(text, r)
		}
	}
	p.stop()
	return text
}

// blockScalar reads a scalar that starts with | or >, up to the start of the line after it.
func (p *parser) blockScalar(parent int) string {
	isFolded := p.text[p.at] == '>'
	header, indent := p.text[p.at+1:p.lineEnd()], 0
	if header != "" && header[0] >= '1' && header[0] <= '9' {
		indent = max(parent, 0) + int(header[0]-'0')
		header = header[1:]
	}
	if header != "" && header != "-" && header != "+" {
		return p.stop().Text
	}
	p.nextLine(p.lineEnd())

	text := p.scratch[:0]
	// breaks counts the newlines since the last line of text.
	breaks, hasText, wasIndented := 0, false, false
	for ; !p.atEnd(); p.nextLine(p.at) {
		p.skipSpaces()
		isEmpty := p.text[p.at] == '\n'
		if indent == 0 && (isEmpty && p.column() > 0 || p.text[p.at] == '\t') {
			return p.stop().Text
		}
		if indent == 0 && !isEmpty {
			indent = max(p.column(), parent+1, 1)
		}
		if isEmpty && p.column() <= indent {
			breaks++
			continue
		}
		if p.column() < indent {
			p.at = p.lineStart
			break
		}
		p.at = p.lineEnd()
		line := p.text[p.lineStart+indent : p.at]
		isIndented := line[0] == ' ' || line[0] == '\t'
		if isFolded && hasText && !isIndented && !wasIndented {
			text = appendFold(text, breaks)
		} else {
			text = appendNewlines(text, breaks)
		}
		text = append(text, line...)
		breaks, hasText, wasIndented = 1, true, isIndented
	}
	switch {
	case header == "+":
		text = appendNewlines(text, breaks)
	case header == "" && hasText:
		text = append(text, '\n')
	}
	return p.keep(text)
}
