import sharp from 'sharp';

export async function pngOf(width: number, height: number) {
  const image = sharp({ create: { width, height, channels: 3, background: '#0f766e' } });

  return new Blob([await image.png().toBuffer()], { type: 'image/png' });
}
