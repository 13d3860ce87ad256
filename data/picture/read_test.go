package picture_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/picture"
)

var (
	red, blue    = color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 0, 255, 255}
	black, white = color.NRGBA{0, 0, 0, 255}, color.NRGBA{255, 255, 255, 255}
	nothing      = color.NRGBA{}
)

func sample(t testing.TB, name string) []byte {
	file, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return file
}

func samples(t testing.TB) []string {
	entries, err := os.ReadDir("testdata")
	require.NoError(t, err)
	var names []string
	for _, entry := range entries {
		if entry.Name() != "make.sh" && !strings.HasPrefix(entry.Name(), "refused") && !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	require.Len(t, names, 20)
	return names
}

func read(t *testing.T, file []byte) picture.Picture {
	p, err := picture.Read(bytes.NewReader(file))
	require.NoError(t, err)
	return p
}

// assertQuarters looks at the middle of each quarter, in reading order.
func assertQuarters(t *testing.T, p picture.Picture, size image.Point, want ...color.NRGBA) {
	t.Helper()
	pixels, err := p.Image()
	require.NoError(t, err)
	require.Equal(t, size, p.Size())
	for i, quarter := range want {
		got := color.NRGBAModel.Convert(pixels.At(size.X/4*(1+i%2*2), size.Y/4*(1+i/2*2))).(color.NRGBA)
		if assert.Equal(t, quarter.A, got.A, "quarter %d", i) && quarter.A > 0 {
			assert.InDeltaSlice(t, []uint8{quarter.R, quarter.G, quarter.B}, []uint8{got.R, got.G, got.B}, 6, "quarter %d", i)
		}
	}
}

func TestEveryFormatKeepsItsColoursAndTransparency(t *testing.T) {
	for _, name := range samples(t) {
		t.Run(name, func(t *testing.T) {
			p, last := read(t, sample(t, name)), white
			if strings.HasPrefix(name, "cutout") {
				last = nothing
			}
			assertQuarters(t, p, image.Pt(48, 32), red, blue, black, last)
			assert.Equal(t, p, read(t, p.Bytes()), "a clean picture keeps its key")
		})
	}
}

const home = "51.4779 N, 0.0015 W"

// exif has an orientation, and a pointer to a location that is broken, as programs that strip one leave it.
func exif(order binary.AppendByteOrder, orientation int) []byte {
	block := []byte("MM")
	if order == binary.LittleEndian {
		block = []byte("II")
	}
	block = order.AppendUint16(order.AppendUint32(order.AppendUint16(block, 42), 8), 2)
	entry := func(tag, kind uint16) {
		block = order.AppendUint32(order.AppendUint16(order.AppendUint16(block, tag), kind), 1)
	}
	entry(0x112, 3)
	block = append(order.AppendUint16(block, uint16(orientation)), 0, 0)
	entry(0x8825, 4)
	return append(order.AppendUint32(order.AppendUint32(block, 9999), 0), home...)
}

func withSegment(jpg []byte, marker byte, body ...[]byte) []byte {
	whole := slices.Concat(body...)
	return slices.Concat(jpg[:2], binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(whole)+2)), whole, jpg[2:])
}

func chunk(kind string, body []byte) []byte {
	named := append([]byte(kind), body...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), named...), crc32.ChecksumIEEE(named))
}

func withChunk(file []byte, kind string, body []byte) []byte {
	const afterHeader = 33
	return slices.Concat(file[:afterHeader], chunk(kind, body), file[afterHeader:])
}

