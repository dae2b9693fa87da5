// Package literal looks for fixed strings in log text.
//
// Package strings looks for a string's first byte, which in a log line is often a space
// or a common letter. Looking for its rarest byte is several times faster.
package literal

import (
	"bytes"
	"strings"
)

// byFrequency has the printable characters, the most frequent in cluster logs first.
const byFrequency = ` etro:ansi0-21cl4"dp.uf3mg56bh8/97vkyT{},CIZANS_wEP]VMR=jDFxqUBOGW[LXQ\z%H+'YKJ()|*@>#<$;&?!^~`

// shortText is the length up to which finding the rarest byte is not worth its cost.
const shortText = 32

var frequency = func() (ranks [256]uint8) {
	for i := range len(byFrequency) {
		ranks[byFrequency[i]] = uint8(len(byFrequency) - i)
	}
	ranks['\n'] = ranks['m']
	return ranks
}()

// rarestAt returns the position of the rarest byte in word, which is not empty.
func rarestAt(word string) int {
	rarest, least := 0, frequency[word[0]]
	for i := 1; i < len(word); i++ {
		if rank := frequency[word[i]]; rank < least {
			rarest, least = i, rank
		}
	}
	return rarest
}

// isFutile reports whether the byte has turned out to be so frequent that the standard
// search is faster.
func isFutile(misses, searched int) bool { return misses > 8+searched/16 }

// Index is strings.Index.
func Index(text, word string) int {
	if len(text) <= shortText || len(word) == 0 || len(word) > len(text) {
		return strings.Index(text, word)
	}
	rarest := rarestAt(word)
	// Each position in this is that of the word in text.
	shifted := text[rarest : len(text)-len(word)+rarest+1]
	at := 0
	for misses := 0; !isFutile(misses, at); misses++ {
		i := strings.IndexByte(shifted[at:], word[rarest])
		if i < 0 {
			return -1
		}
		at += i
		if text[at] == word[0] && text[at:at+len(word)] == word {
			return at
		}
		at++
	}
	if i := strings.Index(text[at:], word); i >= 0 {
		return at + i
	}
	return -1
}

// Contains is strings.Contains.
func Contains(text, word string) bool { return Index(text, word) >= 0 }

// Cut is strings.Cut.
func Cut(text, word string) (before, after string, found bool) {
	if i := Index(text, word); i >= 0 {
		return text[:i], text[i+len(word):], true
	}
	return text, "", false
}

// ContainsAny reports whether text holds one of the words.
func ContainsAny(text string, words []string) bool {
	for _, word := range words {
		if Index(text, word) >= 0 {
			return true
		}
	}
	return false
}

// In is Contains for bytes.
func In(text []byte, word string) bool {
	if len(text) <= shortText || len(word) == 0 || len(word) > len(text) {
		return bytes.Contains(text, []byte(word))
	}
	rarest := rarestAt(word)
	shifted := text[rarest : len(text)-len(word)+rarest+1]
	at := 0
	for misses := 0; !isFutile(misses, at); misses++ {
		i := bytes.IndexByte(shifted[at:], word[rarest])
		if i < 0 {
			return false
		}
		at += i
		if text[at] == word[0] && string(text[at:at+len(word)]) == word {
			return true
		}
		at++
	}
	return bytes.Contains(text[at:], []byte(word))
}

// Starts is strings.HasPrefix for bytes.
func Starts(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

// Ends is strings.HasSuffix for bytes.
func Ends(text []byte, suffix string) bool {
	return len(text) >= len(suffix) && string(text[len(text)-len(suffix):]) == suffix
}
