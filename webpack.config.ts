import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';

import CssMinimizerPlugin from 'css-minimizer-webpack-plugin';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack, { type Compiler, type Configuration } from 'webpack';

import { emitWording } from './scripts/webpack/emit-wording';
import { standIns, trimLibraries } from './scripts/webpack/lighten';
import { prepareForServing } from './scripts/webpack/serving';

const fromRoot = (...parts: string[]) => resolve(__dirname, ...parts);

const resolution = {
  extensions: ['.ts', '.tsx', '.js'],
  alias: {
    '@': fromRoot('src'),
    '@contract': fromRoot('contract'),
    '@i18n': fromRoot('i18n'),
    '@server': fromRoot('server'),
  },
};

// The router's package points at its development build, whatever the mode.
const PRODUCTION_ROUTER = {
  'react-router$': fromRoot('node_modules/react-router/dist/production/index.mjs'),
  'react-router/dom$': fromRoot('node_modules/react-router/dist/production/dom-export.mjs'),
};

/** Lessons play uploads, YouTube and Vimeo. The player's other providers weigh megabytes. */
const UNUSED_PLAYERS = Object.fromEntries(
  [
    '@mux/mux-player-react',
    'dash-video-element',
    'hls-video-element',
    'spotify-audio-element',
    'tiktok-video-element',
    'twitch-video-element',
    'wistia-video-element',
  ].map((name): [string, false] => [name, false]),
);

/** Copies what the PDF reader fetches as it needs it, from the pdf.js that react-pdf was made for. */
function emitPdfParts(compiler: Compiler): void {
  const manifest = createRequire(require.resolve('react-pdf')).resolve('pdfjs-dist/package.json');
  const { version } = JSON.parse(readFileSync(manifest, 'utf8'));
  const inPackage = (path: string) => join(dirname(manifest), path);

  const parts = [
    'wasm/openjpeg_nowasm_fallback.js',
    ...['cmaps', 'standard_fonts'].flatMap((folder) =>
      readdirSync(inPackage(folder)).map((name) => `${folder}/${name}`),
    ),
  ];

  compiler.hooks.thisCompilation.tap('pdf', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL;
    const emit = (name: string, path = name) =>
      compilation.emitAsset(
        `pdf/${version}/${name}`,
        new webpack.sources.RawSource(readFileSync(inPackage(path))),
        { minimized: true },
      );

    compilation.hooks.processAssets.tap({ name: 'pdf', stage }, () => {
      emit('worker.js', 'build/pdf.worker.min.mjs');
      for (const part of parts) emit(part);
    });
  });
}

const typescript = (plugins: string[] = []) => ({
  test: /\.tsx?$/,
  loader: 'babel-loader',
  options: { plugins },
});

export function clientConfig(mode: 'production' | 'development'): Configuration {
  const isProduction = mode === 'production';
  const name = isProduction ? '[contenthash:8]' : '[name]';

  // One hash for all lazy chunks, since a hash for each would have to be listed in the first screen.
  const lazyName = isProduction ? '[fullhash:8]/[id]' : '[name]';

  const cssModules = {
    auto: true,
    namedExport: false,
    exportLocalsConvention: 'as-is',
    localIdentName: isProduction ? '[hash:base64:6]' : '[name]-[local]',
  };

  return {
    name: 'client',
    mode,
    context: fromRoot(),
    target: 'web',
    entry: './src/main.tsx',
    // Never an `eval` kind: the page's policy forbids it in development too.
    devtool: isProduction ? false : 'cheap-module-source-map',
    output: {
      path: fromRoot('dist/client/assets'),
      publicPath: '/assets/',
      filename: `${name}.js`,
      chunkFilename: `${lazyName}.js`,
      clean: isProduction,
    },
    resolve: {
      ...resolution,
      alias: { ...resolution.alias, ...UNUSED_PLAYERS, ...(isProduction && PRODUCTION_ROUTER) },
    },
    module: {
      rules: [
        // Lets a page take one component from a feature's `ui.ts` without the others.
        { include: [fromRoot('src')], test: /[\\/]ui\.ts$/, sideEffects: false },
        { include: fromRoot('contract/api'), sideEffects: false },
        // Every page needs the session, and few need the ways of signing in.
        { include: fromRoot('src/features/session/model.ts'), sideEffects: false },
        typescript([
          fromRoot('scripts/strip-server-parts.js'),
          ...(isProduction ? [] : ['react-refresh/babel']),
        ]),
        ...(isProduction ? trimLibraries : []),
        {
          test: /\.css$/,
          use: [
            MiniCssExtractPlugin.loader,
            { loader: 'css-loader', options: { modules: cssModules } },
          ],
        },
        { test: /\.(svg|woff2|wasm)$/, type: 'asset/resource' },
      ],
    },
    plugins: [
      // Modules scope their classes, so the order of style sheets across chunks does not matter.
      new MiniCssExtractPlugin({
        filename: `${name}.css`,
        chunkFilename: `${lazyName}.css`,
        ignoreOrder: true,
      }),
      emitWording,
      emitPdfParts,
      standIns,
      isProduction && prepareForServing,
    ],
    optimization: {
      // The site's frame and its home page stay one file: it saves a round trip, and gzips better.
      splitChunks: { chunks: (chunk) => !chunk.canBeInitial() && chunk.name !== 'site' },
      minimizer: [
        // Webpack's own minifier is faster, but it miscompiles micromark by shadowing a variable.
        new MinimizerPlugin({
          test: /\.js$/,
          minify: MinimizerPlugin.terserMinify,
          minimizerOptions: { ecma: 2020, compress: { passes: 3 } },
        }),
        new CssMinimizerPlugin(),
      ],
    },
    performance: false,
    stats: 'errors-warnings',
  };
}

const serverConfig: Configuration = {
  name: 'server',
  mode: 'production',
  context: fromRoot(),
  target: 'node20',
  entry: './server/cli/index.ts',
  devtool: 'source-map',
  output: { path: fromRoot('dist/server'), filename: 'cli.js', clean: true },
  resolve: resolution,
  module: { rules: [typescript()] },
  // Packages stay in node_modules, where their native and WebAssembly parts are.
  externalsType: 'commonjs',
  externals: [/^(?!\.|@contract|@i18n|@server)/],
  optimization: { minimize: false, nodeEnv: false },
  stats: 'errors-warnings',
};

/** Its address never changes, so it stands beside the assets and not among them. */
const workerConfig: Configuration = {
  name: 'worker',
  mode: 'production',
  context: fromRoot(),
  target: 'webworker',
  entry: './src/worker/index.ts',
  output: { path: fromRoot('dist/client'), filename: 'worker.js' },
  resolve: resolution,
  module: { rules: [typescript()] },
  stats: 'errors-warnings',
};

export default [clientConfig('production'), workerConfig, serverConfig];
