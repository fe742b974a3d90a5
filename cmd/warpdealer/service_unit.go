package main

import (
	"fmt"
	"strings"
)

// unitFormat stands in for the library's unit, which has no hardening and
// cannot name a folder with a space in it.
const unitFormat = `[Unit]
Description=warpdealer Discord bot
Wants=network-online.target
After=network-online.target
RequiresMountsFor=%[1]s

[Service]
User=%[2]s
WorkingDirectory=%[3]s
ExecStart=%[4]s run
Restart=on-failure
RestartSec=30
TimeoutStopSec=15
UMask=0077
ProtectSystem=strict
ProtectHome=read-only
ReadWritePaths=%[5]s
CapabilityBoundingSet=
NoNewPrivileges=yes
LockPersonality=yes
MemoryDenyWriteExecute=yes
PrivateDevices=yes
PrivateTmp=yes
ProtectClock=yes
ProtectControlGroups=yes
ProtectHostname=yes
ProtectKernelLogs=yes
ProtectKernelModules=yes
ProtectKernelTunables=yes
ProtectProc=invisible
RestrictAddressFamilies=AF_INET AF_INET6 AF_UNIX
RestrictNamespaces=yes
RestrictRealtime=yes
RestrictSUIDSGID=yes
SystemCallArchitectures=native
SystemCallFilter=@system-service

[Install]
WantedBy=multi-user.target
`

// unit is the systemd unit. It holds no setting: the bot reads .env itself.
func (i installation) unit() string {
	literal := func(path string) string { return strings.ReplaceAll(path, "%", "%%") }
	quoted := func(path string) string { return `"` + literal(path) + `"` }
	var writable []string
	for _, folder := range i.writable {
		writable = append(writable, quoted("-"+folder)) // a disk that is unplugged must not stop the bot
	}
	return fmt.Sprintf(unitFormat, quoted(i.folder), i.user, literal(i.folder), quoted(i.program), strings.Join(writable, " "))
}
