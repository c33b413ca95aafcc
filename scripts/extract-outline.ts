// Writes the map that stands in for tiles, from world-atlas (Natural Earth, public domain) and the
// bundled gazetteer. Run it with `npx tsx scripts/extract-outline.ts`.

import { readFileSync, writeFileSync } from 'node:fs';

import { feature, transform } from 'topojson-client';

import { project, WORLD_PIXELS } from '@contract/projection';
import gazetteer from '@server/modules/places/gazetteer.json';
import { packagePath } from '@server/paths';

type Point = number[];

const atlas = JSON.parse(readFileSync(require.resolve('world-atlas/countries-50m.json'), 'utf8'));

/** How many degrees apart points stay: close in Latin America, where the tenants are. */
const spacingAt = ([longitude = 0, latitude = 0]: Point) =>
  longitude > -120 && longitude < -32 && latitude < 34 ? 0.22 : 2;

function thinned(arc: Point[]): Point[] {
  let [lastX, lastY] = [Infinity, Infinity];

  return arc.filter(([x = 0, y = 0], index) => {
    if (Math.hypot(x - lastX, y - lastY) < spacingAt([x, y]) && index < arc.length - 1)
      return false;

    [lastX, lastY] = [x, y];

    return true;
  });
}

/** A ring that crosses the antimeridian goes on past it, or Leaflet would draw a stripe around the world. */
function unwrapped(ring: Point[]): Point[] {
  let previous = ring[0]?.[0] ?? 0;

  return ring.map(([longitude = 0, latitude = 0]) => {
    previous = longitude + 360 * Math.round((previous - longitude) / 360);

    return [latitude, previous].map((degrees) =>
      Number(degrees.toFixed(spacingAt([longitude, latitude]) < 1 ? 2 : 1)),
    );
  });
}

// Neighbours share arcs, so thinning those leaves no gap between them.
const decode = transform(atlas.transform);
const arcs = atlas.arcs.map((arc: Point[]) =>
  thinned(arc.map((point, index) => decode(point, Boolean(index)))),
);

const countries: { type: 'GeometryCollection'; geometries: [] } = atlas.objects.countries;

const land = feature({ ...atlas, transform: undefined, arcs }, countries)
  .features.filter(({ properties }) => properties?.name !== 'Antarctica')
  .flatMap(({ geometry }) => {
    if (geometry.type === 'Polygon') return [geometry.coordinates];

    return geometry.type === 'MultiPolygon' ? geometry.coordinates : [];
  })
  .map(([shore = []]) => unwrapped(shore))
  .filter((ring) => new Set(ring.map(String)).size > 3);

/** Enough cities to find one's bearings, each after its state. */
const LANDMARKS = [
  'Ciudad de México/Ciudad de México',
  'Jalisco/Guadalajara',
  'Nuevo León/Monterrey',
  'Baja California/Tijuana',
  'Yucatán/Mérida',
  'Chihuahua/Chihuahua',
  'Sonora/Hermosillo',
  'Oaxaca/Oaxaca',
  'Veracruz/Veracruz',
  'Sinaloa/Culiacán',
  'San Luis Potosí/San Luis Potosí',
  'Chiapas/Tuxtla',
  'Quintana Roo/Cancún',
  'Ciudad Autónoma de Buenos Aires/Buenos Aires',
  'Córdoba/Córdoba',
  'Santa Fe/Rosario',
  'Mendoza/Mendoza',
  'Salta/Salta',
  'Tucumán/San Miguel de Tucumán',
  'Buenos Aires/Mar del Plata',
  'Buenos Aires/Bahía Blanca',
  'Neuquén/Neuquén',
  'Corrientes/Corrientes',
  'Chubut/Comodoro Rivadavia',
];

const cities = LANDMARKS.map((landmark) => {
  const [state, name] = landmark.split('/');
  const city = gazetteer.states
    .filter((each) => each.name === state)
    .flatMap(({ localities }) => localities)
    .find((each) => each.name === name);
  if (!city) throw new Error(`The gazetteer lacks ${landmark}.`);

  return { name: city.name, at: city.at };
});

writeFileSync(
  packagePath('src/ui/map/outline.json'),
  `${JSON.stringify({ credit: 'Natural Earth, GeoNames', land, cities })}\n`,
);

// The same map as a picture, which shows until someone uses it.

const pixelOf = ([latitude = 0, longitude = 0]: Point) => project(latitude, longitude);

function pathOf(ring: Point[]): string {
  const [start, ...steps] = ring
    .map(pixelOf)
    .map(
      ({ x, y }, index, pixels) =>
        `${x - (pixels[index - 1]?.x ?? 0)} ${y - (pixels[index - 1]?.y ?? 0)}`,
    );

  return `M${start}l${steps.join(' ')}z`.replaceAll(' -', '-');
}

function labelOf({ name, at }: (typeof cities)[number]): string {
  const { x, y } = pixelOf(at);

  return `<circle cx="${x}" cy="${y}" r="2" fill="#8c857d"/><text x="${x}" y="${y + 14}">${name}</text>`;
}

writeFileSync(
  packagePath('src/ui/map/outline.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WORLD_PIXELS} ${WORLD_PIXELS}">
<desc>Natural Earth (public domain) and GeoNames (CC BY 4.0)</desc>
<path fill="#f4efe2" stroke="#c9bfa9" stroke-linejoin="round" d="${land.map(pathOf).join('')}"/>
<g font-family="system-ui,sans-serif" font-size="11" text-anchor="middle" fill="#5f5852">${cities.map(labelOf).join('')}</g>
</svg>
`,
);
