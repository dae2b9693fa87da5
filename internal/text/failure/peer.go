package failure

import (
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// APIServer is the Peer of an error that a call to the Kubernetes API returned.
const APIServer = "the Kubernetes API server"

// peers are the servers that an error gives away by its words or by the port.
var peers = []struct {
	name, port, image string
	words             []string
}{
	{"the instance metadata service (IMDS)", "", "", []string{"169.254.169.254", "fd00:ec2::254", "metadata.google.internal"}},
	{"etcd", "2379", "", []string{"etcdserver: "}},
	{APIServer, "6443", "", []string{
		"/api/v1/namespaces", "/api/v1/nodes", "/apis/", "kubernetes.default", "in the time allotted", "the server is currently unable", ".96.0.1:443",
	}},
	{"the image registry", "", "", []string{"/manifests/", "/blobs/"}},
	{"the kubelet", "10250", "", nil},
	{"the MySQL database", "3306", "mysql", []string{"mysql", "MySQL", "Access denied for user", "Communications link failure", "Unknown database", "Too many connections"}},
	{"the PostgreSQL database", "5432", "postgres", []string{"postgres", "psycopg", "PSQLException", "pq: ", "pg_hba", "password authentication failed"}},
	{"Redis", "6379", "redis", []string{"redis", "Redis", "WRONGPASS", "NOAUTH"}},
	{"MongoDB", "27017", "mongo", []string{"mongo", "Mongo"}},
	{"Kafka", "9092", "kafka", []string{"kafka", "Kafka"}},
	{"RabbitMQ", "5672", "rabbitmq", []string{"amqp", "AMQP", "ACCESS_REFUSED"}},
	{"Elasticsearch", "9200", "elasticsearch", nil},
	{"ZooKeeper", "2181", "zookeeper", nil},
	{"Vault", "8200", "vault", nil},
}

func peerOf(message, target string) string {
	_, port := SplitAddress(target)
	for _, peer := range peers {
		if port != "" && port == peer.port {
			return peer.name
		}
	}
	var sketch literal.Sketch
	sketch.Reset(message)
	holds := func(word string) bool { return sketch.Index(word) >= 0 }
	for _, peer := range peers {
		if slices.ContainsFunc(peer.words, holds) {
			return peer.name
		}
	}
	return ""
}

// ImageOf returns a word in the name of the image that a Peer usually runs from, or "".
func ImageOf(name string) string {
	for _, peer := range peers {
		if peer.name == name {
			return peer.image
		}
	}
	return ""
}
