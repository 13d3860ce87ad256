package web

// AllowFloods lets a test tap faster than any hand.
func (t *Table) AllowFloods() {
	t.floods.lock.Lock()
	defer t.floods.lock.Unlock()
	t.floods.unlimited = true
}
