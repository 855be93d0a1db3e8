package web

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"net/http"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	qrModule = 6            // pixels
	qrMargin = 4 * qrModule // the blank border that scanners need
)

// SendQRCode answers with a picture of the link to a path of this site.
func (r *Request) SendQRCode(path string) error {
	code, err := qr.Encode(r.SiteURL()+path, qr.M, qr.Auto)
	if err != nil {
		return fault.Invalid("the site's address is too long for a QR code")
	}
	side := code.Bounds().Dx() * qrModule
	if code, err = barcode.Scale(code, side, side); err != nil {
		return err
	}
	picture := image.NewPaletted(image.Rect(0, 0, side+2*qrMargin, side+2*qrMargin), color.Palette{color.White, color.Black})
	draw.Draw(picture, picture.Bounds().Inset(qrMargin), code, image.Point{}, draw.Src)

	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	r.Header("Cache-Control", "private, max-age=3600")
	r.Data(http.StatusOK, "image/png", encoded.Bytes())
	return nil
}
