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

// welcome returns the start-up lines. Those to connect with come last, so that they
// stay in view.
func (n *node) welcome() string {
	found := n.db.Found()
	lines := "Database: " + found.Location + "\n"
	if found.New {
		lines += "This database is new and empty. To use another, give --data or --database.\n"
	}
	lines += describeUpgrade(found)

	path, made := n.server.HostKeyPath()
	lines += "Host key file: " + path + "\n"
	if made {
		lines += "This host key is new. To use another, give its folder with --host-keys.\n"
	}
	return lines + howToBecomeAdmin(n.hostKeysDir, n.Admins) + n.server.Welcome(n.listener.Addr(), string(n.PublicAddress))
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

Under systemd put "sudo" in front, and under Docker "docker exec -i CONTAINER".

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
