// Package charset tells text from binary data, and finds a text's encoding.
package charset

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sampleSize is how much of a file decides.
const sampleSize = 4096

var binaryMagics = []struct{ prefix, what string }{
	{"\x7fELF", "an executable or a core dump"},
	{"ElfFile\x00", "a Windows event log; export it as text with wevtutil qe FILE /lf:true /f:text"},
	{"\x89PNG", "an image"},
	{"\xff\xd8\xff", "an image"},
	{"GIF8", "an image"},
	{"%PDF-", "a PDF document"},
	{"Rar!\x1a\x07", "a RAR archive; unpack it first"},
	{"SQLite format 3\x00", "a database"},
	{"\x00\x05\x16\x07", "macOS file attributes"},
}

// Detect looks at the start of a file. For text it returns the decoder to UTF-8
// without a byte order mark, which is nil if none is needed. For anything else
// it returns what the file is.
func Detect(head []byte) (decoder transform.Transformer, binary string) {
	for _, magic := range binaryMagics {
		if bytes.HasPrefix(head, []byte(magic.prefix)) {
			return nil, "binary file: " + magic.what
		}
	}
	switch {
	case slices.ContainsFunc(byteOrderMarks, func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }):
		return unicode.BOMOverride(transform.Nop), ""
	case isMostlyText(head[:min(len(head), sampleSize)]), hasTextLines(head):
		return nil, ""
	}
	return nil, "binary file, or text that is not UTF-8 and has no byte order mark"
}

var byteOrderMarks = []string{"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}

var isTextByte = func() (table [256]bool) {
	for b := range table {
		table[b] = b >= ' ' && b < 0x7f || b == '\n' || b == '\r' || b == '\t' || b == 0x1b
	}
	return table
}()

// isMostlyText overlooks long runs of NULs, since a crash leaves such gaps in
// logs.
func isMostlyText(sample []byte) bool {
	text, odd := 0, 0
	for text < len(sample) && isTextByte[sample[text]] {
		text++
	}
	for sample = sample[text:]; len(sample) > 0; {
		char, width := utf8.DecodeRune(sample)
		switch {
		case char == 0:
			width = len(sample) - len(bytes.TrimLeft(sample, "\x00"))
			if width < minGap {
				odd++
			}
		case isTextByte[sample[0]], width > 1:
			text++
		default:
			odd++
		}
		sample = sample[width:]
	}
	return odd*8 <= text
}

// minGap is the shortest run of NULs that is taken for a gap and not for data.
const minGap = 64

// hasTextLines reports whether several whole lines of text stand in a row, as
// in a log that starts with garbage.
func hasTextLines(head []byte) bool {
	const wantLines, minLength = 3, 30
	lines, length := 0, 0
	for _, b := range head {
		switch {
		case !isTextByte[b]:
			lines, length = 0, 0
		case b != '\n':
			length++
		case length >= minLength:
			lines++
			length = 0
			if lines == wantLines {
				return true
			}
		}
	}
	return false
}
