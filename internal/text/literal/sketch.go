package literal

// A Sketch is a text prepared for many searches, most of which find nothing. It remembers which runs of
// four bytes the text has, and so rules out most words without a search. One Sketch serves text after text.
type Sketch struct {
	text string
	// marks has the value of round at the hash of each run.
	marks [1 << 13]uint8
	round uint8
}

const (
	run = 4
	// longestSketched is the length from which so many marks would be set that they rule out nothing.
	longestSketched = 8 << 10
)

func hashOfRun(text string) uint32 {
	_ = text[run-1]
	return (uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16 | uint32(text[3])<<24) * 0x9E3779B1 >> 19
}

// Reset makes it the sketch of text.
func (s *Sketch) Reset(text string) {
	s.text = text
	if len(text) > longestSketched {
		return
	}
	if s.round++; s.round == 0 {
		clear(s.marks[:])
		s.round = 1
	}
	round := s.round
	for ; len(text) >= run; text = text[1:] {
		s.marks[hashOfRun(text)] = round
	}
}

// Text returns the text.
func (s *Sketch) Text() string { return s.text }

// mayHold is true for every word that the text holds, and for few others.
func (s *Sketch) mayHold(word string) bool {
	if len(word) < run || len(s.text) > longestSketched {
		return Contains(s.text, word)
	}
	for rest := word; len(rest) > run; rest = rest[run-1:] {
		if s.marks[hashOfRun(rest)] != s.round {
			return false
		}
	}
	return s.marks[hashOfRun(word[len(word)-run:])] == s.round
}

// MayHoldAny is true if the text holds one of the words, and seldom otherwise.
func (s *Sketch) MayHoldAny(words []string) bool {
	for _, word := range words {
		if s.mayHold(word) {
			return true
		}
	}
	return false
}

// Index is strings.Index of the text.
func (s *Sketch) Index(word string) int {
	if len(word) >= run && len(s.text) <= longestSketched && !s.mayHold(word) {
		return -1
	}
	return Index(s.text, word)
}
