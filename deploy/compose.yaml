# In this folder of the source code, with the address that players reach:
#
#   echo ARCADE_PUBLIC_ADDRESS=play.example.com:2222 > .env
#   docker compose up -d --build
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
    environment:
      # Without it, the ssh lines that players pass on would name the container.
      ARCADE_PUBLIC_ADDRESS: ${ARCADE_PUBLIC_ADDRESS:?set it in deploy/.env to the HOST:PORT that players reach}
      # ARCADE_ALLOW: /etc/arcade/allow
      # ARCADE_ADMINS: /etc/arcade/admins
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

networks:
  default:
    # On a network with IPv4 alone, Docker relays IPv6 players from one address of
    # its own, so they would share its limits and bans. This needs Docker 27.
    enable_ipv6: true

volumes:
  data:
  hostkeys:
