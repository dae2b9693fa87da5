package redact

import (
	"slices"
	"strings"
)

// joinWrapped joins the lines that a terminal wrapped. A line may be wrapped if its length is a
// common terminal width, or that of the longest lines. It returns nil if there are none.
func joinWrapped(text string) *view {
	const narrowest, widest = 40, 300
	if strings.IndexByte(text, '\n') < 0 {
		return nil
	}
	width, full := 0, 0
	for line := range strings.Lines(text) {
		switch n := lineEnd(line, 0); {
		case n > widest:
		case n > width:
			width, full = n, 1
		case n == width:
			full++
		}
	}
	if width < narrowest {
		return nil
	}
	var v *view
	// first is where the line that was wrapped starts.
	for first, start := 0, 0; start < len(text); {
		end := lineEnd(text, start)
		next := nextLineStart(text, end)
		length := end - start
		isUsual := length == 72 || length == 76 || length == 132 || length%20 == 0 && length > narrowest && length <= widest
		sure := length == width && (full > 1 || isUsual)
		if (length == width || isUsual) && next < len(text) && continues(text[first:end], text[next:lineEnd(text, next)], sure) {
			v = edited(v, text, end, next, "")
		} else {
			first = next
		}
		start = next
	}
	return v
}

// continues reports whether next can be the rest of line. Unless the width is
// surely a terminal's, it must start with something other than a word.
func continues(line, next string, sure bool) bool {
	word, _, _ := strings.Cut(next, " ")
	head, _, _ := strings.Cut(line, " ")
	width, sameHead := matchMargin(head, next)
	switch {
	case next == "", isLogHeader(next), strings.HasPrefix(next, "-----"), strings.HasSuffix(line, "]") && strings.Contains(line, markerStart):
		return false
	case len(head) < len(line) && head != "" && sameHead && width == len(word):
		return false
	case startsField(strings.TrimLeft(line, " -")) && startsField(strings.TrimLeft(next, " -")):
		return false
	}
	return sure || word != "" && tokenChars.all(word) && looksGenerated(word) && !strings.Contains(word, "-")
}

var (
	upperHex = newCharSet(digitList + "ABCDEF")
	// mailEscapes show that a text is quoted-printable.
	mailEscapes = []string{"=3D", "=E2=", "=C2=A0", "=1B["}
)

func isQuotedPrintable(text string) bool {
	for {
		at := strings.IndexByte(text, '=')
		if at < 0 {
			return false
		}
		if upperHex.at(text, at+1) && slices.ContainsFunc(mailEscapes, func(escape string) bool { return strings.HasPrefix(text[at:], escape) }) {
			return true
		}
		text = text[at+1:]
	}
}

// decodeMail undoes quoted-printable. It returns nil if the text is not that.
func decodeMail(text string) *view {
	var v *view
	isMail := isQuotedPrintable(text)
	if !isMail && strings.IndexByte(text, '\n') < 0 {
		return nil
	}
	for i := 0; ; i++ {
		n := strings.IndexByte(text[i:], '=')
		if n < 0 {
			return v
		}
		i += n
		switch c := byteAt(text, i+1); {
		case isMail && upperHex[c] && upperHex.at(text, i+2):
			decoded, _ := number(text[i+1:], 2, 16)
			v = edited(v, text, i, i+3, string([]byte{byte(decoded)}))
		case (c == '\n' || c == '\r' && byteAt(text, i+2) == '\n') && isSoftBreak(text, i, isMail):
			v = edited(v, text, i, nextLineStart(text, i+1), "")
		}
	}
}

const shortestMailLine, longestMailLine = 70, 78

// isSoftBreak reports whether the "=" at i is a quoted-printable line break, and not base64
// padding.
func isSoftBreak(text string, i int, isMail bool) bool {
	line := before(text, i, longestMailLine+1)
	line = line[strings.LastIndexByte(line, '\n')+1:]
	if len(line) < shortestMailLine || len(line) > longestMailLine {
		return false
	}
	unpadded := strings.TrimSuffix(line, "=")
	isBase64 := (len(line)+1-base64Chars.skipBack(unpadded, len(unpadded)))%4 == 0
	return isMail || !isBase64 || !startsField(strings.TrimLeft(text[nextLineStart(text, i+1):], " "))
}
