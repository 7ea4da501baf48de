// Makes one script of src/ and the libraries that the first frame needs.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build, stop } from 'esbuild';
import { keepBundle, stampOf } from './bundle-cache.cjs';

const require = createRequire(import.meta.url);

/** The part of blessed's index that we and blessed-contrib use. The rest would be loaded for nothing. */
const BLESSED_INDEX = `
  exports.Node = require('./widgets/node.js');
  exports.screen = require('./widgets/screen.js');
  exports.box = exports.Box = require('./widgets/box.js');
  Object.defineProperty(exports, 'list', { enumerable: true, get: () => require('./widgets/list.js') });
`;

/** Node's assert takes milliseconds to load, and blessed and yargs seldom or never call it. */
const LAZY_ASSERT = `
  for (const name of ['ok', 'strictEqual', 'notStrictEqual']) {
    exports[name] = (...args) => require('node:assert')[name](...args);
  }
`;

const quickStart = {
  name: 'quick-start',
  setup(bundler) {
    bundler.onLoad({ filter: /blessed[\\/]lib[\\/]blessed\.js$/ }, () => ({ contents: BLESSED_INDEX }));
    // Never called, since src/terminal stands in for blessed's Program, and slow to load.
    bundler.onResolve({ filter: /^(\.\.\/program|child_process)$/ }, ({ importer }) =>
      /blessed[\\/]lib/.test(importer) ? { path: 'unused', namespace: 'unused' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
    bundler.onResolve({ filter: /^assert$/ }, ({ importer }) =>
      /(blessed[\\/]lib|yargs[\\/]build)/.test(importer) ? { path: 'assert', namespace: 'lazy' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, () => ({ contents: LAZY_ASSERT }));
    // Its CommonJS build asks nothing of import.meta.
    bundler.onResolve({ filter: /^yargs\/yargs$/ }, () => ({ path: require.resolve('yargs/yargs') }));
  },
};

export async function makeBundle(root) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['src/cli/main.ts'],
    bundle: true,
    write: false,
    metafile: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    external: ['ssh2', 'bindings'],
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__moduleUrl' },
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    banner: { js: '(function (require, __moduleUrl, __dirname) {' },
    footer: { js: '})' },
    minifyWhitespace: true,
    legalComments: 'none',
    logLevel: 'silent',
    plugins: [quickStart],
  });
  await stop();
  const source = outputFiles[0].text;
  // An installed copy changes only as a whole. In a checkout, any file may.
  const isCheckout = existsSync(path.join(root, 'tsconfig.json'));
  const sources = Object.keys(metafile.inputs).filter((file) => file.startsWith('src/'));
  // Its scripts are in the bundle, and must match its binary.
  const sqlite = Object.keys(metafile.inputs).filter((file) => file.endsWith('better-sqlite3/lib/index.js'));
  const watched = [
    ...sqlite,
    'package.json',
    ...(isCheckout ? ['package-lock.json', 'bin/bundle.mjs', ...sources] : []),
  ];
  const name = `app-${createHash('sha256').update(source).digest('hex').slice(0, 16)}.js`;
  return { source, file: keepBundle(root, { name, source, watched, stamp: stampOf(root, watched) }) };
}
