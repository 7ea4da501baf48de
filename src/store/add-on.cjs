// A plain `require`, so that better-sqlite3's dozen modules go into the bundle: finding and compiling them one
// by one is a tenth of the time to the first frame. Null if the package is not installed.
exports.loadBetterSqlite = () => {
  try {
    return require('better-sqlite3');
  } catch {
    return null;
  }
};
