// Package faulttest holds only tests. They run the real program, on SQLite and as
// several nodes on PostgreSQL, break things around it while real SSH clients play,
// and check that what was shown is what was stored.
package faulttest
