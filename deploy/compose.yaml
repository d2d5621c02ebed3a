# From the repository's root: docker compose -f deploy/compose.yaml up -d --build
name: arcade

services:
  arcade:
    build: ..
    restart: unless-stopped
    ports:
      - "2222:2222"
    volumes:
      - data:/data
      - hostkeys:/hostkeys
      # Mount the folder of key files, not each file: an editor that replaces a
      # file would leave the container with the old one.
      # - /etc/arcade:/etc/arcade:ro
    # environment:
    #   ARCADE_ALLOW: /etc/arcade/allow
    #   ARCADE_ADMINS: /etc/arcade/admins
    read_only: true
    tmpfs:
      - /tmp:mode=1777
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    ulimits:
      nofile: 65536
    logging:
      driver: local # rotates by itself

volumes:
  data:
  hostkeys:
