// The parts of libraries that this product never runs, and that a minifier cannot tell are dead. The
// production build empties them. Each is a function, a class, or `Class.method`.

/** The linter forbids these in schemas. */
const YUP_METHODS = [
  'ArraySchema.ensure',
  'ObjectSchema.camelCase',
  'ObjectSchema.constantCase',
  'ObjectSchema.deepPartial',
  'ObjectSchema.exact',
  'ObjectSchema.snakeCase',
  'ObjectSchema.transformKeys',
  'Schema.notOneOf',
  'StringSchema.datetime',
  'StringSchema.uuid',
];

const UNREACHED = {
  // Errors are read, never serialised, and only the fetch adapter parses a header's parameters.
  axios: ['AxiosError.toJSON', 'AxiosHeaders.parseParameters'],

  // There is one instance, and the store fetches its wording, so it has no backend.
  i18next: [
    'Connector.loaded',
    'Connector.loadOne',
    'Connector.noticeDevFallback',
    'Connector.prepareLoading',
    'Connector.queueLoad',
    'Connector.read',
    'Connector.saveMissing',
    'I18n.cloneInstance',
    'I18n.dir',
    'I18n.hydrate',
    'I18n.reloadResources',
    'I18n.toJSON',
  ],

  // The router is declarative, and these serve its data and framework modes.
  'react-router': [
    'DataRoutes2',
    'DefaultErrorComponent',
    'PrefetchPageLinks',
    'RenderErrorBoundary',
    'useNavigateStable',
    'useViewTransitionState',
  ],

  yup: [...YUP_METHODS, 'Lazy.~standard', 'Schema.~standard'],
};

module.exports = { UNREACHED, YUP_METHODS };
