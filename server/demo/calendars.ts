import type { Stage } from './stage';

export async function createCalendars(_: Stage): Promise<void> {}
