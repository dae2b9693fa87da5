package cluster

import (
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/text/fastregexp"
)

// A Platform is what decides which advice can be followed.
type Platform struct {
	// NotAWS is set only where the input describes nodes, and none shows a sign of AWS.
	NotAWS                 bool
	Bottlerocket, AutoMode bool
}

var signOfAWS = fastregexp.MustCompile(`(?i)amzn|amazon|-aws\b|-eks-|bottlerocket|^ip-\d+-\d+-\d+-\d+|^i-[0-9a-f]{8,}`)

// Platform returns the platform of a node or, for nil, what all nodes have in common.
func (w *World) Platform(node *Node) Platform {
	nodes := w.Nodes
	if node != nil {
		nodes = []*Node{node}
	}
	platform := Platform{Bottlerocket: true, AutoMode: true}
	isDescribed, isOnAWS := false, false
	for _, n := range nodes {
		isAuto := n.State.Labels["eks.amazonaws.com/compute-type"] == "auto" || strings.Contains(n.Details["os"], "EKS Auto")
		platform.AutoMode = platform.AutoMode && isAuto
		platform.Bottlerocket = platform.Bottlerocket && (isAuto || strings.Contains(n.Details["os"], "Bottlerocket"))
		isDescribed = isDescribed || n.Name() != "" && n.Details["kernel"]+n.Details["kubelet"] != ""
		for _, value := range n.Details {
			isOnAWS = isOnAWS || signOfAWS.MatchString(value)
		}
	}
	platform.NotAWS = isDescribed && !isOnAWS
	return platform
}

// Fields returns the platform as signatures see it.
func (p Platform) Fields() map[string]any {
	return map[string]any{"aws": !p.NotAWS, "bottlerocket": p.Bottlerocket, "auto_mode": p.AutoMode}
}
