import fc from 'fast-check';

import { shadesOf } from '@contract/theme';

import { forAll } from '../support/properties';

// WCAG's formula, written again so that the theme is not judged by its own arithmetic.
function contrast(...colors: string[]) {
  const [lighter, darker] = colors
    .map((hex) => [...Buffer.from(hex.slice(1), 'hex')].map((byte) => byte / 255))
    .map((channels) =>
      channels.map((level) =>
        level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4,
      ),
    )
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((one, other) => other - one);

  return (lighter + 0.05) / (darker + 0.05);
}

function expectReadable(color: string) {
  const shades = shadesOf(color);
  const { solid, onSolid, hover, soft, ink } = shades;

  expect(solid).toBe(color);
  expect(Object.values(shades).join('')).toMatch(/^(#[0-9a-f]{6})+$/);
  expect(
    Math.min(
      contrast(onSolid, solid),
      contrast(onSolid, hover),
      contrast(ink, soft),
      contrast(ink, '#ffffff'),
    ),
  ).toBeGreaterThanOrEqual(4.5);
}

test('any brand colour is kept, and its text meets WCAG AA', () => {
  forAll(fc.uint8Array({ minLength: 3, maxLength: 3 }), (bytes) =>
    expectReadable(`#${Buffer.from(bytes).toString('hex')}`),
  );
});

test.each(['#ffffff', '#000000', '#ffff00', '#757575', '#767676', '#ff0000'])(
  'so does the awkward %s',
  (color) => expectReadable(color),
);
