package failure

import (
	"slices"
	"strings"
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/text/prefilter"
)

// A Class is a way to fail, whatever the language or protocol that reports it.
type Class string

// The classes that the code tells apart. The table below has all of them.
const (
	nameNotResolved Class = "name-not-resolved"
	resolverFailed  Class = "resolver-failed"
	refused         Class = "refused"
	unreachable     Class = "unreachable"
	timedOut        Class = "timed-out"
	unavailable     Class = "unavailable"
	permission      Class = "permission-denied"
	readOnly        Class = "read-only"
	fileMissing     Class = "file-missing"
	diskFull        Class = "disk-full"
	notFound        Class = "not-found"
	codeMissing     Class = "code-missing"
	badSetting      Class = "bad-configuration"
)

// wordings gives the phrases of each class, separated by "|". A phrase also counts with a
// capital first letter. The vague ones count only in an error that has no other.
var wordings = []struct {
	class          Class
	phrases, vague string
}{
	{nameNotResolved, "no such host|UnknownHostException|ENOTFOUND|Name or service not known|Name does not resolve|could not resolve host|" +
		"could not translate host name|Unknown MySQL server host|host not found in upstream|No address associated with hostname|" +
		"No resolvable bootstrap urls|UnresolvedAddressException", ""},
	{resolverFailed, "server misbehaving|Temporary failure in name resolution|EAI_AGAIN|DnsNameResolverTimeoutException|via UDP timed out", ""},
	{refused, "connection refused|ECONNREFUSED|refused. Check that the hostname and port", ""},
	{unreachable, "no route to host|network is unreachable|host is unreachable|EHOSTUNREACH|ENETUNREACH|connect timed out|connection timed out|" +
		"connect ETIMEDOUT|ConnectTimeout|while waiting for connection",
		"Communications link failure|The connection attempt failed|ms while waiting to connect|UnableToConnect on|" +
			"failed to connect to|could not connect to|unable to connect to|cannot connect to|Can't connect to|Couldn't connect to|failed to dial"},
	{timedOut, "i/o timeout|TLS handshake timeout|Client.Timeout exceeded|response in the time allotted|read timed out|request timed out|" +
		"Gateway Timeout|Gateway Time-out|request did not complete within", "deadline exceeded|DeadlineExceeded|DEADLINE_EXCEEDED|timed out|TimeoutError|TimeoutException"},
	{unavailable, "Service Unavailable|Service Temporarily Unavailable|Exception$ServiceUnavailable|no endpoints available for service|" +
		"Load balancer does not have available server|Load balancer does not contain an instance|Bad Gateway|Internal Server Error|no healthy upstream|currently unable to handle the request|" +
		"database system is starting up|database system is shutting down|StatusCode: 50|status code: 50|status code 50", "code = Unavailable|UNAVAILABLE: "},
	{"certificate", "x509: certificate|x509: cannot validate|PKIX path|certificate verify failed|unable to verify the first certificate|" +
		"unable to get local issuer certificate|self signed certificate|self-signed certificate|certificate has expired|No subject alternative", ""},
	{"not-authenticated", "Access denied for user|authentication failed|authentication required|no basic auth credentials|invalid credentials|" +
		"bad credentials|invalid username or password|incorrect username or password|WRONGPASS|ACCESS_REFUSED|Login failed for user|invalid_client|" +
		"invalid_grant|401 Unauthorized|code = Unauthenticated|UNAUTHENTICATED: |StatusCode: 401|status code: 401|status code 401|StatusCode=401|Error 401|" +
		"SaslAuthenticationException|InvalidClientTokenId|ExpiredToken|InvalidAccessKeyId|SignatureDoesNotMatch|no password supplied", "unauthorized"},
	{"forbidden", "403 Forbidden|code = PermissionDenied|PERMISSION_DENIED|StatusCode: 403|status code: 403|status code 403|StatusCode=403|Error 403|Code: 403|" +
		"AccessDenied|AuthorizationFailed|UnauthorizedOperation|command denied to user|permission denied for |no pg_hba.conf entry|" +
		"is not allowed to connect to this|AuthorizationException", "forbidden|not authorized|access denied"},
	{"throttled", "Too Many Requests|TooManyRequests|toomanyrequests|rate limit exceeded|Rate exceeded|RequestLimitExceeded|ThrottlingException|" +
		"StatusCode: 429|status code: 429|status code 429|Error 429|rateLimited", ""},
	{permission, "permission denied|operation not permitted|AccessDeniedException: /|UnauthorizedAccessException", ""},
	{readOnly, "read-only file system|on a read-only directory", ""},
	{fileMissing, "no such file or directory|NoSuchFileException|FileNotFoundException", ""},
	{"binary-missing", "executable file not found|command not found", ""},
	{"in-use", "address already in use|address in use|EADDRINUSE|was already in use", "resource busy|is already in use|already exists|file exists|exists and cannot be imported"},
	{diskFull, "no space left on device|disk quota exceeded", "insufficient free space"},
	{"out-of-memory", "OutOfMemoryError|OutOfMemoryException|heap out of memory|cannot allocate memory|runtime: out of memory|CUDA out of memory|" +
		"insufficient memory for the Java", ""},
	{"exhausted", "too many open files|too many connections|too many clients already|remaining connection slots are reserved|max number of clients reached|" +
		"Connection is not available, request|QueuePool limit of size|code = ResourceExhausted|RESOURCE_EXHAUSTED|quota exceeded|exceeding quota|QuotaExceeded|LimitExceeded|" +
		"message larger than max|unable to create native thread|unable to create new native thread", ""},
	{codeMissing, "ClassNotFoundException|NoClassDefFoundError|NoSuchMethodError|UnsupportedClassVersionError|No module named|cannot import name|" +
		"Cannot find module|Could not find or load main class|Unable to access jarfile", ""},
	{notFound, "Unknown database|Unknown column|NoSuchBucket|no matches for kind|could not find the requested resource|404 Not Found",
		"not found|NotFound|NOT_FOUND|does not exist|doesn't exist|no such device|could not find|cannot find|unable to find|no networks found|no net configurations found"},
	{"corrupted", "checksum mismatch|database disk image is malformed|CorruptIndexException|Bad file format reading|invalid magic|" +
		"could not locate a valid checkpoint", "is corrupt|corrupted|corruption"},
	{"unsupported", "operation not supported|protocol not supported|function not implemented|not supported by protocol|code = Unimplemented|UNIMPLEMENTED: ",
		"invalid argument|not supported|unsupported"},
	{badSetting, "Could not resolve placeholder|Failed to bind properties|Failed to configure a DataSource|ImproperlyConfigured|invalid configuration|" +
		"invalid config|unknown directive|missing required|required environment variable|unbound variable|unsupported protocol scheme|missing port in address|" +
		"too many colons in address|unknown field|cannot unmarshal|strconv.Parse|strconv.Atoi|NumberFormatException",
		"must be set|must be defined|need to define|must be specified|must be provided|must specify|is required|is not set|not specified|cannot be empty|must not be empty|invalid value"},
}

