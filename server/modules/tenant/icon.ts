import sharp from 'sharp';

/** A phone may cut an icon to a circle of 80% of its side, and this square fits in that. */
const LOGO_SHARE = 0.56;

const WHITE = '#ffffff';

/** An SVG is drawn large enough for the largest icon. */
const SVG_DENSITY = 600;

export async function drawIcon(logo: Uint8Array, size: number): Promise<Buffer> {
  const side = Math.round(size * LOGO_SHARE);
  const input = await sharp(logo, { density: SVG_DENSITY })
    .resize(side, side, { fit: 'inside' })
    .png()
    .toBuffer();

  return sharp({ create: { width: size, height: size, channels: 3, background: WHITE } })
    .composite([{ input }])
    .png()
    .toBuffer();
}
