#!/usr/bin/env node
// Starts the program from a bundle of src/, which it makes first if there is none or the source has changed.
// Installing runs no script, so this is the only build step.
const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const vm = require('node:vm');
const { findBundle, writeAtomically } = require('./bundle-cache.cjs');

const root = path.join(__dirname, '..');

/** V8's compiled code for a kind of start is kept beside the bundle, and skips most of the parsing. */
function run({ file, source }) {
  const kind = ['menu', 'play', 'think'].find((word) => word === (process.argv[2] ?? 'menu')) ?? 'other';
  const cacheFile = file && `${file}.${process.version}-${process.arch}-${kind}.v8`;
  const cachedData = cacheFile && fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined;
  const script = new vm.Script(source, { filename: file ?? 'zombie-tui', cachedData });
  if (cacheFile && (!cachedData || script.cachedDataRejected)) keepCompiledCode(script, cacheFile);
  // To the bundle, every module is two folders below the root.
  const moduleFile = path.join(root, 'src', 'cli', 'main.ts');
  script.runInThisContext()(require, pathToFileURL(moduleFile).href, path.dirname(moduleFile));
}

function keepCompiledCode(script, cacheFile) {
  const keep = () => {
    process.off('exit', keep);
    writeAtomically(cacheFile, script.createCachedData());
  };
  process.on('exit', keep);
  setTimeout(keep, 1500).unref();
}

function fail(error) {
  process.stderr.write(
    `zombie-tui: cannot start: ${error.message}\nReinstall it, or in a checkout run "npm ci".\n`,
  );
  process.exitCode = 1;
}

const bundle = findBundle(root);
if (bundle) run(bundle);
else import('./bundle.mjs').then(({ makeBundle }) => makeBundle(root)).then(run, fail);
