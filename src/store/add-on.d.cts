export function loadBetterSqlite(): unknown;
