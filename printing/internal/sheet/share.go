package sheet

import (
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode/decoder"
	"github.com/makiuchi-d/gozxing/qrcode/encoder"

	"drydock/printing/internal/layout"
)

const (
	// qrSquare is three dots at 150 dpi.
	qrSquare = 3 * 25.4 / 150
	// qrMargin is the blank band that a scanner needs round the code.
	qrMargin = 4 * qrSquare
	// longestCode is more than the biggest QR code holds.
	longestCode = 5000
	// qrMask is the pattern of upright stripes.
	qrMask = 2
)

const carriedNote = "The PDF carries the whole ship: drop it on Drydock's window."

// shareCode is the code as a QR code that fits the side column, or says that the ship is too big for one.
func (p *Press) shareCode(code string) block {
	const title, narrowestCaption = "Share", 22
	picture := p.qrCode(code)
	if picture.Empty() {
		return p.section(sideWidth, title, "", p.doc.Text(sideWidth, noteType.Of("This ship is too big for a QR code. "+carriedNote)))
	}
	caption := noteType.Of("Scan for the share code, or give Drydock a photo of it.\n\n" + carriedNote)
	var body block
	if beside := sideWidth - picture.Width - 2*qrMargin; beside >= narrowestCaption {
		body = layout.Row(2*qrMargin, picture, p.doc.Text(beside, caption))
	} else {
		body = layout.Stack(qrMargin, picture, p.doc.Text(sideWidth, caption))
	}
	return p.section(sideWidth, title, "", body.Pad(0, qrMargin/3).Whole(p.doc.Height))
}

func (p *Press) qrCode(code string) block {
	if code == "" || len(code) > longestCode {
		return block{}
	}
	// A code is packed, and so has no pattern to break up. Trying all eight masks would take most of a sheet's time.
	hints := map[gozxing.EncodeHintType]any{gozxing.EncodeHintType_QR_MASK_PATTERN: qrMask}
	// M survives a crease or a pencil mark. L holds more.
	for _, level := range []decoder.ErrorCorrectionLevel{decoder.ErrorCorrectionLevel_M, decoder.ErrorCorrectionLevel_L} {
		made, err := encoder.Encoder_encode(code, level, hints)
		if err != nil {
			continue
		}
		if squares := made.GetMatrix(); float64(squares.GetWidth())*qrSquare <= sideWidth {
			return p.doc.Grid(squares.GetWidth(), qrSquare, func(column, row int) bool { return squares.Get(column, row) == 1 })
		}
	}
	return block{}
}
