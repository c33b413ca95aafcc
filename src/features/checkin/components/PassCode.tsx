import { create } from 'qrcode';

import styles from './passes.module.css';

/** The blank border that a reader needs, in modules. */
const MARGIN = 4;

export function PassCode({ text, label }: { text: string; label: string }) {
  const { size, data } = create(text, { errorCorrectionLevel: 'M' }).modules;
  const side = size + 2 * MARGIN;

  const squares = Array.from(data, (isDark, index) =>
    isDark ? `M${(index % size) + MARGIN} ${Math.floor(index / size) + MARGIN}h1v1h-1z` : '',
  );

  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${side} ${side}`}
      shapeRendering="crispEdges"
      className={styles.code}
    >
      <rect width={side} height={side} fill="#fff" stroke="none" />
      <path d={squares.join('')} fill="#000" stroke="none" />
    </svg>
  );
}
