package notes

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/fastregexp"
)

// An Address is a host name that a variable holds, which may be a Service's.
type Address struct {
	Variable, Host string
	// Port is 0 when the value has none.
	Port  int
	Quote record.Quote
}

// A ConfigMap is the digest of a ConfigMap that holds addresses.
type ConfigMap struct {
	Header
	Addresses []Address
}

var (
	// addressValue has the scheme, the host and the port. A user and a path are passed over.
	addressValue = regexp.MustCompile(`^(?:([a-z][a-z0-9+:]*):///?/?(?:[^@/\s]*@)?)?([a-z][a-z0-9.-]*)(?::(\d{2,5}))?(?:[/?;,]\S*)?$`)
	// addressVariable is the last word of a name that tells host:port from image:tag, and a host from any other word.
	addressVariable = fastregexp.MustCompile(`(?i)^(host(name)?s?|addr(ess(es)?|s)?|ur[il]s?|endpoints?|servers?|brokers?|service|upstream|backend)$`)
	hostVariable    = regexp.MustCompile(`(?i)[_.-](host|addr(ess|s)?)$`)
	// otherSchemes name a bucket or a file where a URL has its host.
	otherSchemes = []string{"s3", "s3a", "gs", "file", "unix", "sqlite", "oci", "docker"}
)

// addressIn reads a variable's value. valueOf gives other variables, as the port of
// DB_HOST is usually in DB_PORT.
func addressIn(name, value string, valueOf func(string) string) (Address, bool) {
	const longest = 512
	if len(value) > longest || !strings.Contains(value, "://") && !addressVariable.MatchString(name[strings.LastIndexAny(name, "_.-")+1:]) {
		return Address{}, false
	}
	m := addressValue.FindStringSubmatch(value)
	if m == nil || m[2] == "localhost" || slices.Contains(otherSchemes, m[1]) {
		return Address{}, false
	}
	scheme, host, port := m[1], m[2], m[3]
	if scheme == "" && port == "" {
		if !hostVariable.MatchString(name) {
			return Address{}, false
		}
		port = valueOf(hostVariable.ReplaceAllString(name, "_PORT"))
	}
	number, _ := strconv.Atoi(port)
	return Address{Variable: name, Host: strings.TrimSuffix(host, "."), Port: number}, true
}

func readEnvAddresses(object *record.Object, container field, path []string) []Address {
	var addresses []Address
	env := container.at("env")
	valueOf := func(name string) string { return env.find("name", name).at("value").text() }
	for i, variable := range env.list() {
		if address, ok := addressIn(variable.at("name").text(), variable.at("value").text(), valueOf); ok {
			address.Quote = locate(object, path, "env", strconv.Itoa(i), "value")
			addresses = append(addresses, address)
		}
	}
	return addresses
}

func readConfigAddresses(object *record.Object) []Address {
	var addresses []Address
	data := field{object.Fields}.at("data").texts()
	valueOf := func(name string) string { return strings.TrimSpace(data[name]) }
	for _, key := range slices.Sorted(maps.Keys(data)) {
		if address, ok := addressIn(key, valueOf(key), valueOf); ok {
			address.Quote = object.Locate("data", key)
			addresses = append(addresses, address)
		}
	}
	return addresses
}