// Classes returns the name of every class.
func Classes() []string {
	names := make([]string, len(wordings))
	for i, w := range wordings {
		names[i] = string(w.class)
	}
	return names
}

type phrase struct {
	text    string
	class   Class
	isVague bool
}

var phrases = sync.OnceValue(func() (all []phrase) {
	for _, w := range wordings {
		for i, list := range []string{w.phrases, w.vague} {
			for text := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == '|' }) {
				all = append(all, phrase{text, w.class, i == 1})
				if capital := strings.ToUpper(text[:1]) + text[1:]; capital != text {
					all = append(all, phrase{capital, w.class, i == 1})
				}
			}
		}
	}
	return all
})

var phraseFilter = sync.OnceValue(func() *prefilter.Filter {
	var texts []string
	for _, p := range phrases() {
		texts = append(texts, p.text)
	}
	return prefilter.New(texts)
})

// Phrases returns strings of which every error of the given classes holds one.
func Phrases(classes []Class) []string {
	var texts []string
	for _, p := range phrases() {
		canTurn := p.class == timedOut && slices.Contains(classes, unreachable) ||
			(isOfConnecting(p.class) || p.class == nameNotResolved) && slices.Contains(classes, resolverFailed)
		if canTurn || slices.Contains(classes, p.class) {
			texts = append(texts, p.text)
		}
	}
	return texts
}

func isOfConnecting(class Class) bool {
	return class == timedOut || class == refused || class == unreachable
}

// innermostPhrase returns the phrase that ends last, since a chain of errors ends in its cause.
func innermostPhrase(message string) phrase {
	var best phrase
	bestEnd := -1
	for _, position := range phraseFilter().FindInString(nil, message) {
		p := phrases()[position]
		at := strings.LastIndex(message, p.text)
		if at < 0 || p.isVague && bestEnd >= 0 && !best.isVague {
			continue
		}
		end := at + len(p.text)
		if end > bestEnd || end == bestEnd && len(p.text) > len(best.text) || best.isVague && !p.isVague {
			best, bestEnd = p, end
		}
	}
	return best
}

// refine corrects the class of a phrase that means something else in this message.
func refine(class Class, message string) Class {
	switch {
	case isOfConnecting(class) && strings.Contains(message, ": lookup "):
		return resolverFailed
	case class == nameNotResolved && strings.HasSuffix(message, ": Try again"):
		// This is musl's text for EAI_AGAIN.
		return resolverFailed
	case class == timedOut && strings.Contains(message, "dial tcp"):
		return unreachable
	case class == timedOut && strings.Contains(message, "Connection is not available"):
		// A connection pool reports that it is used up as a timeout.
		return "exhausted"
	}
	return class
}
