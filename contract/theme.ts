type Rgb = readonly number[];

const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [0, 0, 0];

/** WCAG 2.2 AA asks for 4.5; the margin covers the off-white ground and rounding. */
const TEXT_CONTRAST = 5;

const parse = (hex: string): Rgb => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

const format = (color: Rgb) =>
  `#${color.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;

const mix = (color: Rgb, other: Rgb, share: number): Rgb =>
  color.map((channel, at) => Math.round(channel + ((other[at] ?? 0) - channel) * share));

function luminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color.map((channel) => {
    const level = channel / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });

  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: Rgb, other: Rgb): number {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];

  return Math.max(...levels) / Math.min(...levels);
}

function darkenToReadOn(background: Rgb, color: Rgb): Rgb {
  let shade = color;

  for (let share = 0.02; contrast(shade, background) < TEXT_CONTRAST; share += 0.02) {
    shade = mix(color, BLACK, Math.min(share, 1));
  }

  return shade;
}

/** The shades of one colour. `ink` reads on `soft` and on white; `onSolid` on `solid` and `hover`. */
export function shadesOf(hex: string) {
  const solid = parse(hex);
  const soft = mix(solid, WHITE, 0.88);
  const takesWhiteText = contrast(solid, WHITE) >= contrast(solid, BLACK);

  return {
    solid: format(solid),
    onSolid: format(takesWhiteText ? WHITE : BLACK),
    hover: format(mix(solid, takesWhiteText ? BLACK : WHITE, 0.16)),
    soft: format(soft),
    line: format(mix(solid, WHITE, 0.65)),
    ink: format(darkenToReadOn(soft, solid)),
  };
}

/** The custom properties through which the design system wears a tenant's colour. */
export function brandProperties(brandColor: string): Record<string, string> {
  const shades = shadesOf(brandColor);

  return {
    '--brand': shades.solid,
    '--on-brand': shades.onSolid,
    '--brand-hover': shades.hover,
    '--brand-soft': shades.soft,
    '--brand-line': shades.line,
    '--brand-ink': shades.ink,
  };
}

export const TAG_COLORS = [
  'success',
  'secondary',
  'brand',
  'info',
  'primary',
  'warning',
  'accent',
  'metal',
  'danger',
  'red',
  'orange',
  'green',
  'yellow',
  'gray',
  'purple',
] as const;

export type TagColor = (typeof TAG_COLORS)[number];

/** The pictures that stand in for an activity's photo. Each cause names one. */
export const COVERS = [
  'planting',
  'building',
  'teaching',
  'food',
  'shelter',
  'finance',
  'river',
  'community',
] as const;

export type Cover = (typeof COVERS)[number];