func TestAPhotoComesOutUprightInEachOrientation(t *testing.T) {
	wide, tall := image.Pt(48, 32), image.Pt(32, 48)
	for orientation, want := range [][]color.NRGBA{
		0: {red, blue, black, white}, 1: {red, blue, black, white}, 2: {blue, red, white, black}, 3: {white, black, blue, red},
		4: {black, white, red, blue}, 5: {red, black, blue, white}, 6: {black, red, white, blue}, 7: {white, blue, black, red},
		8: {blue, white, red, black}, 9: {red, blue, black, white},
	} {
		size := wide
		if orientation >= 5 && orientation <= 8 {
			size = tall
		}
		for name, file := range map[string][]byte{
			"jpeg": withSegment(sample(t, "plain.jpg"), 0xe1, []byte("Exif\x00\x00"), exif(binary.BigEndian, orientation)),
			"cmyk": withSegment(sample(t, "cmyk.jpg"), 0xe1, []byte("Exif\x00\x00"), exif(binary.LittleEndian, orientation)),
			"png":  withChunk(sample(t, "plain.png"), "eXIf", exif(binary.LittleEndian, orientation)),
		} {
			t.Run(fmt.Sprint(name, orientation), func(t *testing.T) { assertQuarters(t, read(t, file), size, want...) })
		}
	}
}

func TestNoMetadataIsKeptWhereverItStands(t *testing.T) {
	jpg, plain, secret := sample(t, "plain.jpg"), sample(t, "plain.png"), []byte(home)
	for name, file := range map[string][]byte{
		"exif":             withSegment(jpg, 0xe1, []byte("Exif\x00\x00"), exif(binary.BigEndian, 1)),
		"broken exif":      withSegment(jpg, 0xe1, []byte("Exif\x00\x00"), secret),
		"broken profile":   withSegment(jpg, 0xe2, []byte("ICC_PROFILE\x00\x01\x01"), secret),
		"iptc":             withSegment(jpg, 0xed, secret),
		"comment":          withSegment(jpg, 0xfe, secret),
		"after a jpeg":     slices.Concat(jpg, secret, []byte("\xff\xd9")),
		"text in a png":    withChunk(plain, "tEXt", append([]byte("Place\x00"), secret...)),
		"after a png":      slices.Concat(plain, secret),
		"a chunk unknown":  withChunk(plain, "caBX", secret),
		"a png's own exif": withChunk(plain, "eXIf", exif(binary.BigEndian, 1)),
	} {
		t.Run(name, func(t *testing.T) {
			p := read(t, file)
			assert.False(t, bytes.Contains(p.Bytes(), secret))
			assertQuarters(t, p, image.Pt(48, 32), red, blue, black, white)
		})
	}
}

// linearProfile is a colour profile with sRGB's primaries and no gamma, in which a half is sRGB's 188.
func linearProfile() []byte {
	big := binary.BigEndian
	xyz := func(values ...float64) []byte {
		tag := []byte("XYZ \x00\x00\x00\x00")
		for _, value := range values {
			tag = big.AppendUint32(tag, uint32(value*65536))
		}
		return tag
	}
	straight := []byte("curv\x00\x00\x00\x00\x00\x00\x00\x01\x01\x00\x00\x00")
	names := []string{"wtpt", "rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC"}
	tags := [][]byte{xyz(0.9642, 1, 0.8249), xyz(0.4361, 0.2225, 0.0139), xyz(0.3851, 0.7169, 0.0971), xyz(0.1431, 0.0606, 0.7141), straight, straight, straight}
	profile := big.AppendUint32(make([]byte, 128), uint32(len(tags)))
	copy(profile[8:], "\x02\x10\x00\x00mntrRGB XYZ ")
	copy(profile[36:], "acsp")
	copy(profile[68:], tags[0][8:])
	at := len(profile) + 12*len(tags)
	for i, tag := range tags {
		profile = big.AppendUint32(big.AppendUint32(append(profile, names[i]...), uint32(at)), uint32(len(tag)))
		at += len(tag)
	}
	big.PutUint32(profile, uint32(at))
	return append(profile, slices.Concat(tags...)...)
}

func TestAColourProfileIsAppliedOnceToEachCrop(t *testing.T) {
	grey := image.NewRGBA(image.Rect(0, 0, 16, 16))
	draw.Draw(grey, grey.Rect, image.NewUniform(color.Gray{128}), image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, grey, nil))
	whole, err := picture.Decode(bytes.NewReader(withSegment(file.Bytes(), 0xe2, []byte("ICC_PROFILE\x00\x01\x01"), linearProfile())))
	require.NoError(t, err)
	for range 2 {
		p, err := whole.Crop(whole.Bounds())
		require.NoError(t, err)
		assertQuarters(t, p, image.Pt(16, 16), color.NRGBA{188, 188, 188, 255})
	}
}

