package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"time"

	"example.com/arcade/internal/store"
)

// copyDays is how long a copy that the arcade makes of its database is kept.
const copyDays = int(store.CopyLife / (24 * time.Hour))

// describeDatabase is for the start-up lines.
func describeDatabase(found store.Found) string {
	lines := "\nDatabase: " + found.Location + "\n"
	if found.New {
		lines += "This database is new and empty, as there was none. To use an earlier one, stop, and name it with --data or --database.\n"
	}
	return lines + describeUpgrade(found)
}

// describeUpgrade returns a line if the database was upgraded.
func describeUpgrade(found store.Found) string {
	switch {
	case !found.Upgraded:
		return ""
	case found.Copy == "":
		return "The database was upgraded, so earlier versions of the arcade cannot open it.\n"
	}
	return fmt.Sprintf("The database was upgraded. A copy from before is kept for %d days in %s\n", copyDays, absolute(found.Copy))
}

// howToBecomeAdmin is for the start-up lines. The key comes on standard input,
// since a service or a container cannot see the host's home folder.
func howToBecomeAdmin(hostKeys, adminsFlag string) string {
	place := "--host-keys " + shellWord(absolute(hostKeys))
	if adminsFlag != "" {
		place = "--admins " + shellWord(absolute(adminsFlag))
	}
	return fmt.Sprintf(`
To become admin while it runs, add your public key (ssh-keygen makes one):

    arcade admin add %s - < ~/.ssh/id_ed25519.pub

Under systemd, put "sudo" in front. Under Docker, put "docker exec -i CONTAINER" there.
`, place)
}

var plainPath = regexp.MustCompile(`^[\w./:\\-]+$`)

func shellWord(path string) string {
	if plainPath.MatchString(path) {
		return path
	}
	return `"` + path + `"`
}

// absolute returns a path as it is best shown.
func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}
