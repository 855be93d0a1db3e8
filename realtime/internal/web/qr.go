package web

import (
	"bytes"
	"encoding/base64"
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
	picture, err := drawQRCode(r.ShareURL() + path)
	if err != nil {
		return err
	}
	r.Header("Cache-Control", "private, max-age=60") // a laptop's address changes with its network
	r.Data(http.StatusOK, "image/png", picture)
	return nil
}

// QRCode returns that picture as a data URL, for a path that holds a secret.
func (r *Request) QRCode(path string) (string, error) {
	picture, err := drawQRCode(r.ShareURL() + path)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture), err
}

func drawQRCode(link string) ([]byte, error) {
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil {
		return nil, fault.Invalid("the site's address is too long for a QR code")
	}
	side := code.Bounds().Dx() * qrModule
	if code, err = barcode.Scale(code, side, side); err != nil {
		return nil, err
	}
	picture := image.NewPaletted(image.Rect(0, 0, side+2*qrMargin, side+2*qrMargin), color.Palette{color.White, color.Black})
	draw.Draw(picture, picture.Bounds().Inset(qrMargin), code, image.Point{}, draw.Src)
	var encoded bytes.Buffer
	err = png.Encode(&encoded, picture)
	return encoded.Bytes(), err
}
