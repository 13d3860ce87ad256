package cli

import (
	"math/rand/v2"

	"drydock/builder/shipyard"
	"drydock/data/exchange"
	"drydock/data/ship"
)

type generateCommand struct {
	Level int           `required:"" placeholder:"N" help:"The ship's level."`
	Role  shipyard.Role `placeholder:"ROLE" help:"One of ${roles}; any, unless given."`
	Rules ship.Rules    `default:"phased" help:"One of ${rules}."`
	Seed  *uint64       `placeholder:"N" help:"One seed always gives the same ship."`
}

func (c *generateCommand) Run(env *environment) error {
	seed := rand.Uint64()
	if c.Seed != nil {
		seed = *c.Seed
	}
	order := shipyard.Order{Rules: c.Rules, Level: c.Level, Role: c.Role}
	s, err := shipyard.Generate(order, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		return err
	}
	return exchange.WriteShip(&env.out, s, exchange.JSON)
}
