package main

import (
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
)

// virtualInterface matches those of containers, virtual machines and VPNs, which phones on the Wi-Fi cannot reach.
var virtualInterface = regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|lxc|lxd|podman|cni|vmnet|vmware|vbox|virtualbox|bridge|tun|utun|tap|wg|tailscale|zt)`)

// An ownAddress is one of this machine's.
type ownAddress struct {
	netip.Addr
	interfaceName string
}

// networkURL returns the address at which other devices reach a listener on all
// interfaces, or "". It looks afresh each time, since a laptop changes networks.
func networkURL(listening net.Addr) string {
	tcp, ok := listening.(*net.TCPAddr)
	if !ok || !tcp.IP.IsUnspecified() {
		return ""
	}
	best, found := likeliest(ownAddresses())
	if !found {
		return ""
	}
	return "http://" + net.JoinHostPort(best.String(), strconv.Itoa(tcp.Port))
}

func ownAddresses() (all []ownAddress) {
	interfaces, _ := net.Interfaces() // without them, pages warn that a link stays on this machine
	for _, candidate := range interfaces {
		if candidate.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := candidate.Addrs()
		for _, address := range addresses {
			if network, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, ownAddress{network.Addr(), candidate.Name})
			}
		}
	}
	return all
}

// likeliest prefers a private network's address, and of those the first.
func likeliest(addresses []ownAddress) (netip.Addr, bool) {
	addresses = slices.DeleteFunc(slices.Clone(addresses), func(a ownAddress) bool {
		return !a.Is4() || !a.IsGlobalUnicast() || virtualInterface.MatchString(a.interfaceName)
	})
	if len(addresses) == 0 {
		return netip.Addr{}, false
	}
	return addresses[max(0, slices.IndexFunc(addresses, ownAddress.IsPrivate))].Addr, true
}

// reachable returns an address at which a browser on this machine finds a listener.
func reachable(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("127.0.0.1:%d", tcp.Port)
	}
	return address.String()
}
