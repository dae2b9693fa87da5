format: 1
cases:
  - name: a Go client is refused by its database
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      {"level":"error","ts":"2025-03-04T10:02:03Z","msg":"failed to open the ledger","error":"dial tcp 10.100.4.7:5432: connect: connection refused"}
    expect: root_cause
    says: ["PostgreSQL database at 10.100.4.7:5432", "fails to open the ledger"]
  - name: a Java client times out
    origin: https://github.com/mysql/mysql-connector-j
    input: |
      2025-03-04 10:02:03.120 ERROR 1 --- [main] o.s.boot.SpringApplication : Application run failed
      com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure
      	at com.mysql.cj.jdbc.ConnectionImpl.createNewIO(ConnectionImpl.java:828)
      Caused by: java.net.SocketTimeoutException: connect timed out
      	at java.base/java.net.Socket.connect(Socket.java:609)
    expect: root_cause
    says: ["MySQL database", "unreachable"]
  - name: it does without the server
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      {"level":"error","ts":"2025-03-04T10:02:03Z","msg":"cache is down, falling back to disk","error":"dial tcp 10.100.4.7:6379: connect: connection refused"}
    expect: silent
  - name: a warning
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      {"level":"warn","ts":"2025-03-04T10:02:03Z","msg":"failed to open the ledger","error":"dial tcp 10.100.4.7:5432: connect: connection refused"}
    expect: silent
  - name: one attempt that is retried
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      {"level":"error","ts":"2025-03-04T10:02:03Z","msg":"failed to open the ledger, will retry","error":"dial tcp 10.100.4.7:5432: connect: connection refused"}
    expect: silent
  - name: every retry fails
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      {"level":"error","ts":"2025-03-04T10:02:03Z","msg":"failed to open the ledger, will retry","error":"dial tcp 10.100.4.7:5432: connect: connection refused"}
      {"level":"error","ts":"2025-03-04T10:02:23Z","msg":"failed to open the ledger, will retry","error":"dial tcp 10.100.4.7:5432: connect: connection refused"}
      {"level":"error","ts":"2025-03-04T10:02:43Z","msg":"failed to open the ledger, will retry","error":"dial tcp 10.100.4.7:5432: connect: connection refused"}
    expect: root_cause
  - name: it connects afterwards
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      {"level":"error","ts":"2025-03-04T10:02:03Z","msg":"failed to open the ledger","error":"dial tcp 10.100.4.7:5432: connect: connection refused"}
      {"level":"info","ts":"2025-03-04T10:02:08Z","msg":"connected to the database"}
    expect: recovered
  - name: it answers requests after one error
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      2025-03-04T10:02:04Z ERROR dial tcp 10.100.4.7:6379: connect: connection refused
      2025-03-04T10:02:05Z INFO request method=GET path=/orders status=200
      2025-03-04T10:02:09Z INFO request method=GET path=/orders status=200
    expect: recovered
  - name: it answered requests only before the error
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      2025-03-04T10:02:01Z INFO request method=GET path=/orders status=200
      2025-03-04T10:02:04Z ERROR dial tcp 10.100.4.7:6379: connect: connection refused
      2025-03-04T10:02:09Z INFO request method=GET path=/healthz status=200
    expect: root_cause
  - name: the order of untimed lines is not taken for a recovery
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      INFO request method=GET path=/orders status=200
      ERROR dial tcp 10.100.4.7:6379: connect: connection refused
    expect: root_cause
  - name: it waits for the server and then starts
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      2025/03/04 10:02:01 Waiting for the database: dial tcp 10.100.4.7:5432: connect: connection refused
      2025/03/04 10:02:04 Waiting for the database: dial tcp 10.100.4.7:5432: connect: connection refused
      2025/03/04 10:02:09 Listening on :8080
    expect: recovered
  - name: the errors go on after it has started
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      2025/03/04 10:02:01 Waiting for the database: dial tcp 10.100.4.7:5432: connect: connection refused
      2025/03/04 10:02:02 Listening on :8080
      2025/03/04 10:02:04 Waiting for the database: dial tcp 10.100.4.7:5432: connect: connection refused
    expect: root_cause
  - name: it serves requests without its telemetry collector
    origin: https://github.com/open-telemetry/opentelemetry-collector-contrib/issues/26462
    input: |
      2025/03/04 10:02:01 traces export: context deadline exceeded: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp 10.100.4.7:4317: connect: connection refused"
      2025/03/04 10:02:09 request method=GET path=/orders status=200
      2025/03/04 10:03:01 traces export: context deadline exceeded: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp 10.100.4.7:4317: connect: connection refused"
      2025/03/04 10:03:09 request method=GET path=/orders status=200
      2025/03/04 10:04:01 traces export: context deadline exceeded: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp 10.100.4.7:4317: connect: connection refused"
      2025/03/04 10:04:09 request method=GET path=/orders status=200
    expect: silent
  - name: its database refuses it as well as the collector
    origin: https://github.com/open-telemetry/opentelemetry-collector-contrib/issues/26462
    input: |
      2025/03/04 10:01:58 ERROR dial tcp 10.100.4.9:5432: connect: connection refused
      2025/03/04 10:02:01 traces export: context deadline exceeded: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp 10.100.4.7:4317: connect: connection refused"
      2025/03/04 10:02:09 request method=GET path=/orders status=200
      2025/03/04 10:03:01 traces export: context deadline exceeded: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp 10.100.4.7:4317: connect: connection refused"
      2025/03/04 10:03:09 request method=GET path=/orders status=200
      2025/03/04 10:04:01 traces export: context deadline exceeded: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp 10.100.4.7:4317: connect: connection refused"
      2025/03/04 10:04:09 request method=GET path=/orders status=200
    expect: root_cause
  - name: the unspecified address is the local host
    origin: https://pkg.go.dev/net#Dial
    input: |
      2025/03/04 10:13:10 FATAL failed to connect to database: dial tcp 0.0.0.0:5432: connect: connection refused
    expect: root_cause
    says: ["port of localhost"]
  - name: a connection to localhost times out
    origin: https://github.com/golang/go/blob/master/src/net/net.go
    input: |
      2025/03/04 10:13:10 FATAL failed to connect to database: dial tcp 127.0.0.1:5432: i/o timeout
    expect: root_cause
    says: ["too busy"]
  - name: it says that it has no connection
    origin: composed from Go's net package
    input: |
      2025-03-04T10:13:10Z ERROR failed to load orders: dial tcp 10.0.3.4:5432: connect: connection refused
      2025-03-04T10:13:13Z WARN No connection established
    expect: root_cause
  - name: it says that it is no longer connected
    origin: composed from Go's net package
    input: |
      2025-03-04T10:13:10Z ERROR failed to load orders: dial tcp 10.0.3.4:5432: connect: connection refused
      2025-03-04T10:13:13Z WARN no longer connected to the database
    expect: root_cause
  - name: a Unix socket refuses
    origin: composed from Go's net package
    input: |
      FATAL: failed to start: dial unix /var/run/app.sock: connect: connection refused
    expect: root_cause
    says: [Unix socket]
  - name: it connects to a server on another port
    origin: composed from Go's net package
    input: |
      2025-03-04T10:13:10Z ERROR failed to load orders: dial tcp 10.0.3.4:5432: connect: connection refused
      2025-03-04T10:13:13Z INFO connected to cache:6379
    expect: root_cause
  - name: it connects to another kind of server
    origin: composed from Go's net package
    input: |
      2025-03-04T10:13:10Z ERROR failed to load orders: dial tcp 10.0.3.4:5432: connect: connection refused
      2025-03-04T10:13:13Z INFO Connected to Redis
    expect: root_cause
  - name: it connects to the same server by its name
    origin: composed from Go's net package
    input: |
      2025-03-04T10:13:10Z ERROR failed to load orders: dial tcp 10.0.3.4:5432: connect: connection refused
      2025-03-04T10:13:13Z INFO connected to postgres:5432
    expect: recovered
