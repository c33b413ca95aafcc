import { shadesOf } from '@contract/theme';

import type { Brand, Pdf } from './pdf';
import { INK, innerWidth, MUTED, reserve, RULE } from './pdf-page';

export interface Tile {
  name: string;
  value: string;
  notes: string[];
}

export interface Chart {
  title: string;
  /** `text` is the value as it reads. */
  bars: { label: string; value: number; text: string }[];
}

// In points.
const GAP = 8;
const TILE = { across: 3, height: 84, padding: 9 };
const HEADING = 34;
const COLUMNS = { height: 130, maxWidth: 34, label: 22 };
const BARS = { pitch: 18, thickness: 11, label: 190, text: 54 };

function openChart(pdf: Pdf, title: string, height: number): number {
  const top = reserve(pdf, HEADING + height);

  pdf
    .font('bold')
    .fontSize(11)
    .fillColor(INK)
    .text(title, pdf.page.margins.left, top + 14);

  return top + HEADING;
}

/** Never zero, so that a chart of zeros can be scaled. */
const largestOf = ({ bars }: Chart) => Math.max(...bars.map(({ value }) => value)) || 1;

const oneLine = (width: number) => ({ width, height: 1, ellipsis: true });

export function drawTiles(pdf: Pdf, tiles: Tile[], brand: Brand): void {
  const { soft, ink } = shadesOf(brand.color);
  const width = (innerWidth(pdf) - GAP * (TILE.across - 1)) / TILE.across;
  const height = Math.ceil(tiles.length / TILE.across) * (TILE.height + GAP);
  const top = reserve(pdf, height);

  for (const [index, { name, value, notes }] of tiles.entries()) {
    const x = pdf.page.margins.left + (index % TILE.across) * (width + GAP);
    const y = top + Math.floor(index / TILE.across) * (TILE.height + GAP);
    const inside = width - 2 * TILE.padding;

    pdf.roundedRect(x, y, width, TILE.height, 6).fill(soft);
    pdf
      .font('bold')
      .fontSize(8)
      .fillColor(INK)
      .text(name, x + TILE.padding, y + TILE.padding, oneLine(inside));
    pdf
      .fontSize(16)
      .fillColor(ink)
      .text(value, x + TILE.padding, y + 21, oneLine(inside));
    pdf
      .font('regular')
      .fontSize(6.5)
      .fillColor(MUTED)
      .text(notes.join('\n'), x + TILE.padding, y + 43, { width: inside, height: 38, lineGap: 1 });
  }

  pdf.y = top + height;
}

/** Standing bars, for a run of months. */
export function drawColumns(pdf: Pdf, chart: Chart, brand: Brand): void {
  const floor = openChart(pdf, chart.title, COLUMNS.height + COLUMNS.label) + COLUMNS.height;
  const { left } = pdf.page.margins;
  const pitch = innerWidth(pdf) / chart.bars.length;
  const width = Math.min(pitch * 0.7, COLUMNS.maxWidth);

  for (const [index, { label, value, text }] of chart.bars.entries()) {
    const x = left + index * pitch;
    const height = ((COLUMNS.height - 12) * value) / largestOf(chart);
    const box = { width: pitch, height: COLUMNS.label, align: 'center' } as const;

    pdf
      .rect(x + (pitch - width) / 2, floor - height, width, height)
      .fill(shadesOf(brand.color).solid);
    pdf
      .font('regular')
      .fontSize(6.5)
      .fillColor(INK)
      .text(text, x, floor - height - 10, box);
    pdf.fillColor(MUTED).text(label, x, floor + 4, box);
  }

  pdf
    .moveTo(left, floor)
    .lineTo(left + innerWidth(pdf), floor)
    .lineWidth(0.5)
    .stroke(RULE);
  pdf.y = floor + COLUMNS.label;
}

/** Lying bars, each with its label before it and its value after. */
export function drawBars(pdf: Pdf, chart: Chart, brand: Brand): void {
  const top = openChart(pdf, chart.title, chart.bars.length * BARS.pitch);
  const { left } = pdf.page.margins;
  const room = innerWidth(pdf) - BARS.label - BARS.text;

  for (const [index, { label, value, text }] of chart.bars.entries()) {
    const y = top + index * BARS.pitch;
    const length = (room * value) / largestOf(chart);

    pdf.rect(left + BARS.label, y, length, BARS.thickness).fill(shadesOf(brand.color).solid);
    pdf
      .font('regular')
      .fontSize(8)
      .fillColor(INK)
      .text(label, left, y + 1, oneLine(BARS.label - GAP));
    pdf.text(text, left + BARS.label + length + 4, y + 1, oneLine(BARS.text));
  }

  pdf.y = top + chart.bars.length * BARS.pitch;
}
