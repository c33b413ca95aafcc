import type { Stage } from './stage';

export async function createFamilies(_: Stage): Promise<void> {}
