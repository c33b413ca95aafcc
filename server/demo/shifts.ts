import type { Stage } from './stage';

export async function createShifts(_: Stage): Promise<void> {}
