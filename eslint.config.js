const js = require('@eslint/js');
const reactHooks = require('eslint-plugin-react-hooks');
const importSort = require('eslint-plugin-simple-import-sort');
const globals = require('globals');
const typescript = require('typescript-eslint');

const { YUP_METHODS } = require('./scripts/webpack/unreached');

module.exports = [
  { ignores: ['dist', 'data', 'test-results'] },
  js.configs.recommended,
  ...typescript.configs.strict,

  {
    plugins: { 'import-sort': importSort },
    rules: {
      'import-sort/imports': [
        'error',
        {
          groups: [['^\\u0000'], ['^node:'], ['^@?\\w'], ['^@(/|contract|i18n|server)'], ['^\\.']],
        },
      ],
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/consistent-type-imports': 'error',
      // Slices join the root state by declaration merging, which takes empty interfaces.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      // A saga that returns nothing is a `SagaGenerator<void>`.
      '@typescript-eslint/no-invalid-void-type': 'off',
    },
  },

  {
    files: ['src/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-globals': ['error', { name: 'fetch', message: 'Call the API from a saga.' }],
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXText[value=/[A-Za-z]{2}/]', message: 'Put the text in i18n/.' },
      ],
    },
  },

  {
    files: ['contract/**', 'src/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...YUP_METHODS.map((method) => ({
          property: method.split('.')[1],
          message: 'The build leaves it out of Yup: see scripts/webpack/unreached.js.',
        })),
      ],
    },
  },

  {
    files: ['**/*.js'],
    languageOptions: { sourceType: 'commonjs', globals: globals.node },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
];
