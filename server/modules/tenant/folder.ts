import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { Shape } from '@contract/endpoint';
import { array, id, object } from '@contract/fields';
import {
  type Tenant,
  tenantSettings,
  type WordingOverride,
  wordingOverride,
} from '@contract/tenant-settings';

import { checkValue } from '../../http/input';
import { Refusal } from '../../refusal';
import { StartError } from '../../start-error';
import { isMessageKey, wordProblem } from '../../words';

const MAX_OVERRIDES = 500;
const LOGO_TYPES = { 'logo.svg': 'image/svg+xml', 'logo.png': 'image/png' };

const tenantFile = tenantSettings.shape({ id: id().required() });
const wordingFile = object({ overrides: array(wordingOverride).max(MAX_OVERRIDES).required() });

export interface TenantFolder {
  tenant: Tenant;
  logo: { file: string; type: string; content: Buffer };
  wording: WordingOverride[];
}

function parseJsonFile(path: string): unknown {
  if (!existsSync(path))
    throw new StartError(`${path} is missing: create it, or name another tenant.`);

  try {
    // Windows editors put a byte order mark first.
    return JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    const cause = error instanceof Error ? error.message.replace(/\s+/g, ' ') : '';
    throw new StartError(`Correct ${path}, which is not valid JSON (${cause}).`);
  }
}

function valueAt(content: unknown, field: string): unknown {
  return field
    .split(/[.[\]]+/)
    .filter(Boolean)
    .reduce((value, key) => Object(value)[key], content);
}

function readChecked<Value>(path: string, shape: Shape<Value>): Value {
  const content = parseJsonFile(path);

  try {
    return checkValue(shape, content);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;

    const [first] = Object.entries(error.problems);
    if (!first) throw new StartError(`Correct ${path}: it must hold one JSON object.`);

    const [field, problem] = first;
    const value = JSON.stringify(valueAt(content, field))?.slice(0, 60) ?? 'absent';
    const cause = wordProblem('en', problem).replace(/^./, (letter) => letter.toLowerCase());

    throw new StartError(`Correct "${field}" (now ${value}) in ${path}: ${cause}`);
  }
}

function readLogo(folder: string): TenantFolder['logo'] {
  for (const [file, type] of Object.entries(LOGO_TYPES)) {
    const path = join(folder, file);
    if (existsSync(path)) return { file, type, content: readFileSync(path) };
  }

  throw new StartError(`Add a ${Object.keys(LOGO_TYPES).join(' or ')} to ${folder}.`);
}

function readWording(folder: string): WordingOverride[] {
  const path = join(folder, 'wording.json');
  const overrides = existsSync(path) ? readChecked(path, wordingFile).overrides : [];

  const unknown = overrides.find(({ key }) => !isMessageKey(key));
  if (unknown)
    throw new StartError(`Correct "${unknown.key}" in ${path}: no message has that key.`);

  return overrides;
}

/** Reads `tenant.json`, the logo and any `wording.json`, refusing by name whatever is wrong. */
export function readTenantFolder(folder: string): TenantFolder {
  return {
    tenant: readChecked(join(folder, 'tenant.json'), tenantFile),
    logo: readLogo(folder),
    wording: readWording(folder),
  };
}
