package store

// What the database's work costs the address that asked for it, in the unit of
// [client.Charge]. Counting it here gives every command's reads and writes an owner.
const (
	queryCost = 2000
	rowCost   = 100
	// countCost is for a row that is only counted, as for a place on a leaderboard.
	countCost = 4
	writeCost = 4000
)
