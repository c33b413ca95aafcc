module.exports = (api) => {
  const forBrowser = api.caller((caller) => caller?.target === 'web');
  const targets = forBrowser ? { chrome: '120', firefox: '125', safari: '17' } : { node: '20.19' };

  return {
    targets,
    presets: [
      ['@babel/preset-env', { bugfixes: true }],
      ['@babel/preset-react', { runtime: 'automatic' }],
      '@babel/preset-typescript',
    ],
  };
};
