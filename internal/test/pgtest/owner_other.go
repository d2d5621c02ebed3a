//go:build !linux

package pgtest

import "syscall"

// handOver returns how to run PostgreSQL in a folder: as the present user.
func handOver(string) (*syscall.SysProcAttr, error) { return &syscall.SysProcAttr{}, nil }
