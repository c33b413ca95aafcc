/** The zoom at which `outline.svg` is drawn, and at which the home map opens. */
export const PREVIEW_ZOOM = 5;

export const WORLD_PIXELS = 256 * 2 ** PREVIEW_ZOOM;

export const HOME_MAP_HEIGHT = 250;

/** Where a place is in that picture. It is Web Mercator, as in Leaflet. */
export function project(latitude: number, longitude: number) {
  const northing = Math.atanh(Math.sin((latitude * Math.PI) / 180)) / (2 * Math.PI);

  return {
    x: Math.round((0.5 + longitude / 360) * WORLD_PIXELS),
    y: Math.round((0.5 - northing) * WORLD_PIXELS),
  };
}

export const fromCentre = (pixels: number) => `calc(50% + ${pixels}px)`;

/** The size and the CSS position at which that picture has a place in its middle. */
export function backdropFor({ latitude, longitude }: { latitude: number; longitude: number }) {
  const { x, y } = project(latitude, longitude);

  return {
    size: WORLD_PIXELS,
    position: [x, y].map((pixels) => fromCentre(WORLD_PIXELS / 2 - pixels)).join(' '),
  };
}

/** Places closer than this, in pixels, show as one bubble. */
export const CLUSTER_RADIUS = 40;
