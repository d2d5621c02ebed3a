package access

import (
	"fmt"
	"maps"
	"net/netip"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/arcadetest"
)

func utf16(t *testing.T, order unicode.Endianness, bom unicode.BOMPolicy, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, bom).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	one, two := arcadetest.NewKey(t), arcadetest.NewKey(t)
	a, b := one.Line()+" zoë@laptop", two.Line()
	want := slices.Sorted(slices.Values([]client.Fingerprint{one.Fingerprint(), two.Fingerprint()}))
	for name, file := range map[string]string{
		"clean":                    a + "\n" + b + "\n",
		"no final newline":         a + "\n" + b,
		"CRLF":                     a + "\r\n" + b + "\r\n",
		"CR":                       a + "\r" + b + "\r",
		"BOM":                      "\ufeff" + a + "\n" + b,
		"two with BOMs, joined":    "\ufeff" + a + "\n\ufeff" + b,
		"UTF-16":                   utf16(t, unicode.LittleEndian, unicode.UseBOM, a+"\r\n"+b+"\r\n"),
		"UTF-16, big end first":    utf16(t, unicode.BigEndian, unicode.UseBOM, a+"\r\n"+b+"\r\n"),
		"UTF-16 with no BOM":       utf16(t, unicode.LittleEndian, unicode.IgnoreBOM, a+"\r\n"+b+"\r\n"),
		"UTF-16 added to UTF-8":    a + "\n" + utf16(t, unicode.LittleEndian, unicode.IgnoreBOM, b+"\r\n"),
		"UTF-16 file cat to UTF-8": a + "\n" + utf16(t, unicode.LittleEndian, unicode.UseBOM, b+"\r\n"),
		"Windows-1252":             one.Line() + " zo\xeb\n" + b,
		"comments and spaces":      "# staff\n\n  " + a + "  \n\t# old\n\t" + strings.Replace(b, " ", " \t ", 1),
		"no-break spaces":          strings.ReplaceAll(a+"\n"+b, " ", "\u00a0"),
	} {
		keys, problems := parseKeys([]byte(file))
		if got := slices.Sorted(maps.Keys(keys)); !slices.Equal(got, want) || problems != nil {
			t.Errorf("%s: got %v with %v", name, got, problems)
		}
	}
}

func TestBadLinesAreNamedAndSkipped(t *testing.T) {
	good, bad := arcadetest.NewKey(t), arcadetest.NewKey(t)
	private, err := os.ReadFile(bad.PrivateFile(t))
	if err != nil {
		t.Fatal(err)
	}
	_, blob, _ := strings.Cut(bad.Line(), " ")
	for text, want := range map[string]string{
		"hello":                              "not a public key",
		bad.Line()[:40]:                      "not a public key",
		blob:                                 "not a public key",
		string(private):                      "a private key",
		"-----BEGIN RSA PRIVATE KEY-----":    "a private key",
		bad.Line() + " ann@pc" + good.Line(): "two keys on one line",

		"PuTTY-User-Key-File-3: ssh-ed25519\nPublic-Lines: 1\n" + blob + "\nPrivate-MAC: 00":           "PuTTY private key",
		"---- BEGIN SSH2 PUBLIC KEY ----\nComment: \"x\"\n" + blob + "\n---- END SSH2 PUBLIC KEY ----": "PuTTY's format",

		`command="true" ` + bad.Line():                  `"command" is not supported`,
		`cert-authority ` + bad.Line():                  `"cert-authority" is not supported`,
		`verify-required ` + bad.Line():                 `"verify-required" is not supported`,
		`restrict ` + bad.Line():                        "forbidding a terminal",
		`pty,no-pty ` + bad.Line():                      "forbidding a terminal",
		`from="*.example.com" ` + bad.Line():            "host names",
		`from="10.0.0.0/33" ` + bad.Line():              "not an address",
		`from="*,!10.0.0.256" ` + bad.Line():            "not an address",
		`from="10.0.0.5/8" ` + bad.Line():               "10.0.0.5 or 10.0.0.0/8",
		`from="*,!fd00::1/64" ` + bad.Line():            "fd00::1 or fd00::/64",
		`from="" ` + bad.Line():                         "not an address",
		`from="10.0.0.1",from="10.0.0.2" ` + bad.Line(): "twice",
		`expiry-time="2030-01-01" ` + bad.Line():        "YYYYMMDD",
		`expiry-time="00010101Z" ` + bad.Line():         "YYYYMMDD",
	} {
		keys, problems := parseKeys([]byte("# staff\n\n" + text + "\n" + good.Line()))
		if len(keys) != 1 || keys[good.Fingerprint()] == nil {
			t.Errorf("%q: admits %v", text, keys)
		}
		got := fmt.Sprint(problems)
		if len(problems) != 1 || !strings.HasPrefix(got, "[line 3: ") || !strings.Contains(got, want) || strings.Contains(got, blob) {
			t.Errorf("%q: got %s, want %q on line 3", text, got, want)
		}
	}
}

