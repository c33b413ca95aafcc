import { basename } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

import webpack, { type Compilation, type Compiler } from 'webpack';

import type { BuildIndex } from '../../server/http/preload';

/** The best compression is ten times slower, so only the files of a first visit get it. */
const QUALITY = { first: constants.BROTLI_MAX_QUALITY, later: 9 };

function indexOf(compilation: Compilation): BuildIndex {
  const assets = compilation.getAssets();

  function required(what: string, found: string | undefined): string {
    if (!found) throw new Error(`The build has no ${what}, which the page preloads.`);

    return found;
  }

  function filesOf(chunk: string): string[] {
    const files = compilation.namedChunkGroups.get(chunk)?.getFiles() ?? [];
    required(chunk, files[0]);

    return files;
  }

  const madeFrom = (source: string) =>
    required(
      source,
      assets.find(({ info }) => basename(info.sourceFilename ?? '') === source)?.name,
    );

  const wording = assets.find(({ name }) => name.endsWith('/common.json'))?.name.split('/')[0];

  return {
    entryFiles: filesOf('main'),
    firstFiles: {
      wording: required('wording', wording),
      signIn: filesOf('sign-in'),
      site: filesOf('site'),
      welcome: madeFrom('together.svg'),
      map: madeFrom('outline.svg'),
    },
  };
}

/** Writes `entry.json`, from which the page learns its files, and compressed twins of each asset. */
export function prepareForServing(compiler: Compiler): void {
  const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_TRANSFER;

  compiler.hooks.thisCompilation.tap('serving', (compilation) => {
    const emit = (name: string, content: string | Buffer) =>
      compilation.emitAsset(name, new webpack.sources.RawSource(content));

    compilation.hooks.processAssets.tap({ name: 'serving', stage }, () => {
      const index = indexOf(compilation);
      const first = [...index.entryFiles, ...Object.values(index.firstFiles ?? {}).flat()];

      for (const { name, source } of compilation.getAssets()) {
        if (!/\.(js|json|css|svg|wasm)$/.test(name)) continue;

        const quality = first.includes(name) ? QUALITY.first : QUALITY.later;
        const params = { [constants.BROTLI_PARAM_QUALITY]: quality };

        emit(`${name}.gz`, gzipSync(source.buffer(), { level: 9 }));
        emit(`${name}.br`, brotliCompressSync(source.buffer(), { params }));
      }

      emit('entry.json', JSON.stringify(index));
    });
  });
}
