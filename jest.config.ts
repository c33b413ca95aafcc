import type { Config } from 'jest';

const aliases = {
  '^@/(.*)$': '<rootDir>/src/$1',
  '^@(contract|i18n|server)/(.*)$': '<rootDir>/$1/$2',
};

/** Packages without a CommonJS build, which Babel has to convert for Jest. */
const ES_MODULES_ONLY = ['temporal-polyfill', 'temporal-spec', 'temporal-utils'];

const project = (name: string, config: Config = {}): Config => ({
  displayName: name,
  testMatch: [`<rootDir>/__tests__/${name}/**/*.test.{ts,tsx}`],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/data'],
  transformIgnorePatterns: [`/node_modules/(?!(${ES_MODULES_ONLY.join('|')})/)`],
  ...config,
  moduleNameMapper: { ...config.moduleNameMapper, ...aliases },
});

const config: Config = {
  testTimeout: 60_000,
  // Each embedded database holds a few hundred megabytes until its worker ends.
  workerIdleMemoryLimit: '1500MB',
  maxWorkers: 2,
  testSequencer: '<rootDir>/__tests__/support/longest-first.js',
  projects: [
    project('contract'),
    project('server', {
      testEnvironment: '<rootDir>/__tests__/support/server/environment.js',
      transform: {
        '/__tests__/.*\\.ts$': 'babel-jest',
        '(\\.ts|/embedded-pool\\.js)$': '<rootDir>/__tests__/support/server/shared-modules.js',
      },
    }),
    project('client', {
      testEnvironment: 'jsdom',
      setupFilesAfterEnv: ['<rootDir>/__tests__/support/client/setup.ts'],
      moduleNameMapper: { '\\.(css|svg)$': '<rootDir>/__tests__/support/client/asset.ts' },
    }),
  ],
};

export default config;
