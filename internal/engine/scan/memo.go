package scan

import "github.com/nodesleuth/nodesleuth/internal/input/record"

// A memo caches the outcome of recent record bodies, so that a repeat costs one lookup. It is
// direct-mapped: a new body evicts the one in its slot.
type memo struct {
	// tags has a part of each slot's hash, so that a miss touches little memory.
	tags  [memoSize]uint16
	slots [memoSize]memoSlot
	// quiet has the hashes of records that are counted nowhere. Most of these never repeat, so
	// they are kept apart, where they evict nothing that was costly.
	quiet [256]uint64
}

const memoSize = 1 << 12

type memoKey struct {
	body   uint64
	writer int32
	level  record.Level
}

type memoSlot struct {
	key memoKey
	out outcome
}

func (k memoKey) place() (slot uint64, tag uint16) {
	return (k.body + uint64(k.writer)) % memoSize, uint16(k.body>>48) | 1
}

func (k memoKey) hash() uint64 { return k.body + uint64(k.writer)<<8 + uint64(k.level) }

func (m *memo) isQuiet(key memoKey) bool { return m.quiet[uint8(key.body)] == key.hash() }

func (m *memo) putQuiet(key memoKey) { m.quiet[uint8(key.body)] = key.hash() }

func (m *memo) get(key memoKey) *outcome {
	if slot, tag := key.place(); m.tags[slot] == tag && m.slots[slot].key == key {
		return &m.slots[slot].out
	}
	return nil
}

func (m *memo) put(key memoKey, out outcome) {
	slot, tag := key.place()
	m.tags[slot] = tag
	m.slots[slot] = memoSlot{key, out}
}

func (m *memo) clear() {
	clear(m.tags[:])
	clear(m.quiet[:])
}
