//go:build !linux && !windows && !darwin

package awake

import "errors"

func keep() (release func(), err error) { return nil, errors.New("no way is known on this system") }
