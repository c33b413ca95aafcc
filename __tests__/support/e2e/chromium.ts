import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser that `CHROMIUM` names, or else the first on the PATH. Nothing is downloaded. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);

  return (
    process.env.CHROMIUM ||
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}
