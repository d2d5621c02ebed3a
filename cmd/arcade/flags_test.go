package main

import (
	"testing"

	"example.com/arcade/internal/test/expect"
)

func TestPublicAddresses(t *testing.T) {
	for given, want := range map[string]publicAddress{
		"": "", "play.example.com": "play.example.com", "Arcade_1:2222\r": "Arcade_1:2222", "192.0.2.1:22": "192.0.2.1:22",
		"2001:db8::1": "2001:db8::1", "[2001:db8::1]": "2001:db8::1", "[2001:db8::1]:2222": "[2001:db8::1]:2222",
	} {
		var got publicAddress
		expect.NoError(t, got.UnmarshalText([]byte(given)))
		expect.Equal(t, got, want)
	}
	for _, given := range []string{"http://a/b", "a/b", "a b", ":2222", "a:", "a:0", "a:65536", "a:ssh", "-oProxy", "me@a", "a;b", "fe80::1%$(x)"} {
		expect.Error(t, new(publicAddress).UnmarshalText([]byte(given)), "HOST or HOST:PORT")
	}
}
