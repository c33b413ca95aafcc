import { languageTag, type Locale } from '@contract/locales';
import { spellCode } from '@contract/rules/codes';
import type { Tenant } from '@contract/tenant-settings';
import { fullName } from '@contract/text';
import { shadesOf } from '@contract/theme';

import { inBatches } from '../../batches';
import { type Brand, drawableLogo, drawPdf, type Font, type Pdf } from '../../documents/pdf';
import { INK, MUTED } from '../../documents/pdf-page';
import { wordsFor } from '../../words';

export interface Holder {
  id: number;
  name: string;
  surname: string;
  employee_number: string | null;
  area: string;
  workplace: string;
}

interface Slips {
  title: string;
  tenant: Tenant;
  locale: Locale;
  brand: Brand;
  holders: (Holder & { code: string })[];
  expiresAt: Date;
}

/** Eight fit on A4 and on Letter alike. */
const SLIP = { width: 270, height: 184, padding: 14, perRow: 2, perPage: 8 };
const MARGIN = 27;
const QR_SIZE = 54;

interface Style {
  font?: Font;
  size: number;
  color?: string;
  lines?: number;
  indent?: number;
  outdent?: number;
}

function write(pdf: Pdf, text: string, top: number, style: Style): void {
  const { font = 'regular', size, color = INK, lines = 1, indent = 0, outdent = 0 } = style;

  pdf
    .font(font)
    .fontSize(size)
    .fillColor(color)
    .text(text, SLIP.padding + indent, top, {
      width: SLIP.width - 2 * SLIP.padding - indent - outdent,
      height: lines * size * 1.25,
      ellipsis: true,
    });
}

/** Pages of slips to cut out and hand over, one for each code. */
export async function drawSlips({ title, tenant, locale, brand, holders, expiresAt }: Slips) {
  const { default: QRCode } = await import('qrcode');
  const t = wordsFor(locale, 'roster');
  const { href, host } = new URL('/activate', tenant.public_url);

  // Given as text, an image is embedded once however often it is drawn.
  const qr = await QRCode.toDataURL(href, { margin: 0, scale: 8 });
  const logo = `data:image/png;base64,${(await drawableLogo(brand)).toString('base64')}`;

  const until = expiresAt.toLocaleDateString(languageTag(locale), {
    dateStyle: 'long',
    timeZone: tenant.time_zone,
  });
  const steps = t('slip.steps', { address: `${host}/activate`, until });

  function drawSlip(pdf: Pdf, holder: Slips['holders'][number]): void {
    const { width, height, padding } = SLIP;
    const beside = { outdent: QR_SIZE + 6 };
    const place = [holder.workplace, holder.area].filter(Boolean).join(' · ');

    pdf.rect(0, 0, width, height).dash(3, { space: 3 }).lineWidth(0.5).stroke(MUTED);
    pdf.image(logo, padding, 12, { fit: [20, 20] });
    pdf.image(qr, width - padding - QR_SIZE, 76, { width: QR_SIZE });

    write(pdf, brand.name, 16, {
      font: 'bold',
      size: 9,
      color: shadesOf(brand.color).ink,
      indent: 26,
    });
    write(pdf, fullName(holder), 40, { font: 'bold', size: 11 });
    write(pdf, place, 55, { size: 8, color: MUTED });
    write(pdf, t('fields.employee_number.label'), 74, { size: 7.5, color: MUTED, ...beside });
    write(pdf, holder.employee_number ?? '', 84, { font: 'mono', size: 13, ...beside });
    write(pdf, t('slip.code'), 106, { size: 7.5, color: MUTED, ...beside });
    write(pdf, spellCode(holder.code), 116, { font: 'mono', size: 14, ...beside });
    write(pdf, steps, 140, { size: 7.5, color: MUTED, lines: 4 });
  }

  function drawPage(pdf: Pdf, page: Slips['holders']): void {
    for (const [place, holder] of page.entries()) {
      const x = MARGIN + (place % SLIP.perRow) * SLIP.width;
      const y = MARGIN + Math.floor(place / SLIP.perRow) * SLIP.height;

      drawSlip(pdf.save().translate(x, y), holder);
      pdf.restore();
    }
  }

  return drawPdf({ title, locale }, (pdf) =>
    inBatches(
      holders,
      (page, share) => drawPage(share > 0 ? pdf.addPage() : pdf, page),
      SLIP.perPage,
    ),
  );
}
