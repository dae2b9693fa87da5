format: 1
id: containerd.not-running
version: 3
kind: symptom
severity: critical
scope: node
title: 'The container runtime is down{{ node.name == "" ? "" : " on " + node.name }}'
observe:
  down:
    log:
      component: [kubelet, systemd, containerd, docker, bottlerocket]
      contains:
        - container runtime is down
      regex:
        - 'Cannot connect to the (?P<docker>Docker) daemon at'
        - 'failed to connect to the (?P<docker>docker) API at \S+ check if the path is correct'
        - '(?:from runtime service failed|validate service connection).*dial unix:? ?\S*/(?P<crio>crio)\.sock: connect: (?:no such file or directory|connection refused)'
        - 'containerd\.service: [Mm]ain process exited, code=(?:exited|dumped), status=[1-9]'
        - '(?P<crio>crio)\.service: [Mm]ain process exited, code=(?:exited|dumped), status=[1-9]'
        - 'cannot access socket \S*containerd\.sock: stat \S+ no such file or directory'
        - 'Failed to start (?:containerd\.service - )?containerd container runtime'
        - 'dial unix:? ?\S*containerd\.sock: connect: (?:no such file or directory|connection refused)'
      not:
        # cAdvisor tries every runtime when the kubelet starts.
        - container factory failed
        # Bottlerocket's second containerd runs no pods.
        - host-containerd
        # A remote Docker, as in a build job.
        - Docker daemon at tcp://
  crio_started:
    quoted: false
    log: {regex: 'Started (?:crio\.service - )?Container Runtime Interface for OCI'}
  docker_started:
    quoted: false
    log: {component: docker, contains: Daemon has completed initialization}
recovery:
  cleared_by:
    - {success: containerd.started, when: down.crio == "" && down.docker == ""}
    - {success: crio_started, when: down.crio != ""}
    - {success: docker_started, when: down.docker != ""}
  when: node.ready
  quiet_after: 3m
  normal_for: 1m
explains: [kubelet.not-running, kubelet.pleg-unhealthy, node.not-ready, systemd.unit-failed]
explanation: >-
  {{ down.docker == "" ? "The runtime is not running or does not answer on its socket, so the kubelet marks the node
  NotReady or exits. Containers that are already running usually carry on." : "Docker does not answer on its
  socket. If the kubelet uses Docker, it marks the node NotReady or exits. A node with another runtime does not need it." }}
next_steps:
  - why: Read why the runtime stopped, and check that the kubelet uses the right socket.
    command: systemctl status containerd; journalctl -u containerd -n 50 --no-pager
    when: down.docker == "" && down.crio == ""
  - why: Read why CRI-O stopped.
    command: systemctl status crio; journalctl -u crio -n 50 --no-pager
    when: down.crio != ""
  - why: If the node uses Docker, read why it stopped.
    command: systemctl status docker; journalctl -u docker -n 50 --no-pager
    when: down.docker != ""
references:
  - https://github.com/containerd/containerd/issues/7247
