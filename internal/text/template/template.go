// Package template reduces a message to what all its repeats have in common, by
// replacing names, ids, addresses and numbers with a wildcard.
package template

import (
	"bytes"

	"github.com/cespare/xxhash/v2"
)

// Wildcard stands for whatever varies.
const Wildcard = "<*>"

// maxText is how much of a message is looked at.
const maxText = 1024

// Of returns the template of text, which is a record's unescaped body.
func Of(text []byte) string {
	var buf [maxText]byte
	return string(Append(buf[:0], text))
}

// Hash returns a hash of Of(text) that is the same in every run.
func Hash(text []byte) uint64 {
	var buf [maxText]byte
	return xxhash.Sum64(Append(buf[:0], text))
}

const (
	inWord = 1 << iota
	digit
	space
	slash
)

var classes = func() (table [256]uint8) {
	for c := range table {
		switch {
		case c >= '0' && c <= '9':
			table[c] = inWord | digit
		case c >= 'a' && c <= 'z', c >= 'A' && c <= 'Z', c >= 0x80, c == '_', c == '-', c == '.':
			table[c] = inWord
		case c == '/':
			table[c] = inWord | slash
		case c <= ' ':
			table[c] = space
		}
	}
	return table
}()

// Append appends the template of text to dst. Of a message with several lines
// only the start counts, because stacks and dumps differ from run to run.
func Append(dst, text []byte) []byte {
	text = head(text)
	start := len(dst)
	for i := 0; i < len(text); {
		class := classes[text[i]]
		if class&inWord == 0 {
			if class != space {
				dst = append(dst, text[i])
			} else if len(dst) > start && dst[len(dst)-1] != ' ' {
				dst = append(dst, ' ')
			}
			i++
			continue
		}
		end, seen := i, class
		for _, c := range text[i:] {
			if classes[c]&inWord == 0 {
				break
			}
			seen |= classes[c]
			end++
		}
		if varies(text, i, end, seen) {
			dst = appendWildcard(dst)
		} else {
			dst = append(dst, text[i:end]...)
		}
		i = end
	}
	if len(dst) > start && dst[len(dst)-1] == ' ' {
		dst = dst[:len(dst)-1]
	}
	return dst
}

func head(text []byte) []byte {
	if len(text) > maxText {
		text = text[:maxText]
		if i := bytes.LastIndexByte(text, ' '); i > 0 {
			text = text[:i]
		}
	}
	if i := bytes.Index(text, []byte("\n\n")); i > 0 {
		return text[:i]
	}
	return text
}

// varies decides on the word text[start:end], in which the classes seen occur.
func varies(text []byte, start, end int, seen uint8) bool {
	word := text[start:end]
	if seen&digit != 0 {
		return len(word) > len("ip6tables") || classes[word[0]]&digit != 0 || !termsWithDigits[string(word)]
	}
	if HasGeneratedSuffix(word) || seen&slash != 0 && isNamespacedName(word) {
		return true
	}
	// Capitalised words are reasons and error codes, which tell messages apart.
	if start == 0 || word[0] >= 'A' && word[0] <= 'Z' {
		return false
	}
	switch text[start-1] {
	case '=':
		return true
	case '"':
		isKey := end+1 < len(text) && text[end+1] == ':' && (start == 1 || text[start-2] == '{' || text[start-2] == ',')
		return end < len(text) && text[end] == '"' && !isKey
	}
	return false
}

var termsWithDigits = map[string]bool{
	"ec2": true, "EC2": true, "x509": true, "k8s": true, "s3": true, "S3": true, "ext4": true, "EXT4-fs": true,
	"IPv4": true, "IPv6": true, "ipv4": true, "ipv6": true, "http2": true, "ip6tables": true, "amd64": true, "arm64": true,
}

// HasGeneratedSuffix recognises the five characters that Kubernetes appends to
// a generated name. They never include a vowel or a y.
func HasGeneratedSuffix(word []byte) bool {
	n := len(word)
	return n > 6 && word[n-6] == '-' && !bytes.ContainsAny(word[n-5:], "aeiouy-./")
}

// isNamespacedName tells kube-system/aws-node from a path, a label and read/write.
func isNamespacedName(word []byte) bool {
	namespace, name, _ := bytes.Cut(word, []byte("/"))
	return len(namespace) > 0 && len(name) > 0 && word[0] >= 'a' && bytes.IndexByte(word, '-') >= 0 &&
		bytes.IndexByte(namespace, '.') < 0 && bytes.IndexByte(name, '/') < 0
}

// appendWildcard lets one wildcard cover a run such as a time, an address with
// its port or a list, whose length would otherwise split a group.
func appendWildcard(dst []byte) []byte {
	for _, joint := range [...]string{":", ",", " ", `","`, "::", "%"} {
		if end := len(dst) - len(joint); end >= len(Wildcard) && dst[end-1] == '>' && string(dst[end-len(Wildcard):end]) == Wildcard && string(dst[end:]) == joint {
			return dst[:end]
		}
	}
	return append(dst, Wildcard...)
}