func TestOptionsAreEnforced(t *testing.T) {
	key := arcadetest.NewKey(t)
	now := time.Date(2030, 6, 15, 12, 0, 0, 0, time.UTC)
	for _, test := range []struct {
		options, addr string
		want          bool
	}{
		{`restrict,pty,no-port-forwarding,permitopen="h:1"`, "10.0.0.1", true},
		{`from="10.0.0.1"`, "10.0.0.1", true},
		{`FROM="10.0.0.1"`, "10.0.0.2", false},
		{`from="192.0.2.0/24, 10.0.0.0/8"`, "10.9.9.9", true},
		{`from="10.0.0.0/8"`, "11.0.0.1", false},
		{`from="10.0.*"`, "10.0.3.4", true},
		{`from="10.0.0.?"`, "10.0.0.10", false},
		{`from="10.0.0.0/8,!10.0.0.5"`, "10.0.0.5", false},
		{`from="!10.0.0.5,*"`, "10.0.0.5", false},
		{`from="!10.0.0.5"`, "10.0.0.6", false},
		{`from="2001:DB8::/32"`, "2001:db8::1", true},
		{`from="FD00:*"`, "fd00::1", true},
		{`from="fe80::/10"`, "fe80::1%eth0", true},
		{`from="0.0.0.0/0"`, "2001:db8::1", false},
		{`expiry-time="20300617"`, "10.0.0.1", true},
		{`expiry-time="20300614"`, "10.0.0.1", false},
		{`expiry-time="203006151201Z"`, "10.0.0.1", true},
		{`expiry-time="20300615120000Z"`, "10.0.0.1", false},
		{`expiry-time="20200101",expiry-time="20400101"`, "10.0.0.1", false},
	} {
		keys, problems := parseKeys([]byte(test.options + " " + key.Line()))
		if problems != nil {
			t.Errorf("%s: %v", test.options, problems)
		} else if got := keys[key.Fingerprint()][0].permits(netip.MustParseAddr(test.addr), now); got != test.want {
			t.Errorf("%s from %s: got %t", test.options, test.addr, got)
		}
	}
}

func FuzzParseKeys(f *testing.F) {
	line := arcadetest.NewKey(f).Line()
	f.Add([]byte(line + " ann\r\n# x\n"))
	f.Add([]byte(`from="10.*,!::1/64",expiry-time="20300101Z" ` + line))
	f.Add([]byte("\xff\xfe-\x00-\x00"))
	f.Add([]byte("-----BEGIN OPENSSH PRIVATE KEY-----\nAAAA\n-----END OPENSSH PRIVATE KEY-----\n" + line))
	f.Fuzz(func(t *testing.T, file []byte) {
		keys, problems := parseKeys(file)
		if lines := len(splitLines(file)); len(keys)+len(problems) > lines {
			t.Errorf("%d keys and %d problems in %d lines", len(keys), len(problems), lines)
		}
		for _, problem := range problems {
			if strings.ContainsAny(problem.Error(), "\x1b\r\n") {
				t.Errorf("a message holds a control character: %q", problem)
			}
		}
	})
}
