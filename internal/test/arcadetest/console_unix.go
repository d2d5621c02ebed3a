//go:build unix

package arcadetest

import "syscall"

// ownTerminal makes a child's standard input its controlling terminal.
func ownTerminal() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true, Setctty: true} }