func TestALargePictureIsShrunkAndNotStretched(t *testing.T) {
	for from, to := range map[image.Point]image.Point{{1500, 500}: {1024, 341}, {300, 1200}: {256, 1024}, {5000, 1}: {1024, 1}, {1024, 9}: {1024, 9}} {
		var file bytes.Buffer
		require.NoError(t, png.Encode(&file, image.NewGray(image.Rectangle{Max: from})))
		assert.Equal(t, to, read(t, file.Bytes()).Size())
	}
}

func TestAPhotoBecomesAJPEGUnlessAPixelOfItIsClear(t *testing.T) {
	grain, random := image.NewNRGBA(image.Rect(0, 0, 256, 256)), rand.New(rand.NewPCG(1, 2))
	for i := range grain.Pix {
		grain.Pix[i] = uint8(random.Uint32())
		if i%4 == 3 {
			grain.Pix[i] = 255
		}
	}
	for alpha, want := range map[uint8]string{255: "image/jpeg", 0: "image/png"} {
		grain.Pix[3] = alpha
		var file bytes.Buffer
		require.NoError(t, png.Encode(&file, grain))
		p := read(t, withChunk(file.Bytes(), "tEXt", []byte("Title\x00Grain")))
		assert.Equal(t, want, p.MediaType())
		assert.Equal(t, p, read(t, p.Bytes()))
	}
}

func TestACropTakesThatPart(t *testing.T) {
	whole, err := picture.Decode(bytes.NewReader(sample(t, "cutout.png")))
	require.NoError(t, err)
	p, err := whole.Crop(image.Rect(24, 0, 99, 99))
	require.NoError(t, err)
	assertQuarters(t, p, image.Pt(24, 32), blue, blue, nothing, nothing)
	_, err = whole.Crop(image.Rect(50, 0, 60, 10))
	require.ErrorContains(t, err, "holds nothing")
	_, err = picture.Original{}.Crop(image.Rect(0, 0, 1, 1))
	require.ErrorContains(t, err, "holds nothing")
}

type endless struct{}

func (endless) Read(into []byte) (int, error) { return len(into), nil }

func TestWhatCannotBeUsedIsRefusedByName(t *testing.T) {
	plain := sample(t, "plain.png")
	// It has a header and no pixels, so to decode it would be to call it damaged.
	huge := slices.Concat(plain[:8], chunk("IHDR", slices.Concat([]byte{0, 0, 0x1f, 0x41, 0, 0, 0x1f, 0x40}, plain[24:29])))
	for want, file := range map[string][]byte{
		"HEIC picture, which Drydock does not read; export or share it from your photo app as JPEG": sample(t, "refused.heic"),
		"AVIF picture": sample(t, "refused.avif"),
		"SVG drawing, which Drydock does not read; export it as PNG": []byte("\ufeff<?xml version=\"1.0\"?>\n<!-- mine -->\n<svg></svg>"),
		"is empty":                        nil,
		"use JPEG, PNG, WebP, GIF or BMP": []byte("BMW parts list, saved under a picture's name"),
		"8001 by 8000 pixels; the limit is 64 million": huge,
	} {
		_, err := picture.Read(bytes.NewReader(file))
		assert.ErrorContains(t, err, want)
	}
	_, err := picture.Read(io.MultiReader(bytes.NewReader(plain), endless{}))
	assert.ErrorContains(t, err, "the limit is 32 MB")
}

func TestAFileCutShortIsCalledThat(t *testing.T) {
	for _, name := range samples(t) {
		file := sample(t, name)
		length := len(file) / 2
		if strings.Contains(name, "animated") || strings.HasSuffix(name, ".png") { // the rest may be later frames, or text
			length = 40
		}
		_, err := picture.Read(bytes.NewReader(file[:length]))
		assert.ErrorContains(t, err, "cut short", name)
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range samples(f) {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if p, err := picture.Read(bytes.NewReader(file)); err == nil {
			require.Equal(t, p, read(t, p.Bytes()))
			require.LessOrEqual(t, max(p.Size().X, p.Size().Y), 1024)
		}
	})
}
