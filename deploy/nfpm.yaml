# Read by deploy/release, which sets the variables.
name: arcade
version: ${VERSION}
version_schema: none
arch: ${ARCH}
section: games
maintainer: Arcade <arcade@example.com>
description: |
  Minesweeper and Mastermind over SSH
  A server that anyone with an SSH client can play on, alone or together.
depends:
  - passwd
contents:
  - src: ${STAGE}/arcade
    dst: /usr/bin/arcade
    expand: true
    file_info: {mode: 0755}
  - src: deploy/arcade.service
    dst: /usr/lib/systemd/system/arcade.service
    file_info: {mode: 0644}
  - src: deploy/arcade.env
    dst: /etc/arcade/arcade.env
    type: config|noreplace
    file_info: {mode: 0600} # it may come to hold a database's password
  - src: ${STAGE}/NOTICES.txt
    dst: /usr/share/doc/arcade/copyright
    expand: true
    file_info: {mode: 0644}
  - src: README.md
    dst: /usr/share/doc/arcade/README.md
    file_info: {mode: 0644}
  - src: CHANGELOG.md
    dst: /usr/share/doc/arcade/CHANGELOG.md
    file_info: {mode: 0644}
  - src: ${STAGE}/deploy/*
    dst: /usr/share/doc/arcade/deploy/
    expand: true
    file_info: {mode: 0644}
  - src: docs
    dst: /usr/share/doc/arcade/docs
    type: tree
scripts:
  postinstall: deploy/deb/postinst
  preremove: deploy/deb/prerm
  postremove: deploy/deb/postrm
