package printing_test

import (
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/ship"
	"drydock/printing"
)

// vocabularies have the words of a ship's log in each script. A word ends in a space where its script has them.
var vocabularies = map[string]string{
	"latin":    "the |old |freighter |left |port |at |dawn |with |a |cracked |reactor, |and |her |crew |owes |money |to |smugglers. ",
	"cyrillic": "старый |корабль |покинул |порт |на |рассвете, |и |экипаж |должен |денег. ",
	"chinese":  "这艘|旧|货船|在|黎明|离开|港口，|反应堆|已经|损坏|船员|欠|走私者|很多|钱。",
	"japanese": "この|古い|貨物船は|夜明けに|ドックを|出た。|エンジンが|壊れて、|クルーは|密輸業者に|借りが|ある。",
	"korean":   "낡은 |화물선은 |새벽에 |항구를 |떠났고, |선원들은 |빚이 |있다. ",
	"arabic":   "غادرت |السفينة |القديمة |الميناء |عند |الفجر، |والطاقم |مدين |بمبلغ |120 |للمهربين. ",
	"hebrew":   "הספינה |הישנה |עזבה |את |הנמל |עם |שחר, |והצוות |חייב |120 |למבריחים. ",
	"hindi":    "पुराना |जहाज़ |सुबह |बंदरगाह |से |निकला, |और |दल |पर |क़र्ज़ |है। ",
	"thai":     "เรือ|ลำเก่า|ออกจาก|ท่า|ตอนรุ่งสาง |และ|ลูกเรือ|เป็นหนี้ ",
	"emoji":    "🚀|🛰|👽|🌍 |⭐|🔥 ",
}

// prose is that many characters of a script's words, in a seeded order.
func prose(script string, length int) string {
	words, random := strings.Split(vocabularies[script], "|"), rand.New(rand.NewPCG(2, uint64(length)))
	var text []rune
	for len(text) < length {
		text = append(text, []rune(words[random.IntN(len(words))])...)
	}
	return strings.TrimSpace(string(text[:length]))
}

// campaignFleet is a library as a campaign leaves it: both rule sets, every ship with an id, three in four with
// notes of up to 1,200 characters, half with a stunt of their own, and one in ten named and noted in another script.
func campaignFleet(t testing.TB, count int) []ship.Ship {
	designs := examples(t, "kestrel", "talon", "bastion", "mule", "wren", "hulk")
	scripts := []string{"japanese", "cyrillic", "arabic", "chinese", "hebrew"}
	ships := make([]ship.Ship, count)
	for i := range ships {
		s := designs[i%len(designs)].Clone()
		s.ID = fmt.Sprintf("%08x-5a52-4c0e-9d7b-3f1f0e6a2c44", uint32(i)*2654435761)
		script := "latin"
		if i%10 == 9 {
			script = scripts[i/10%len(scripts)]
			s.Name = prose(script, 8)
		}
		s.Name += fmt.Sprint(" ", i)
		s.Notes = prose(script, i%4*400)
		if i%2 == 0 {
			s.Stunts = append(s.Stunts, ship.Stunt{Kind: ship.CustomStunt, Name: "Old trick", Text: noise(120 + i%20)})
		}
		ships[i] = s
	}
	return ships
}

func benchmarkPrinting(b *testing.B, name string, ships ...ship.Ship) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			report, err := printing.ShipsAndPeople(b.Context(), io.Discard, ships, nil, printing.Settings{})
			require.NoError(b, err)
			require.GreaterOrEqual(b, report.Pages, len(ships))
		}
	})
}

// BenchmarkSheets prints 20 and 200 full sheets. The second should take at most 12 times as long as the first.
func BenchmarkSheets(b *testing.B) {
	for _, count := range []int{1, 20, 200} {
		benchmarkPrinting(b, fmt.Sprint(count), campaignFleet(b, count)...)
	}
}

// BenchmarkNotes prints one sheet with short and with long notes. Time should grow no faster than the text,
// and Japanese should take at most three times as long as Chinese.
func BenchmarkNotes(b *testing.B) {
	for _, script := range slices.Sorted(maps.Keys(vocabularies)) {
		for _, length := range []int{1000, ship.MaxTextLength} {
			s := example(b, "kestrel")
			s.Notes = prose(script, length)
			benchmarkPrinting(b, fmt.Sprint(script, "/", length), s)
		}
	}
}
