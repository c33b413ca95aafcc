import type { Locale } from '@contract/locales';
import { shadesOf } from '@contract/theme';

import { wordsFor } from '../words';
import { type Brand, drawableLogo, type Pdf } from './pdf';

export const INK = '#1f1b18';
export const MUTED = '#5f5852';
export const RULE = '#e8e3dc';

// In points.
const LOGO = { width: 120, height: 36 };
const FOOTER_SIZE = 8;
const FOOTER_FROM_EDGE = 44;

export const innerWidth = ({ page }: Pdf) => page.width - page.margins.left - page.margins.right;

/** The top of a block of some height, on a new page unless this one has room for all of it. */
export function reserve(pdf: Pdf, height: number): number {
  if (pdf.y + height > pdf.page.maxY()) pdf.addPage();

  return pdf.y;
}

export async function drawTitle(
  pdf: Pdf,
  title: string,
  notes: string[],
  brand: Brand,
): Promise<void> {
  const { top, left, right } = pdf.page.margins;
  const width = innerWidth(pdf) - LOGO.width - right;

  pdf.image(await drawableLogo(brand), pdf.page.width - right - LOGO.width, top, {
    fit: [LOGO.width, LOGO.height],
    align: 'right',
  });

  pdf
    .font('bold')
    .fontSize(9)
    .fillColor(shadesOf(brand.color).ink)
    .text(brand.name, left, top, { width });
  pdf.fontSize(17).fillColor(INK).text(title, { width }).moveDown(0.2);

  pdf.font('regular').fontSize(9).fillColor(MUTED);
  for (const note of notes) pdf.text(note, { width, lineGap: 2 });

  pdf.moveDown();
}

/** Numbers every page. Call it last. */
export function drawFooters(pdf: Pdf, imprint: string, locale: Locale): void {
  const t = wordsFor(locale, 'common');
  const last = pdf.bufferedPageRange().count;

  for (let page = 1; page <= last; page += 1) {
    pdf.switchToPage(page - 1);

    // With a height, text below the margin starts no new page.
    const box = { width: innerWidth(pdf), height: FOOTER_FROM_EDGE };
    const x = pdf.page.margins.left;
    const y = pdf.page.height - FOOTER_FROM_EDGE;

    pdf.font('regular').fontSize(FOOTER_SIZE).fillColor(MUTED).text(imprint, x, y, box);
    pdf.text(t('pages.position', { page, last }), x, y, { ...box, align: 'right' });
  }
}
