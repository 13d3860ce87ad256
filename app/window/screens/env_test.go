package screens_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/app/window/screens/screentest"
)

func TestSettingsAreStoredOrTheFailureIsShown(t *testing.T) {
	r := screentest.New(t)
	r.UpdateSettings(func(s *library.Settings) { s.Theme = "light" })
	assert.Equal(t, "light", r.Settings().Theme)

	require.NoError(t, r.Library.Close())
	r.UpdateSettings(func(s *library.Settings) { s.Theme = "dark" })
	r.User.Sees("The library is closed")
	assert.Equal(t, "light", r.Settings().Theme)
}

func TestBackgroundWorkIsDroppedOnceCancelled(t *testing.T) {
	r := screentest.New(t)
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
