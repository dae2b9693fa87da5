package cause

import "testing"

func TestASetWorksBelowAndAboveTheSizeOfItsIndex(t *testing.T) {
	var evens, odds set[int]
	for n := range 20 {
		if !evens.add(2*n) || evens.add(0) || evens.add(2*n) {
			t.Fatalf("adding %d and its repeats gave %v", 2*n, evens.items)
		}
		odds.add(2*n + 1)
		var latest set[int]
		latest.add(2 * n)
		if evens.overlaps(&odds) || !evens.overlaps(&latest) || !latest.overlaps(&evens) {
			t.Fatalf("wrong overlaps of %v", evens.items)
		}
	}
}
