const MODULE_ORDER = require('./server/modules/order.json');

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** Each layer of the browser's code may import only the ones after it. */
const LAYERS = ['app', 'pages', 'backoffice', 'features', 'store', 'api', 'ui'];

const layerRules = LAYERS.slice(1).map((layer, index) =>
  forbid(
    `${layer}-imports-downward`,
    `Imports run ${LAYERS.join(' > ')}.`,
    { path: `^src/${layer}/` },
    { path: `^src/(${LAYERS.slice(0, index + 1).join('|')})/` },
  ),
);

const moduleRules = MODULE_ORDER.map((name, index) =>
  forbid(
    `${name}-imports-earlier-modules`,
    'A module imports only the index of those before it in server/modules/order.json.',
    { path: `^server/modules/${name}/` },
    {
      path: '^server/modules/',
      pathNot: [
        `^server/modules/${name}/`,
        ...MODULE_ORDER.slice(0, index).map((earlier) => `^server/modules/${earlier}/index\\.ts$`),
      ],
    },
  ),
);

const FEATURE = '^src/(features|backoffice)/[^/]+/';
const FEATURE_DOOR = `${FEATURE}(model|ui)\\.ts$`;

module.exports = {
  forbidden: [
    forbid('no-cycles', 'Nothing imports itself, however indirectly.', {}, { circular: true }),
    forbid('resolvable', 'Every import leads somewhere.', {}, { couldNotResolve: true }),
    forbid(
      'browser-apart',
      'The browser never imports the server.',
      { path: '^src/' },
      { path: '^server/' },
    ),
    forbid(
      'server-apart',
      'The server never imports the browser.',
      { path: '^server/' },
      { path: '^src/' },
    ),
    forbid(
      'contract-is-pure',
      'No React, no Node, no I/O.',
      { path: '^contract/' },
      { pathNot: '^(contract|i18n)/|^node_modules/(yup|temporal-polyfill)/' },
    ),

    ...layerRules,
    forbid(
      'ui-knows-no-store',
      'The design system takes props.',
      { path: '^src/ui/' },
      { path: '^node_modules/(react-redux|@reduxjs)/' },
    ),
    forbid(
      'one-transport',
      'Only src/api talks to the network.',
      { path: '^src/', pathNot: '^src/api/' },
      { path: '^node_modules/(axios|reconnecting-websocket)/' },
    ),
    forbid(
      'features-through-doors',
      'A feature reaches another through its model.ts or ui.ts.',
      { path: '^(src/(?:features|backoffice)/[^/]+/)' },
      { path: FEATURE, pathNot: ['^$1', FEATURE_DOOR] },
    ),
    forbid(
      'pages-through-doors',
      'Pages and the app use a feature through its model.ts or ui.ts.',
      { path: '^src/(app|pages)/' },
      { path: FEATURE, pathNot: FEATURE_DOOR },
    ),
    forbid(
      'backoffice-loads-in-admin',
      'Only the admin pages pay for the back office.',
      { path: '^src/(app|pages)/', pathNot: '^src/pages/admin/' },
      { path: '^src/backoffice/' },
    ),

    ...moduleRules,
    forbid(
      'modules-are-ordered',
      'Add a new module to server/modules/order.json.',
      {},
      { path: '^server/modules/', pathNot: `^server/modules/(${MODULE_ORDER.join('|')})/` },
    ),
    forbid(
      'modules-through-index',
      'From outside, a module is its index.',
      { pathNot: '^server/modules/' },
      { path: '^server/modules/', pathNot: '^server/modules/[^/]+/index\\.ts$' },
    ),
    forbid(
      'machinery-knows-no-module',
      'Only the app, the commands and the demo assemble modules.',
      { path: '^server/', pathNot: '^server/(modules/|cli/|demo/|app\\.ts)' },
      { path: '^server/(modules/|demo/|app\\.ts)' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
