import type { Locale } from '@contract/locales';
import {
  type Block,
  fillTemplate,
  type Particulars,
  type Template,
} from '@contract/rules/contract-template';
import { printable } from '@contract/text';
import { shadesOf } from '@contract/theme';

import { type Brand, drawableLogo, drawPdf, type Pdf } from '../../documents/pdf';
import { drawFooters, INK, innerWidth, MUTED, reserve } from '../../documents/pdf-page';
import { wordsFor } from '../../words';

// In points.
const MARGIN = 64;
const LOGO = { width: 140, height: 36 };
const SIGNING_SPACE = 70;
const GUTTER = 36;

/** A heading needs this much under it, so that it never ends a page. */
const HEADING_ROOM = 70;

export interface Draft {
  template: Template;
  particulars: Particulars;
  brand: Brand;
  locale: Locale;
}

async function drawHead(pdf: Pdf, title: string, brand: Brand): Promise<void> {
  pdf.image(await drawableLogo(brand), MARGIN, MARGIN, { fit: [LOGO.width, LOGO.height] });

  pdf
    .font('bold')
    .fontSize(17)
    .fillColor(INK)
    .text(printable(title), MARGIN, MARGIN + LOGO.height + 20)
    .moveDown(0.8);
}

function drawBlock(pdf: Pdf, { isHeading, text }: Block, brand: Brand): void {
  if (isHeading) {
    reserve(pdf, HEADING_ROOM);
    pdf.moveDown(0.4).font('bold').fontSize(11).fillColor(shadesOf(brand.color).ink);
  } else {
    pdf.font('regular').fontSize(10).fillColor(INK);
  }

  pdf.text(printable(text), { lineGap: 3 }).moveDown(0.5);
}

function drawSignatures(pdf: Pdf, parties: { name: string; capacity: string }[]): void {
  const width = (innerWidth(pdf) - GUTTER) / 2;

  pdf.font('bold').fontSize(9);
  const nameHeight = Math.max(...parties.map(({ name }) => pdf.heightOfString(name, { width })));

  reserve(pdf, SIGNING_SPACE + nameHeight + 30);
  const y = pdf.y + SIGNING_SPACE;

  for (const [index, { name, capacity }] of parties.entries()) {
    const x = MARGIN + index * (width + GUTTER);

    pdf
      .moveTo(x, y)
      .lineTo(x + width, y)
      .lineWidth(0.7)
      .stroke(INK);
    pdf
      .font('bold')
      .fillColor(INK)
      .text(name, x, y + 6, { width, align: 'center' });
    pdf.font('regular').fillColor(MUTED).text(capacity, { width, align: 'center' });
  }
}

export function drawContract({ template, particulars, brand, locale }: Draft): Promise<Buffer> {
  const t = wordsFor(locale, 'contracts');
  const { title, blocks } = fillTemplate(template, particulars);
  const margins = { top: MARGIN, right: MARGIN, bottom: MARGIN + 8, left: MARGIN };

  return drawPdf({ title, locale, margins }, async (pdf) => {
    await drawHead(pdf, title, brand);

    for (const block of blocks) drawBlock(pdf, block, brand);

    drawSignatures(pdf, [
      { name: printable(particulars('volunteer')), capacity: t('pdf.asVolunteer') },
      { name: printable(particulars('organization')), capacity: t('pdf.forOrganization') },
    ]);
    drawFooters(pdf, `${brand.name} · ${particulars('date')}`, locale);
  });
}
