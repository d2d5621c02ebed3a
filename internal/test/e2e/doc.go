// Package e2e tests the built program from outside, through real SSH clients.
package e2e
