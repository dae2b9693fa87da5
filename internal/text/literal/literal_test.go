package literal

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestAgreesWithPackageStrings(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	textOf := func(longest int) string {
		text := make([]byte, random.IntN(longest+1))
		for i := range text {
			text[i] = "eeK \xff"[random.IntN(5)]
		}
		return string(text)
	}
	var sketch Sketch
	for range 20_000 {
		text, word := textOf(200), textOf(8)
		want := strings.Index(text, word)
		if got := Index(text, word); got != want {
			t.Fatalf("Index(%q, %q) is %d, want %d", text, word, got, want)
		}
		sketch.Reset(text)
		if got := sketch.Index(word); got != want || want >= 0 && !sketch.MayHoldAny([]string{"absent", word}) {
			t.Fatalf("the sketch of %q finds %q at %d, want %d", text, word, got, want)
		}
		if got := In([]byte(text), word); got != (want >= 0) {
			t.Fatalf("In(%q, %q) is %v", text, word, got)
		}
	}
}

func TestASketchRulesOutTheWordsOfEarlierTexts(t *testing.T) {
	var sketch Sketch
	sketch.Reset("connection refused")
	for i := range 600 {
		if sketch.Reset("i/o timeout"); sketch.MayHoldAny([]string{"refused"}) {
			t.Fatalf("%d texts later, it may still hold the word", i)
		}
	}
}
