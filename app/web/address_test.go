package web_test

import (
	"errors"
	"net"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/live/livetest"
	"drydock/app/web"
	"drydock/app/web/webtest"
)

func network(name string, flags net.Flags, addresses ...string) web.Network {
	made := web.Network{Name: name, Flags: flags}
	for _, address := range addresses {
		made.Addresses = append(made.Addresses, netip.MustParseAddr(address))
	}
	return made
}

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	own := network("lo", up|net.FlagLoopback, "127.0.0.1", "::1")
	for want, networks := range map[string][]web.Network{
		"192.168.1.5 10.0.0.9 fd00::5 10.8.0.2 172.17.0.1 127.0.0.1": {
			own, network("docker0", up, "172.17.0.1"), network("tun0", up, "10.8.0.2"), network("enp3s0", up, "10.0.0.9"),
			network("wlp2s0", up, "fe80::1", "fd00::5", "192.168.1.5"), network("eth1", 0, "192.168.9.9"),
		},
		"172.20.10.2 100.101.1.2 192.168.64.1 127.0.0.1": {network("bridge100", up, "192.168.64.1"), network("utun3", up, "100.101.1.2"), network("en0", up, "172.20.10.2")},
		"192.168.0.7 169.254.3.3 172.22.0.1 192.168.56.1 127.0.0.1": {
			network("Ethernet", up, "169.254.3.3"), network("vEthernet (WSL)", up, "172.22.0.1"),
			network("VirtualBox Host-Only Network", up, "192.168.56.1"), network("Wi-Fi", up, "192.168.0.7"),
		},
		"192.168.137.1 192.168.0.7 127.0.0.1": {network("Wi-Fi", up, "192.168.0.7"), network("Local Area Connection* 10", up, "192.168.137.1")},
		"192.168.2.1 10.0.0.9 127.0.0.1":      {network("en0", up, "10.0.0.9"), network("bridge100", up, "192.168.2.1")},
		"10.0.0.9 192.168.56.1 192.168.57.1 127.0.0.1": {
			network("Ethernet 2", up, "192.168.56.1"),
			{Name: "Ethernet 3", Flags: up, Addresses: []netip.Addr{netip.MustParseAddr("192.168.57.1")}, Hardware: net.HardwareAddr{0x0a, 0, 0x27, 0, 0, 9}},
			network("Ethernet 4", up, "10.0.0.9"),
		},
		"127.0.0.1 203.0.113.4": {own, network("eth0", up, "203.0.113.4")},
		"127.0.0.1":             nil,
	} {
		table := web.New(nil, false)
		table.Networks = func() ([]web.Network, error) { return networks, nil }
		var hosts []string
		for _, address := range table.Addresses() {
			hosts = append(hosts, address.Host)
		}
		assert.Equal(t, want, strings.Join(hosts, " "))
	}
}

func TestThePickedAddressAndThePortAreRemembered(t *testing.T) {
	t.Setenv("DRYDOCK_LISTEN", "")
	g := webtest.Open(t, livetest.Example(t, "toll-gate"))
	fight, link := g.Table.Showing(), g.Table.Status().Players
	require.NoError(t, g.Table.Prefer(fight, "127.0.0.1"))
	g.Table.Close()

	again := web.New(g.Library, false)
	again.Networks = func() ([]web.Network, error) { // no machine has this address, so nothing could listen there
		return []web.Network{network("wlan0", net.FlagUp|net.FlagRunning, "169.254.0.0")}, nil
	}
	require.NoError(t, again.Open(fight, ""))
	defer again.Close()
	assert.Equal(t, link, again.Status().Players)

	beside := web.New(g.Library, false)
	beside.Networks = func() ([]web.Network, error) { return nil, errors.New("not allowed") }
	require.NoError(t, beside.Open(fight, ""), "a port that is taken gives way to a free one")
	beside.Close()
	assert.ErrorContains(t, beside.Open(fight, strings.Split(link, "/")[2]), "could not be opened", "unless it was asked for")
}
