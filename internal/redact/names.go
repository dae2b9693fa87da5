package redact

import (
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// A nameEnding is how the name of a secret setting ends, in lower case and
// without separators.
type nameEnding struct {
	text, kind string
	rule       nameRule
}

// A nameRule limits when a name counts.
type nameRule uint8

const (
	always nameRule = iota
	// compound endings must be a word of their own, unlike in "bypass", and not PWD.
	compound
	// inQuery endings count only in a URL's query or a signed header.
	inQuery
	// maybeObjectName endings are also used for the name of an object or a method.
	maybeObjectName
	// ifRandom endings count only with a value that looks generated.
	ifRandom
	// inVariable endings are also the name of a program.
	inVariable
	// inName is for a word such as PASSWORD that is not at the end of the name.
	inName
)

// nameEndings is searched in order, so longer endings come first.
var nameEndings = []nameEnding{
	{"secretaccesskey", kindAWSSecret, always},
	{"sessiontoken", kindAWSSession, always},
	{"securitytoken", kindAWSSession, always},
	{"bootstraptoken", kindBootstrapToken, always},
	{"tokensecret", kindSecret, maybeObjectName},
	{"bearertoken", kindBearer, always},
	{"token", kindToken, always},
	{"tokens", kindToken, ifRandom},
	{"password", kindPassword, always},
	{"passwd", kindPassword, always},
	{"passphrase", kindPassword, always},
	{"requirepass", kindPassword, always},
	{"storepass", kindPassword, always},
	{"keypass", kindPassword, always},
	{"sshpass", kindPassword, inVariable},
	{"passcode", kindPassword, always},
	{"rootpw", kindPassword, always},
	{"bindpw", kindPassword, always},
	{"pass", kindPassword, compound},
	{"pw", kindPassword, compound},
	{"psk", kindSecret, compound},
	{"pwd", kindPassword, compound},
	{"keydata", kindPrivateKey, always},
	{"privatekey", kindPrivateKey, always},
	{"secretkey", kindSecret, always},
	{"secretkeybase", kindSecret, always},
	{"secretstring", kindSecret, always},
	{"accesskey", kindSecret, always},
	{"accountkey", kindSecret, always},
	{"apikey", kindSecret, always},
	{"appkey", kindSecret, always},
	{"licensekey", kindSecret, always},
	{"masterkey", kindSecret, always},
	{"signingkey", kindSecret, always},
	{"encryptionkey", kindSecret, always},
	{"certificatekey", kindSecret, always},
	{"activationcode", kindSecret, always},
	{"activationkey", kindSecret, always},
	{"activationkeys", kindSecret, always},
	{"sharedkey", kindSecret, always},
	{"authkey", kindSecret, always},
	{"secretbinary", kindSecret, always},
	{"key", kindSecret, ifRandom},
	{"clientsecret", kindSecret, always},
	{"secret", kindSecret, maybeObjectName},
	{"credentials", kindSecret, maybeObjectName},
	{"credential", kindSecret, maybeObjectName},
	{"creds", kindSecret, maybeObjectName},
	{"dockerconfigjson", kindRegistryAuth, always},
	{"dockercfg", kindRegistryAuth, always},
	{"authorization", kindBearer, maybeObjectName},
	{"masterauth", kindPassword, always},
	{"cloudauth", kindPassword, always},
	{"rediscliauth", kindPassword, always},
	{"auth", kindRegistryAuth, maybeObjectName},
	{"cookie", kindToken, maybeObjectName},
	{"signature", kindSignature, inQuery},
	{"sig", kindSignature, inQuery},
	{"hmac", kindSignature, inQuery},
}

var endingsByLastLetter = func() (table [32][]*nameEnding) {
	for i, e := range nameEndings {
		last := e.text[len(e.text)-1] & 31
		table[last] = append(table[last], &nameEndings[i])
	}
	return table
}()

// stem is a part of the ending that no separator splits.
func (e nameEnding) stem() string {
	for _, stem := range []string{"token", "secret", "key", "config", "cfg", "auth", "pass"} {
		if strings.Contains(e.text, stem) {
			return stem
		}
	}
	return e.text
}

// harmlessEndings end names that would otherwise count.
var harmlessEndings = []string{
	"clienttoken", "nexttoken", "pagetoken", "continuetoken", "continuationtoken", "idempotencytoken", "sequencetoken",
	"httptokens", "automountserviceaccounttoken", "publickey", "pubkey", "publickeydata", "pullsecret", "askpass", "askpassword", "proxypass",
}

// cutEnding removes ending from name, ignoring case and separators.
func cutEnding(name, ending string) (rest string, ok bool) {
	i := len(name)
	for j := len(ending) - 1; j >= 0; j-- {
		for i > 0 && !alnums[name[i-1]] {
			i--
		}
		if i == 0 || name[i-1]|0x20 != ending[j] {
			return "", false
		}
		i--
	}
	return name[:i], true
}

// secretEnding returns the ending that makes name the name of a secret, or nil.
func secretEnding(name string) *nameEnding {
	name = name[:numberSuffix.skipBack(name, len(name))]
	if !alnums.at(name, len(name)-1) {
		return nil
	}
	for _, e := range endingsByLastLetter[name[len(name)-1]&31] {
		rest, ok := cutEnding(name, e.text)
		if !ok {
			continue
		}
		if e.rule == ifRandom && secretWordInName(name) != nil {
			break
		}
		if e.rule == compound {
			startsWord := !alnums.at(rest, len(rest)-1) || lowers[rest[len(rest)-1]] && uppers[name[len(rest)]]
			if !startsWord || name == "PWD" || name == "PASS" || name == "pwd" {
				return nil
			}
		}
		for _, harmless := range harmlessEndings {
			if _, ok := cutEnding(name, harmless); ok {
				return nil
			}
		}
		return e
	}
	return secretWordInName(name)
}

var numberSuffix = newCharSet(digitList + "_")

// metadataSuffixes end the names of settings that refer to a secret and do not contain it.
var metadataSuffixes = strings.Fields(`FILE PATH DIR NAME NAMESPACE URL URI ENDPOINT ARN ID TTL TIMEOUT EXPIRY EXPIRATION REGION VERSION AUDIENCE`)

var middleWords = []string{"PASSWORD_", "SECRET_", "TOKEN_", "PASSWD_"}

var inMiddle = nameEnding{kind: kindSecret, rule: inName}

// secretWordInName is secretEnding for a name such as DB_PASSWORD_PROD.
func secretWordInName(name string) *nameEnding {
	hasWord := strings.Contains(name, "_") && literal.ContainsAny(name, middleWords)
	if hasWord && !slices.Contains(metadataSuffixes, name[strings.LastIndexByte(name, '_')+1:]) {
		return &inMiddle
	}
	return nil
}
