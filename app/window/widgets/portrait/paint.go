package portrait

import (
	"image"
	"image/draw"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/kovidgoyal/imaging"
	"github.com/srwiley/rasterx"

	"drydock/app/view"
	"drydock/builder/drawing"
)

const mostCachedBytes = 24 << 20

// request is a likeness at a size in pixels.
type request struct {
	likeness view.Likeness
	size     image.Point
	uncut    bool
}

type cacheKey struct {
	likeness string
	size     image.Point
	uncut    bool
}

// cache spares painting again what a rebuilt card or a recycled row has shown before.
// It is bounded by cachedBytes as well as by count, since portraits differ a hundredfold in size.
var cache, _ = lru.NewWithEvict(4096, func(_ cacheKey, dropped *image.RGBA) { cachedBytes.Add(-int64(len(dropped.Pix))) })

var cachedBytes atomic.Int64

func (r request) key() cacheKey { return cacheKey{r.likeness.Key(), r.size, r.uncut} }

// cached is nil for what has yet to be painted.
func cached(r request) *image.RGBA {
	known, _ := cache.Get(r.key())
	return known
}

func painted(r request) *image.RGBA {
	if known := cached(r); known != nil {
		return known
	}
	fresh := r.paint()
	if raced, _ := cache.ContainsOrAdd(r.key(), fresh); !raced {
		cachedBytes.Add(int64(len(fresh.Pix)))
	}
	for cachedBytes.Load() > mostCachedBytes && cache.Len() > 1 {
		cache.RemoveOldest()
	}
	return fresh
}

func (r request) paint() *image.RGBA {
	ground := image.NewRGBA(image.Rectangle{Max: r.size})
	centred := func(size image.Point) image.Rectangle {
		return image.Rectangle{Max: size}.Add(r.size.Sub(size).Div(2))
	}
	if ground.Rect.Empty() {
		return ground
	}
	photo, err := r.likeness.Picture.Image()
	if err != nil {
		drawn := r.likeness.Drawing.Image(min(r.size.X, r.size.Y), drawing.Colour)
		draw.Draw(ground, centred(drawn.Rect.Size()), drawn, image.Point{}, draw.Src)
		return ground
	}
	fitted := r.fit(photo)
	size := fitted.Bounds().Size()
	draw.DrawMask(ground, centred(size), fitted, fitted.Bounds().Min, rounded(size), image.Point{}, draw.Src)
	return ground
}

// fit never stretches. A cut-out stays whole, since it has its own outline.
func (r request) fit(photo image.Image) image.Image {
	if !imaging.IsOpaque(photo) {
		photo = trimmed(photo)
	} else if !r.uncut {
		return imaging.Fill(photo, r.size.X, r.size.Y, imaging.Center, imaging.Box)
	}
	size := photo.Bounds().Size()
	scale := min(float64(r.size.X)/float64(size.X), float64(r.size.Y)/float64(size.Y))
	return imaging.Resize(photo, max(int(float64(size.X)*scale), 1), max(int(float64(size.Y)*scale), 1), imaging.Linear)
}

// trimmed drops a cut-out's clear margins, which would leave little of it in a token.
func trimmed(cutout image.Image) image.Image {
	pixels := imaging.Clone(cutout)
	var seen image.Rectangle
	for at := 3; at < len(pixels.Pix); at += 4 {
		if pixels.Pix[at] > 0 {
			x, y := at%pixels.Stride/4, at/pixels.Stride
			seen = seen.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if seen.Empty() {
		return pixels
	}
	return imaging.Crop(pixels, seen)
}

func rounded(size image.Point) image.Image {
	mask := image.NewAlpha(image.Rectangle{Max: size})
	filler := rasterx.NewFiller(size.X, size.Y, rasterx.NewScannerGV(size.X, size.Y, mask, mask.Rect))
	radius := min(float64(min(size.X, size.Y))/8, 8)
	rasterx.AddRoundRect(0, 0, float64(size.X), float64(size.Y), radius, radius, 0, rasterx.RoundGap, filler)
	filler.SetColor(image.Opaque.C)
	filler.Draw()
	return mask
}
