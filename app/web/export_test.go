package web

import "net"

// AllowFloods lets a test tap faster than any hand.
func (t *Table) AllowFloods() {
	t.floods.lock.Lock()
	defer t.floods.lock.Unlock()
	t.floods.unlimited = true
}

// ListenWith puts a stand-in in the place of net.Listen.
func (t *Table) ListenWith(bind func(network, address string) (net.Listener, error)) { t.bind = bind }

// FollowNetwork looks at the networks without waiting for the clock.
func (t *Table) FollowNetwork() { t.followNetwork() }
