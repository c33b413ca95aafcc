import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

// The server runs both from source and from a bundle, at different depths.
function findPackageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findPackageRoot(dirname(folder));
}

const packageRoot = findPackageRoot(__dirname);

export const packagePath = (...parts: string[]) => join(packageRoot, ...parts);
