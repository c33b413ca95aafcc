// Keeps out of the first screens, whose size is capped, the parts of libraries that they never need.

import { join, sep } from 'node:path';

import webpack, { type RuleSetRule } from 'webpack';

import { UNREACHED } from './unreached';

const folderOf = (library: string) => join('node_modules', library, sep);

const NO_COOKIES = 'export default { read: () => null }';

/** Whole modules, each with what stands in for it. */
const STAND_INS = {
  axios: {
    // Requests go through XMLHttpRequest, and are cancelled by an AbortSignal.
    './fetch.js': 'export const getFetch = () => false, isFetchAdapter = () => false',
    './cancel/CancelToken.js': 'export default null',
    './helpers/HttpStatusCode.js': 'export default null',
    // No cookie holds an XSRF token, no form is sent as JSON, and no upload shows its speed.
    './cookies.js': NO_COOKIES,
    '../helpers/cookies.js': NO_COOKIES,
    './isURLSameOrigin.js': 'export default () => false',
    './helpers/formDataToJSON.js': 'export default null',
    '../helpers/formDataToJSON.js': 'export default null',
    './speedometer.js': 'export default () => () => undefined',
    // The type checker has seen the options.
    '../helpers/validator.js':
      'export default { assertOptions() {}, validators: { transitional() {}, spelling() {} } }',
  },
  formik: {
    // A form's values are plain data that nothing mutates, and no form uses `connect`.
    'lodash-es/clone': 'export default (value) => Array.isArray(value) ? [...value] : { ...value }',
    'lodash-es/cloneDeep': 'export default (value) => value',
    // Only a `validationSchema` needs this, and forms check their values with a function.
    'lodash-es/isPlainObject': 'export default null',
    'hoist-non-react-statics': 'export default (component) => component',
  },
};

export const standIns = new webpack.NormalModuleReplacementPlugin(/./, (resource) => {
  for (const [library, parts] of Object.entries(STAND_INS)) {
    const code = new Map(Object.entries(parts)).get(resource.request);

    if (code && resource.context.includes(folderOf(library))) {
      resource.request = `data:text/javascript,${encodeURIComponent(code)}`;
    }
  }
});

export const trimLibraries = Object.entries(UNREACHED).map(([library, unreached]): RuleSetRule => ({
  include: (file) => file.includes(folderOf(library)),
  test: /\.m?js$/,
  loader: 'babel-loader',
  options: {
    configFile: false,
    compact: false,
    plugins: [[require.resolve('./trim-libraries'), { unreached }]],
  },
}));
