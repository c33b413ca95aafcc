/** The zoom at which `outline.svg` is drawn, and at which the home map opens. */
export const PREVIEW_ZOOM = 5;

export const WORLD_PIXELS = 256 * 2 ** PREVIEW_ZOOM;

/** Where a place is in that picture. It is Web Mercator, as in Leaflet. */
export function project(latitude: number, longitude: number) {
  const northing = Math.atanh(Math.sin((latitude * Math.PI) / 180)) / (2 * Math.PI);

  return {
    x: Math.round((0.5 + longitude / 360) * WORLD_PIXELS),
    y: Math.round((0.5 - northing) * WORLD_PIXELS),
  };
}

/** Places closer than this, in pixels, show as one bubble. */
export const CLUSTER_RADIUS = 40;
