package cluster

import "cmp"

// byID finds things by a UID or a container id, on one node before any other. Ids
// are unique, but made-up and copied bundles repeat them from node to node.
type byID[T any] map[nodeID]*T

type nodeID struct {
	node *Node
	id   string
}

// short cuts a container's id to the part that every table prints.
func short(id string) string {
	const printed, byCrictl, whole = 12, 13, 64
	if len(id) == byCrictl || len(id) == whole {
		return id[:printed]
	}
	return id
}

// set keeps the id in full and cut short.
func (ids byID[T]) set(node *Node, id string, value *T) {
	if id != "" {
		ids[nodeID{node, short(id)}] = value
		ids[nodeID{node, id}], ids[nodeID{nil, id}] = value, value
	}
}

func (ids byID[T]) get(node *Node, id string) *T {
	if id == "" {
		return nil
	}
	return cmp.Or(ids[nodeID{node, id}], ids[nodeID{nil, id}], ids[nodeID{node, short(id)}])
}
