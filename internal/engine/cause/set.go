package cause

import "slices"

// A set is a list without repeats. Most have one item, and are compared with many others.
type set[T comparable] struct {
	items []T
	// index is made once there are too many items to search.
	index map[T]bool
}

func (s *set[T]) has(item T) bool {
	if s.index != nil {
		return s.index[item]
	}
	return slices.Contains(s.items, item)
}

// add reports whether the item is new.
func (s *set[T]) add(item T) bool {
	const searched = 8
	if s.has(item) {
		return false
	}
	if len(s.items) == searched {
		s.index = map[T]bool{}
		for _, earlier := range s.items {
			s.index[earlier] = true
		}
	}
	s.items = append(s.items, item)
	if s.index != nil {
		s.index[item] = true
	}
	return true
}

func (s *set[T]) isEmpty() bool { return len(s.items) == 0 }

func (s *set[T]) overlaps(other *set[T]) bool {
	if len(s.items) > len(other.items) {
		s, other = other, s
	}
	return slices.ContainsFunc(s.items, other.has)
}
