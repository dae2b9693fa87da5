format: 1
cases:
  - name: the socket is gone
    origin: https://github.com/containerd/containerd/issues/7247
    input: |
      Mar 13 13:12:10 ip-10-77-130-208.ec2.internal kubelet[4005]: E0313 13:12:10.585505    4005 remote_runtime.go:294] "ListPodSandbox with filter from runtime service failed" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /run/containerd/containerd.sock: connect: no such file or directory\"" filter="nil"
    expect: symptom
  - name: it starts to serve
    origin: https://github.com/containerd/containerd/issues/7247
    input: |
      Mar 13 13:12:10 ip-10-77-130-208.ec2.internal containerd[3605]: time="2025-03-13T13:12:10.585505117Z" level=info msg=serving... address=/run/containerd/containerd.sock
    expect: silent
  - name: containerd starts again
    origin: https://github.com/containerd/containerd/blob/main/cmd/containerd/command/main.go
    input: |
      Mar 04 10:02:03 worker-1 systemd[1]: containerd.service: Main process exited, code=exited, status=2/INVALIDARGUMENT
      Mar 04 10:02:09 worker-1 containerd[912]: time="2026-03-04T10:02:09.120417512Z" level=info msg="containerd successfully booted in 0.081204s"
    expect: recovered
  - name: cAdvisor looks for a runtime that the node does not use
    origin: https://github.com/google/cadvisor/blob/master/container/factory.go
    input: |
      Mar 04 10:02:03 worker-1 kubelet[2301]: I0304 10:02:03.204417    2301 factory.go:221] Registration of the containerd container factory failed: unable to create containerd client: containerd: cannot unix dial containerd api service: dial unix /run/containerd/containerd.sock: connect: no such file or directory
    expect: silent
  - name: containerd is not up yet just after the kubelet starts
    origin: written for this case, in the format of https://github.com/containerd/containerd/issues/7247
    input: |
      Mar 04 10:02:01 worker-1 systemd[1]: Started kubelet.service - Kubernetes Kubelet.
      Mar 04 10:02:02 worker-1 kubelet[2301]: I0304 10:02:02.204417    2301 server.go:1287] "Started kubelet"
      Mar 04 10:02:03 worker-1 kubelet[2301]: E0304 10:02:03.204417    2301 kubelet.go:2412] "Skipping pod synchronization" err="container runtime is down"
    expect: harmless
  - name: the socket is Docker's
    origin: written for this case, in the format of https://github.com/moby/moby/blob/master/client/errors.go
    input: |
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
    expect: symptom
    says: [If the kubelet uses Docker]
  - name: Docker 29's wording
    origin: https://github.com/moby/moby/blob/master/client/request.go
    input: |
      failed to connect to the docker API at unix:///var/run/docker.sock; check if the path is correct and if the daemon is running: dial unix /var/run/docker.sock: connect: no such file or directory
    expect: symptom
    says: ["If the kubelet uses Docker"]
  - name: CRI-O's socket is gone
    origin: https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/cri-client/pkg/remote_runtime.go
    input: |
      Mar 04 10:02:03 worker-1 kubelet[2240]: E0304 10:02:03.123456    2240 log.go:32] "ListPodSandbox with filter from runtime service failed" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /var/run/crio/crio.sock: connect: no such file or directory\"" filter="nil"
    expect: symptom
  - name: the containerd of Bottlerocket's host containers
    origin: https://github.com/bottlerocket-os/bottlerocket-core-kit/blob/develop/packages/host-ctr/host-containerd.service
    input: |
      Mar 04 10:02:03 worker-1 systemd[1]: host-containerd.service: Main process exited, code=exited, status=1/FAILURE
    expect: silent
  - name: the kubelet cannot reach CRI-O at its start
    origin: composed from https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/cri-client/pkg/remote_runtime.go
    input: |
      Mar 04 10:02:03 worker-1 kubelet[912]: E0304 10:02:03.123456    912 run.go:72] "command failed" err="failed to run Kubelet: validate service connection: validate CRI v1 runtime API for endpoint \"unix:///var/run/crio/crio.sock\": rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /var/run/crio/crio.sock: connect: no such file or directory\""
    expect: symptom
  - name: CRI-O exits
    origin: composed from https://github.com/cri-o/cri-o/blob/main/contrib/systemd/crio.service
    input: |
      Mar 04 10:02:03 worker-1 systemd[912]: crio.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 10:02:03 worker-1 systemd[912]: Failed to start crio.service - Container Runtime Interface for OCI (CRI-O).
    expect: symptom
  - name: CRI-O starts again
    origin: composed from https://github.com/cri-o/cri-o/blob/main/contrib/systemd/crio.service
    input: |
      Mar 04 10:02:03 worker-1 systemd[912]: crio.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 10:02:14 worker-1 systemd[912]: Started crio.service - Container Runtime Interface for OCI (CRI-O).
    expect: recovered
  - name: ctr finds no socket
    origin: composed from https://github.com/containerd/containerd/blob/main/cmd/ctr/commands/client.go
    input: |
      ctr: cannot access socket /run/containerd/containerd.sock: stat /run/containerd/containerd.sock: no such file or directory
    expect: symptom
  - name: a build job cannot reach its own Docker
    origin: composed from the case of Docker's socket
    input: |
      Cannot connect to the Docker daemon at tcp://docker:2375. Is the docker daemon running?
    expect: silent
  - name: Docker starts again
    origin: composed from the case of Docker's socket
    input: |
      Mar 04 10:02:03 worker-1 kubelet[912]: E0304 10:02:03.123456    912 log.go:32] "Version from runtime service failed" err="rpc error: code = Unknown desc = Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?"
      Mar 04 10:02:30 worker-1 dockerd[912]: time="2026-03-04T10:02:30.1Z" level=info msg="Daemon has completed initialization"
    expect: recovered
  - name: CRI-O starts before and after its exit
    origin: composed from the case in which CRI-O starts again
    input: |
      Mar 04 09:40:14 worker-1 systemd[912]: Started crio.service - Container Runtime Interface for OCI (CRI-O).
      Mar 04 10:02:03 worker-1 systemd[912]: crio.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 10:02:14 worker-1 systemd[912]: Started crio.service - Container Runtime Interface for OCI (CRI-O).
    expect: recovered
  - name: containerd starts, and the kubelet's runtime is CRI-O
    origin: composed from the messages of systemd and containerd
    input: |
      Mar 04 10:02:03 worker-1 systemd[1]: crio.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 10:02:09 worker-1 containerd[912]: time="2026-03-04T10:02:09.120417512Z" level=info msg="containerd successfully booted in 0.081204s"
    expect: symptom
