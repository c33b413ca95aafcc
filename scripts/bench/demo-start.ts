import { type Figure, figureOf } from './figures';
import { fetchOk, signIn } from './load';
import type { Stage, Storage } from './stage';

const ROUNDS = 3;

/** From launching the process to its first healthy reply. Signing in then proves that it has its data. */
async function secondsToStart(stage: Stage, storage: Storage): Promise<number> {
  const launched = performance.now();
  const demo = await stage.startDemo(storage);
  await fetchOk(`${demo.url}/healthz`);
  const seconds = (performance.now() - launched) / 1000;

  await signIn(demo.url, 'volunteer@demo.test');
  await demo.stop();

  return seconds;
}

export async function demoStart(stage: Stage): Promise<Figure[]> {
  const seedings: number[] = [];
  const restarts: number[] = [];

  while (seedings.length < ROUNDS) {
    const storage = await stage.emptyStorage();

    seedings.push(await secondsToStart(stage, storage));
    restarts.push(await secondsToStart(stage, storage));
  }

  return [
    figureOf('first seeding', 's', seedings, { atMost: 60 }),
    figureOf('seeded restart', 's', restarts, { atMost: 5 }),
  ];
}
