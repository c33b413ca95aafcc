import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell is the same engine without the browser's own interface, so pages open sooner.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The browser that `CHROMIUM` names, or else the first on the PATH. Nothing is downloaded. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);

  return (
    process.env.CHROMIUM ||
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}
