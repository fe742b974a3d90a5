package config

import (
	"errors"
	"net"
	"strconv"
)

// Listen finds the address of /healthz as [Load] does, and needs no other setting.
// It is empty if there is none.
func Listen(flag string, getenv func(string) string, dotenv string) (string, error) {
	address, err := lookUp(flag, getenv, dotenv, func(f Flags) string { return f.Listen })
	if err != nil {
		return "", err
	}
	return parseListen(address)
}

func parseListen(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	_, port, _ := net.SplitHostPort(address) // a bad address has no port
	if n, err := strconv.ParseUint(port, 10, 16); err != nil || n == 0 {
		return "", errors.New("WARPDEALER_LISTEN (--listen) must be an address and a port, such as 127.0.0.1:8080")
	}
	return address, nil
}
