/** A seed that can be neither foreseen from earlier ones nor searched for. */
export function drawSecretSeed(): number {
  return process.getBuiltinModule('node:crypto').randomInt(2 ** 48 - 1);
}
