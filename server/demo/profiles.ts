import type { Tx } from '../db/tx';
import type { Cast } from './people';

export async function createProfiles(tx: Tx, cast: Cast): Promise<void> {
  void [tx, cast];
}
