import type { Stage } from './stage';

export async function createCheckin(_: Stage): Promise<void> {}
