format: 1
cases:
  - name: kubectl is refused
    origin: https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/util/helpers.go
    input: |
      $ kubectl get nodes
      The connection to the server 10.0.0.4:6443 was refused - did you specify the right host or port?
    expect: symptom
    says: ["10.0.0.4:6443"]
  - name: a collector's calls are refused
    origin: https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/util/helpers.go
    files:
      inspection-report/k8s/cluster-info: |
        The connection to the server 127.0.0.1:16443 was refused - did you specify the right host or port?
      inspection-report/k8s/get-all: |
        NAMESPACE   NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
        shop        deployment.apps/web   0/1     0            0           15m
    expect: symptom
  - name: kubectl has no kubeconfig
    origin: https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/util/helpers.go
    input: |
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
    expect: silent
  - name: the next call is answered
    origin: https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/util/helpers.go
    input: |
      $ kubectl get nodes
      The connection to the server 10.0.0.4:6443 was refused - did you specify the right host or port?
      $ kubectl get nodes
      NAME     STATUS   ROLES           AGE   VERSION
      node-a   Ready    control-plane   40d   v1.33.2
    expect: recovered
  - name: a boot script waits for the API server
    origin: https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/util/helpers.go
    input: |
      Mar 04 10:02:03 node-a cloud-init[1582]: The connection to the server 10.0.0.4:6443 was refused - did you specify the right host or port?
    expect: silent
  - name: pods are listed afterwards
    origin: https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/util/helpers.go
    input: |
      $ kubectl get pods
      The connection to the server 10.0.0.4:6443 was refused - did you specify the right host or port?
      $ kubectl get pods
      NAME    READY   STATUS    RESTARTS   AGE
      web-0   1/1     Running   0          40d
    expect: recovered
  - name: kubectl on Windows
    origin: https://github.com/docker/for-win/issues/12448
    input: |
      Unable to connect to the server: dial tcp 127.0.0.1:6443: connectex: No connection could be made because the target machine actively refused it.
    expect: symptom
    says: ["127.0.0.1:6443"]
  - name: kubectl on Windows has no kubeconfig
    origin: https://github.com/kubernetes/website/issues/10763
    input: |
      Unable to connect to the server: dial tcp [::1]:8080: connectex: No connection could be made because the target machine actively refused it.
    expect: silent
  - name: the API server answered before it refused
    origin: composed from kubectl's output
    input: |
      $ kubectl get nodes
      NAME     STATUS   ROLES           AGE   VERSION
      node-1   Ready    control-plane   10d   v1.30.1
      $ kubectl get pods
      The connection to the server 10.0.0.1:6443 was refused - did you specify the right host or port?
    expect: symptom
