package arcadetest

import "syscall"

func ownTerminal() *syscall.SysProcAttr { return nil }
