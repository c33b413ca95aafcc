import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { packagePath } from '@server/paths';

export const LOOPBACK = '127.0.0.1';

/** A job that a fault has cut short is taken up again within three minutes. */
const PATIENCE_MS = 240_000;
const POLL_MS = 100;
const KEPT_OUTPUT = 20_000;

export type Env = Record<string, string>;

/** It throws on what it finds wrong, and otherwise says what it saw. */
export type Drill = (yard: Yard, round: { isShort: boolean }) => Promise<string>;

export async function until<Found>(
  what: string,
  look: () => Promise<Found | undefined | false> | Found | undefined | false,
): Promise<Found> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(POLL_MS)) {
    const found = await look();
    if (found) return found;
  }

  throw new Error(`Gave up waiting for ${what}.`);
}

const givenPorts = new Set<number>();

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, 'listening');

  const { port } = Object(probe.address());
  await once(probe.close(), 'close');

  if (givenPorts.has(port)) return freePort();
  givenPorts.add(port);

  return port;
}

/** Where a drill runs. Whatever it starts or makes here is ended and removed with it. */
export class Yard {
  private readonly cleanups: (() => unknown)[] = [];

  atEnd(cleanup: () => unknown): void {
    this.cleanups.push(cleanup);
  }

  async clear(): Promise<void> {
    for (const cleanup of this.cleanups.splice(0).reverse()) await cleanup();
  }

  folder(): string {
    const folder = mkdtempSync(join(tmpdir(), 'tequio-drill-'));
    this.atEnd(() => rmSync(folder, { recursive: true, force: true }));

    return folder;
  }

  /** By default a program sees no variable but `PATH` and those of `env`. */
  start(program: string, parameters: string[], { env, ...options }: SpawnOptions = {}) {
    const child = spawn(program, parameters, {
      ...options,
      env: { PATH: process.env.PATH, ...env },
    });
    let output = '';
    let hasEnded = false;

    const keep = (text: unknown) => (output = (output + String(text)).slice(-KEPT_OUTPUT));
    child.stdout?.on('data', keep);
    child.stderr?.on('data', keep);
    child.on('error', keep);

    const ended = new Promise<number | null>((resolve) => child.on('close', resolve)).finally(
      () => (hasEnded = true),
    );

    const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), ended);
    this.atEnd(() => stop('SIGKILL'));

    /** Waits for something that only a living process can bring about. */
    const reaches = <Found>(what: string, look: Parameters<typeof until<Found>>[1]) =>
      until(what, () => {
        if (hasEnded) throw new Error(`${program} ended before ${what}:\n${output}`);

        return look();
      });

    return { pid: child.pid, ended, stop, reaches, output: () => output };
  }

  /** Runs a program that has to succeed, and returns the end of what it printed. */
  async run(program: string, parameters: string[], options?: SpawnOptions): Promise<string> {
    const { ended, output } = this.start(program, parameters, options);
    if ((await ended) !== 0) throw new Error(`${program} ${parameters.join(' ')}:\n${output()}`);

    return output();
  }

  tequio(env: Env, ...parameters: string[]): Promise<string> {
    return this.run(process.execPath, [packagePath('bin', 'tequio.js'), ...parameters], { env });
  }

  async serve(env: Env, command = [packagePath('bin', 'tequio.js'), 'serve']) {
    const server = this.start(process.execPath, command, {
      env: { PORT: '0', LOG_LEVEL: 'warn', ...env },
    });
    const url = await server.reaches(
      'serving',
      () => /running at (\S+)\n/.exec(server.output())?.[1],
    );

    return { ...server, url };
  }
}

export function withYard<Result>(work: (yard: Yard) => Promise<Result>): Promise<Result> {
  const yard = new Yard();

  const interrupt = () => void yard.clear().finally(() => process.exit(1));
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);

  return work(yard).finally(async () => {
    await yard.clear();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  });
}
