/** Spreads a small number over all 32 bits. Stands in for a table of random keys. */
export function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  const again = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39);
  return again ^ (again >>> 15);
}
