format: 1
id: control-plane.kubectl-refused
version: 1
kind: symptom
severity: critical
scope: cluster
title: kubectl's connection to the API server at {{ refused.server }} was refused
observe:
  refused:
    log:
      # A pod's or a service's script prints this too, whenever it runs before the API server is up.
      component: kubectl
      regex:
        - 'The connection to the server (?P<server>\S+) was refused - did you specify the right host'
        - 'Unable to connect to the server: dial tcp (?P<server>\S+): connectex: No connection could be made because the target machine actively refused'
      # That is the address that kubectl tries when it has no kubeconfig.
      not: ['server localhost:8080 ', 'tcp [::1]:8080: ', 'tcp 127.0.0.1:8080: ']
  served:
    context: true
    quoted: false
    any:
      - fact: {kind: node, where: it.ready}
      - object: {kind: Pod, where: it.status.phase == "Running"}
      - fact: {kind: container, where: it.name == "kube-apiserver" && it.running_well}
breaks: api
# kubectl's line has no time, so a sign of a working API server in another file is taken to be later.
recovery: {when: served.seen, quiet_after: never}
explained_by: [network.api-endpoint-unreachable, node.api-server-refuses-connections]
explanation: >-
  Usually the API server was down or restarting when kubectl ran, or the kubeconfig names the wrong address or port.
  kubectl prints the same words when its proxy or DNS server refuses the connection.
unknown:
  - Why the connection was refused.
next_steps:
  - why: Read the log of the API server, or of the service that runs it, on a control plane node. Check the address too.
    command: kubectl config view --minify
references:
  - https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/util/helpers.go
