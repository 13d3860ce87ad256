package charsheet

import (
	"regexp"
	"slices"
	"strings"

	"drydock/data/fate"
	"drydock/data/ship"
)

// stems are how the words for one thing begin, in the languages of Fari's sheets. Nothing else marks a section.
type stems []string

func stemsOf(words string) stems { return strings.Split(ship.Fold(words), ",") }

var (
	aspectWords      = stemsOf("aspect,aspekt,aspett,aspeto,аспект,アスペクト,形象,면모")
	aspectSlots      = stemsOf("high concept,trouble")
	stuntWords       = stemsOf("stunt,proeza,prouesse,sztucz,façanha,talent,kunststück,трюк,スタント,特技,특기")
	skillWords       = stemsOf("skill,approach,fertigkeit,methode,habilidad,estilo,compétence,approche,umiejętno,podejści,perícia,abordage,abilità,approcci,yetenek,beceri,навык,подход,技能")
	consequenceWords = stemsOf("conseq,consecuenc,conseguenz,konsequenz,konsekwenc,sonuç,последстви,wound,stress,estr")
	pointWords       = stemsOf("fate point,fate-punkt,fate punkt,schicksalspunkt,puntos de destino,puntos destino,pontos de destino,points de destin,punti fato,punkty losu,жетон")
	refreshWords     = stemsOf("refresh,erholung,recuperaci,recarga,restauration,recupero,odświeżan,обновлени")
	noteWords        = stemsOf("note,notiz,notas,notatk,заметк")

	gradeWords = map[fate.Severity]stems{
		fate.Mild:     stemsOf("mild,minor,leve,leicht,léger,légère,łagodn,suave,lieve,hafif,лёгк"),
		fate.Moderate: stemsOf("moder,mittel,mittler,umiarkowan,orta,средн"),
		fate.Severe:   stemsOf("sever,schwer,grave,poważn,ciężk,ağır,тяж"),
	}
)

// in reports whether a word of the label begins with one of the stems.
func (s stems) in(label string) bool {
	label = " " + wordGaps.ReplaceAllString(ship.Fold(label), " ")
	return slices.ContainsFunc(s, func(stem string) bool { return strings.Contains(label, " "+wordGaps.ReplaceAllString(stem, " ")) })
}

// qualifiers are the words that can stand beside a figure's name and leave it the same figure.
var qualifiers = strings.Fields(ship.Fold("base current total max maximum starting adjusted rate level value fate point points fp my " +
	"aktuell aktuelle actual actuales actuel actuels atual atuais attuali capacidad taux taxa niveau de di of the судьбы"))

// name reports whether a label is that thing itself: "Base refresh" is, and "Refresh cost" is not.
func (s stems) name(label string) bool {
	return s.in(label) && !slices.ContainsFunc(wordGaps.Split(ship.Fold(label), -1), func(word string) bool {
		return word != "" && !slices.Contains(qualifiers, word) && !slices.ContainsFunc(s, func(stem string) bool {
			parts := wordGaps.Split(stem, -1)
			return slices.Contains(parts, word) || strings.HasPrefix(word, parts[len(parts)-1])
		})
	})
}

var (
	wordGaps = regexp.MustCompile(`[^\pL\pM]+`)
	digits   = regexp.MustCompile(`\d+`)
	// slotNumber is how a numbered slot is labelled in any language.
	slotNumber = regexp.MustCompile(`^[\pL\pM ]*#\s*\d+:?$`)
)

// slotWords are whole words, since "Talented" and "Extra arm" are names.
var slotWords = strings.Fields(ship.Fold("stunt stunts proeza proezas prouesse prouesses sztuczka sztuczki façanha façanhas " +
	"talent talents talente talento talentos talenti kunststück kunststücke трюк трюки スタント 特技 특기 " +
	"extra extras other name and or of de e et i y und ve lar n nr no"))

// onlyCounts reports whether a label says no more than "Stunt #2".
func onlyCounts(label string) bool {
	return slotNumber.MatchString(label) || !slices.ContainsFunc(wordGaps.Split(ship.Fold(label), -1), func(word string) bool {
		return word != "" && !slices.Contains(slotWords, word)
	})
}

// gradeOf goes by a label's word, or else by the shifts that it names. It is "" where neither tells.
func gradeOf(label string) fate.Severity {
	shifts, _ := number(digits.FindString(label))
	return gradeBy(label, shifts)
}

// gradeBy trusts the word first, since house rules change what each grade absorbs.
func gradeBy(label string, shifts int) fate.Severity {
	for _, grade := range fate.Severities() {
		if gradeWords[grade].in(label) {
			return grade
		}
	}
	for _, grade := range fate.Severities() {
		if grade.Absorbs() == shifts {
			return grade
		}
	}
	return ""
}
