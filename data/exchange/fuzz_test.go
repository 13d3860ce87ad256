package exchange_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/exchange"
	"drydock/data/exchange/internal/sharecode"
)

// checkReading holds every reader to one promise: a refusal gives nothing, and what is read survives being written.
func checkReading(t *testing.T, file string) {
	document, err := exchange.Read(strings.NewReader(file))
	if err != nil {
		require.Zero(t, document)
		return
	}
	require.NotEqual(t, document.Fight != nil, len(document.Ships) > 0)
	if document.Fight != nil {
		require.Equal(t, *document.Fight, readFight(t, writtenFight(t, *document.Fight)))
	}
	for _, s := range document.Ships {
		require.Equal(t, s, readOne(t, written(t, s, exchange.JSON)))
		written(t, s, exchange.Fari)
		written(t, s, exchange.Foundry)
	}
}

func FuzzShip(f *testing.F) {
	f.Add(example(f, "kestrel.ship.json"))
	f.Add(example(f, "wren.ship.json"))
	f.Add(`{"Name":1,"level":"+3","recurring":"true","damage":{"mild":"a","recovering":["MILD"]},"ratings":{"ew":null}}`)
	f.Add("\xff\xfe{\x00}\x00")
	f.Fuzz(checkReading)
}

func FuzzFight(f *testing.F) {
	f.Add(example(f, "dockside.fight.json"))
	f.Add(`{"round":2,"gm_pool":1,"aspects":[{"name":"a","free":[""]}],"combatants":[{"side":"a","ship":{"name":"A"},
		"marked":{"hull":[true]},"out":["heat"]}],"steps":[{"do":"fire","who":"A","target":"A","dice":[1],"advantages":[1,0]}]}`)
	f.Fuzz(checkReading)
}

func FuzzShareCode(f *testing.F) {
	f.Add("mine: "+codeOf(f, kestrel(f)), []byte(`{"name":"A"}`))
	f.Fuzz(func(t *testing.T, text string, content []byte) {
		checkReading(t, text)
		// No random change passes the checksum, so what lies behind it is packed here.
		code, err := sharecode.Pack(content)
		require.NoError(t, err)
		checkReading(t, code)
	})
}

func FuzzPDF(f *testing.F) {
	for _, options := range [][]string{nil, {"--compress-streams=n"}} {
		f.Add([]byte(pdfWith(f, options, payloadOf(f, kestrel(f)))))
	}
	f.Fuzz(func(t *testing.T, pdf []byte) {
		checkReading(t, "%PDF-"+string(bytes.TrimPrefix(pdf, []byte("%PDF-"))))
	})
}
