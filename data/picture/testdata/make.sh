#!/bin/sh
# Makes the files here with ImageMagick: quarters of red, blue, black and white, of which cut-outs lack the white.
set -e
convert -size 24x16 \( xc:red xc:blue +append \) \( xc:black xc:white +append \) -append -strip png24:plain.png
convert plain.png -transparent white -strip png32:cutout.png
convert plain.png -quality 95 -strip plain.jpg
convert plain.png -interlace plane progressive.jpg
convert plain.png -colorspace cmyk cmyk.jpg
convert plain.png png48:16-bit.png
convert plain.png -interlace png interlaced.png
convert plain.png -quality 95 lossy.webp
convert plain.png \( plain.png -negate \) -quality 95 animated.webp
convert plain.png \( plain.png -negate \) animated.gif
convert plain.png -type truecolor bmp3:plain.bmp
convert plain.png -type palette -colors 200 -compress rle bmp3:packed.bmp
convert plain.png -define bmp:subtype=RGB565 16-bit.bmp
convert cutout.png png64:cutout-16-bit.png
convert cutout.png png8:cutout-palette.png
convert cutout.png -quality 95 cutout-lossy.webp
convert cutout.png -define webp:lossless=true cutout-lossless.webp
convert cutout.png \( cutout.png -negate \) -quality 95 cutout-animated.webp
convert cutout.png cutout.gif
convert cutout.png cutout.bmp
convert plain.png refused.heic
convert plain.png refused.avif
