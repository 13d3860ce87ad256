package layout

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type placed struct {
	page        int
	top, bottom float64
}

// Columns of headed sections, of random heights, are cut into pages.
func TestPagesKeepOrderAndHeadings(t *testing.T) {
	const height, rounding = 100, 1e-6
	random := rand.New(rand.NewPCG(5, 5))
	for range 200 {
		page := 0
		var drawn [2][]placed
		var columns []Block
		for column := range drawn {
			item := func() Block {
				tall := 1 + 30*random.Float64()
				return Drawing(10, tall, func(_, y float64) { drawn[column] = append(drawn[column], placed{page, y, y + tall}) })
			}
			var sections []Block
			for range 8 {
				sections = append(sections, item().Heads(1, Stack(1, item(), item())))
			}
			columns = append(columns, Stack(2, sections...))
		}
		for number, content := range Row(5, columns...).paginate(height) {
			page = number
			content.draw(0, 0)
		}
		for _, column := range drawn {
			require.Len(t, column, 8*3)
			for i, item := range column {
				require.GreaterOrEqual(t, item.top, 0.0)
				require.LessOrEqual(t, item.bottom, height+rounding)
				if i > 0 && column[i-1].page == item.page {
					require.Greater(t, item.top, column[i-1].bottom)
				}
				if i%3 == 1 {
					require.Equal(t, column[i-1].page, item.page, "a heading is parted from its body")
				}
			}
		}
	}
}

func TestColumnsBalance(t *testing.T) {
	columns := Columns(2, 4, 0, Space(10, 9), Space(10, 3), Space(10, 3), Space(10, 4))
	assert.Equal(t, [2]float64{24, 10}, [2]float64{columns.Width, columns.Height})
}
