package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// A collector fits garbage collection to the crowd.
type collector struct {
	percent int
	peak    int // connections, since memory was last given back
}

// fit is called with the number of connections every few seconds.
func (c *collector) fit(connections int) {
	if percent := garbagePercent(connections); percent != c.percent && os.Getenv("GOGC") == "" {
		c.percent = percent
		debug.SetGCPercent(percent)
	}
	// A quiet server would keep what a crowd has left behind for minutes.
	if c.peak = max(c.peak, connections); 2*connections < c.peak {
		c.peak = connections
		runtime.GC() // pooled frames outlive one collection
		debug.FreeOSMemory()
	}
}

// garbagePercent is GOGC for a crowd. Every session that wakes during a
// collection has to help with it. Up to 200 nobody notices, so memory is kept
// tight. Beyond that moves are held up, so collections are made rare.
func garbagePercent(connections int) int { return min(50+max(connections-200, 0), 300) }
