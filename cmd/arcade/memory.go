package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuneCollector allows half of Go's usual garbage, unless GOGC is set. Sessions
// hold much and allocate little, so that saves a quarter of the memory cheaply.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}

// releaseMemory gives back what a crowd has left behind, which a quiet server
// would otherwise keep for minutes.
func releaseMemory() {
	runtime.GC() // pooled frames outlive one collection
	debug.FreeOSMemory()
}
