package exchange

import (
	"reflect"
	"slices"
	"strings"

	"drydock/data/encounter"
	"drydock/data/exchange/internal/typed"
	"drydock/data/fate"
	"drydock/data/ship"
)

// newestVersion is that of ships and fights which use anything that version 1 lacks.
const newestVersion = 2

// version1 is frozen: the keys of each kind of object, and the keywords of each kind that has gained some.
// Whatever is added to a document is thus of the newest version, with no word of it here.
var version1 = map[reflect.Type][]string{
	reflect.TypeFor[fleet]():                 {"ships"},
	reflect.TypeFor[ship.Ship]():             strings.Fields("id name rules level aspects ratings weapons stunts crew consequences tags notes recurring damage"),
	reflect.TypeFor[ship.Weapon]():           strings.Fields("name rating"),
	reflect.TypeFor[ship.Stunt]():            strings.Fields("kind track rating name text"),
	reflect.TypeFor[ship.Crew]():             strings.Fields("name post weapon skills player fate_points vacant"),
	reflect.TypeFor[ship.Damage]():           strings.Fields("mild moderate severe wrecked recovering"),
	reflect.TypeFor[ship.Options]():          strings.Fields("stress escape helpless bulk"),
	reflect.TypeFor[encounter.Fight]():       strings.Fields("name rules options notes round phase gm_pool zones links aspects combatants steps"),
	reflect.TypeFor[encounter.Entrant]():     strings.Fields("name side ship character zone can_dodge character_scale ship_scale_weapon hidden veiled aspects marked out destroyed left"),
	reflect.TypeFor[encounter.Character]():   strings.Fields("name skills ship_scale player fate_points consequences"),
	reflect.TypeFor[encounter.FightAspect](): strings.Fields("name kind zone boost free until hidden slot carried"),
	reflect.TypeFor[encounter.Step]():        strings.Fields("do who by target weapon track to dice advantages"),
	reflect.TypeFor[encounter.Verb]():        strings.Fields("concede next evade attack-run flee ew fire repair move pass"),
	reflect.TypeFor[fate.Severity]():         strings.Fields("mild moderate severe"),
}

// headerFor gives a document the oldest version that holds it, so that a friend who has not updated can read it.
func headerFor[T ship.Ship | fleet | encounter.Fight](document T) typed.Header {
	header := schema.Headers[reflect.TypeFor[T]()]
	if fitsVersion1(reflect.ValueOf(document)) {
		header.Version = 1
	}
	return header
}

func fitsVersion1(value reflect.Value) bool {
	if value.IsZero() {
		return true
	}
	known, frozen := version1[value.Type()]
	switch value.Kind() {
	case reflect.Pointer:
		return fitsVersion1(value.Elem())
	case reflect.String:
		return !frozen || slices.Contains(known, value.String())
	case reflect.Struct:
		for field, inner := range value.Fields() {
			key := schema.KeyOf(field)
			if key != "" && !typed.Empty(inner) && (!slices.Contains(known, key) || !fitsVersion1(inner)) {
				return false
			}
		}
	case reflect.Slice:
		for _, entry := range value.Seq2() {
			if !fitsVersion1(entry) {
				return false
			}
		}
		// Release 1 would drop a second mild slot without a word.
		if slots, is := reflect.TypeAssert[[]fate.Severity](value); is {
			return len(repeated(slots)) == 0
		}
	}
	return true
}
