const { join, sep } = require('node:path');

const BROWSER_CODE = join(__dirname, 'src', sep);

module.exports = (api) => {
  const isJest = api.caller((caller) => caller?.name === 'babel-jest');
  const forBrowser = api.caller((caller) => caller?.target === 'web');
  const targets = forBrowser ? { chrome: '120', firefox: '125', safari: '17' } : { node: '20.19' };

  return {
    targets,
    presets: [
      ['@babel/preset-env', { bugfixes: true }],
      ['@babel/preset-react', { runtime: 'automatic' }],
      '@babel/preset-typescript',
    ],
    overrides: [
      {
        // Under Jest the browser's lazy chunks load as the rest of it does, through `require`.
        test: (file) => isJest && file?.startsWith(BROWSER_CODE),
        presets: [['@babel/preset-env', { bugfixes: true, modules: 'commonjs' }]],
      },
    ],
  };
};
