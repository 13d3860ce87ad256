package portrait

import (
	"image"
	"image/draw"
	"sync"

	"github.com/kovidgoyal/imaging"
	"github.com/srwiley/rasterx"

	"drydock/app/internal/view"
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
var cache struct {
	sync.Mutex
	images map[cacheKey]*image.RGBA
	bytes  int
}

func painted(r request) *image.RGBA {
	cache.Lock()
	defer cache.Unlock()
	key := cacheKey{r.likeness.Key(), r.size, r.uncut}
	if cache.images[key] == nil {
		if cache.images == nil || cache.bytes > mostCachedBytes {
			cache.images, cache.bytes = map[cacheKey]*image.RGBA{}, 0
		}
		cache.images[key] = r.paint()
		cache.bytes += len(cache.images[key].Pix)
	}
	return cache.images[key]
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
	size := photo.Bounds().Size()
	if !r.uncut && imaging.IsOpaque(photo) {
		return imaging.Fill(photo, r.size.X, r.size.Y, imaging.Center, imaging.Box)
	}
	scale := min(float64(r.size.X)/float64(size.X), float64(r.size.Y)/float64(size.Y))
	return imaging.Resize(photo, max(int(float64(size.X)*scale), 1), max(int(float64(size.Y)*scale), 1), imaging.Linear)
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
