format: 1
id: network.server-unreachable
version: 2
kind: cause
severity: critical
scope: container
title: >-
  {{ who }} cannot connect to {{ server }}{{ is_refused ? ": connection refused" : is_dropped ? ": it is unreachable" : "" }}
observe:
  failed:
    any:
      - log:
          failure: {class: [refused, unreachable], target: remote}
          not: [robe failed, robe errored]
          extract: '(?P<retry>[Ww]ill retry|[Rr]etrying|[Ww]ill try again|[Rr]econnecting)'
      - log:
          failure: {class: [refused, unreachable], fatal: true}
      # Java's database drivers do not name the server.
      - log: {contains: [Communications link failure, 'PSQLException: The connection attempt failed'], failure: {class: [refused, unreachable]}}
  telemetry:
    context: true
    quoted: false
    log:
      contains: ['traces export: ', failed to upload metrics, Failed to export spans, Failed to export metrics]
      failure: {class: [refused, unreachable], target: remote}
  connected:
    log:
      regex:
        - '\b(?:[Cc]|[Rr]ec)onnected to '
        - '[Ss]uccessfully (?:re)?connected'
        - '[Cc]onnection (?:re-?)?established'
      not:
        - ot connected
        - ever connected
        - get connected
        - be connected
        - onger connected
        - No connection
        - no connection
        - ot successfully
      extract:
        - 'onnected to \S*[\w\]]:(?P<port>\d{2,5})\b'
        - '(?i)\b(?P<kind>mysql|postgres|redis|mongo|kafka|rabbitmq|elasticsearch|zookeeper|etcd)'
  served:
    context: true
    quoted: false
    log:
      regex: 'HTTP/1\.[01]" 2\d\d '
      contains: [status=200, ' 200 OK']
      not: [health, ready, live, kube-probe, metrics]
  started:
    context: true
    quoted: false
    log:
      regex: ['[Ll]istening on ', '[Ss]erver started', 'Started \w+ in [\d.]+ seconds']
      contains: Starting workers
      not: [rror, ailed, etrics, ealth]
let:
  who: failed.program.otherwise(pod.workload).otherwise("A program")
  server: 'failed.peer != "" && failed.target != "" ? failed.peer + " at " + failed.target : (failed.peer + failed.target).otherwise("a server")'
  is_refused: failed.class == "refused"
  is_dropped: failed.reason.matches("(?i)time|route|unreach|deadline")
  is_socket: failed.target.startsWith("/")
  is_local: failed.target.matches("^(localhost|127\\.|0\\.0\\.0\\.0:|\\[::1\\])")
  # A program has several servers. A success that names none of them may be of any.
  is_other_port: 'connected.port != "" && failed.target.contains(":") && !connected.all.port.exists(port, failed.all.target.exists(t, t.endsWith(":" + port)))'
  is_other_kind: 'connected.kind != "" && failed.peer != "" && !connected.all.kind.exists(kind, failed.all.peer.exists(p, p.lowerAscii().contains(kind.lowerAscii())))'
  # A program that answers requests does without its telemetry collector.
  is_optional: telemetry.count >= failed.count && failed.fatal == "" && served.seen
# A client that says it will try again has failed only when it keeps saying so.
when: >-
  failed.seen && !is_optional &&
  (failed.retry == "" || failed.fatal != "" || failed.count >= 3 || container.failing || pod.status != "")
recovery:
  cleared_by:
    - {success: connected, when: '!is_other_port && !is_other_kind'}
  # The program goes on: it answers requests after one error, or finishes starting after the last.
  # before() and near() also hold when the times are unknown.
  when: >-
    failed.fatal == "" && !container.failing &&
    (failed.count == 1 && before(failed, served) && !near(failed, served, "0s") ||
    pod.status == "" && started.seen && !before(started, failed))
routine: true
family: true
last_resort: true
confidence: low
supersedes: [process.fatal-exit, process.panicked, process.last-error, workload.operation-failed]
explains:
  - workload.crash-loop
  - workload.killed-by-probe
  - workload.not-ready
  - workload.sandbox-not-created
  - workload.mount-failing
  - workload.image-pull-failing
  - volume.claim-pending
  - karpenter.launch-failing
  - load-balancer.reconcile-failing
  - autoscaler.cannot-start
  - gpu.driver-not-loaded
  - systemd.unit-failed
explanation: >-
  {{ failed.operation == "" ? "" : "It fails " + failed.operation + "." }}
  {{ is_socket ? "No server accepts connections on that Unix socket: it is down or not ready, or the path is wrong." :
  is_local && !is_refused && is_dropped ? "The address is localhost, which in a pod is the pod itself. The local server is too busy to accept the connection, or a firewall rule drops it." :
  is_local ? "Nothing listens on that port of localhost, which in a pod is the pod itself: the address was left at its default, or the local server is not running." :
  is_refused ? "Nothing is listening there: the server is down or not ready, its Service has no endpoints, or the configured host or port is wrong." :
  !is_dropped ? "The server is down or unreachable, or the configured host or port is wrong." :
  "The connection times out or has no route: a firewall, security group or NetworkPolicy blocks the traffic, the network is not up, or the address is wrong." }}
unknown:
  - Whether the server is down for everyone, or only this client cannot reach it.
remediation:
  - fix: Set the server's real address in the client's configuration, or start the local server before the client.
    when: is_local && (is_refused || !is_dropped)
  - fix: Reduce the local server's load or give it more CPU, and remove any rule that drops loopback traffic.
    when: is_local && !is_refused && is_dropped
  - fix: Correct the address in the client's configuration if it is wrong. Otherwise bring {{ server }} back.
    when: '!is_dropped && !is_local'
  - fix: Allow traffic from the client to {{ server }}, or correct the address if it is out of date.
    when: is_dropped && !is_local
  - verify: From the client's pod or node, the connection opens.
    command: curl -v -m 5 telnet://{{ failed.target }}
    when: '!is_socket'
references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/]
