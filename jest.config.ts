import { existsSync } from 'node:fs';

import type { Config } from 'jest';

const aliases = {
  '^@/(.*)$': '<rootDir>/src/$1',
  '^@(contract|i18n|server)/(.*)$': '<rootDir>/$1/$2',
};

const project = (name: string, config: Config = {}): Config => ({
  displayName: name,
  testMatch: [`<rootDir>/__tests__/${name}/**/*.test.{ts,tsx}`],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/data'],
  ...config,
  moduleNameMapper: { ...config.moduleNameMapper, ...aliases },
});

const config: Config = {
  testTimeout: 60_000,
  // Each embedded database holds a few hundred megabytes until its worker ends.
  workerIdleMemoryLimit: '1500MB',
  maxWorkers: 2,
  projects: [
    project('contract'),
    project('server', { globalSetup: '<rootDir>/__tests__/support/server/global-setup.ts' }),
    project('client', {
      testEnvironment: 'jsdom',
      setupFilesAfterEnv: [`${process.cwd()}/__tests__/support/client/setup.ts`].filter(existsSync),
      moduleNameMapper: { '\\.(css|svg)$': '<rootDir>/__tests__/support/client/asset.ts' },
    }),
  ],
};

export default config;
