import { backdropFor, CLUSTER_RADIUS, fromCentre, project } from '@contract/projection';

import styles from './marks.module.css';
import outline from './outline.svg';

interface Place {
  latitude: number;
  longitude: number;
}

function clustersOf(places: Place[]) {
  const clusters: { x: number; y: number; count: number }[] = [];

  for (const { latitude, longitude } of places) {
    const { x, y } = project(latitude, longitude);
    const near = clusters.find((other) => Math.hypot(other.x - x, other.y - y) < CLUSTER_RADIUS);

    if (near) near.count += 1;
    else clusters.push({ x, y, count: 1 });
  }

  return clusters;
}

/** What a map will look like, without Leaflet, which only those who use the map need to fetch. */
export function MapPicture({ centre, places }: { centre: Place; places: Place[] }) {
  const origin = project(centre.latitude, centre.longitude);
  const { size, position } = backdropFor(centre);

  const backdrop = {
    backgroundImage: `url(${outline})`,
    backgroundSize: size,
    backgroundPosition: position,
  };

  return (
    <div aria-hidden className={styles.picture} style={backdrop}>
      {clustersOf(places).map(({ x, y, count }) => (
        <span
          key={`${x},${y}`}
          className={count > 1 ? styles.cluster : styles.pin}
          style={{ left: fromCentre(x - origin.x), top: fromCentre(y - origin.y) }}
        >
          {count > 1 && count}
        </span>
      ))}
    </div>
  );
}
