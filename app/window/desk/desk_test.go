package desk_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/app/window/desk/desktest"
)

func TestSettingsAreStoredAndHeardOf(t *testing.T) {
	r := desktest.New(t)
	var heard []string
	r.OnSettings = func(s library.Settings) { heard = append(heard, s.Theme) }
	r.UpdateSettings(func(s *library.Settings) { s.Theme = "light" })
	assert.Equal(t, "light", r.Settings().Theme)

	require.NoError(t, r.Library.Close())
	r.UpdateSettings(func(s *library.Settings) { s.Theme = "dark" })
	r.User.Sees("The library is closed")
	assert.Equal(t, "light", r.Settings().Theme)
	assert.Equal(t, []string{"light"}, heard)
}

func TestBackgroundWorkIsDroppedOnceCancelled(t *testing.T) {
	r := desktest.New(t)
	r.Inline = false
	var seen []string
	reported, done := make(chan struct{}), make(chan struct{})
	cancel := r.Background(func(ctx context.Context, onUI func(func())) {
		defer close(done)
		onUI(func() { seen = append(seen, "before") })
		close(reported)
		<-ctx.Done()
		onUI(func() { seen = append(seen, "after") })
	})
	<-reported
	cancel()
	<-done
	assert.Equal(t, []string{"before"}, seen)
}
