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
	"github.com/gin-gonic/gin"
)

const (
	qrModule = 6            // pixels
	qrMargin = 4 * qrModule // the blank border that scanners need
)

// qrCode draws the link to a game's page.
func (s *server) qrCode(c *gin.Context) error {
	id := c.Param("id")
	if _, err := s.App.Viewer(c.Request.Context(), nil, id); err != nil {
		return err
	}
	return s.drawQRCode(c, "/g/"+id)
}

func (s *server) drawQRCode(c *gin.Context, path string) error {
	code, err := qr.Encode(s.siteURL(c.Request)+path, qr.M, qr.Auto)
	if err != nil {
		return badRequest("the site's address is too long for a QR code")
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
	c.Header("Cache-Control", "private, max-age=3600")
	c.Data(http.StatusOK, "image/png", encoded.Bytes())
	return nil
}
