/** 128 bits of SHA-256. The module is loaded here because the first frame has no need of it. */
export function hashOf(text: string): string {
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha256').update(text).digest().toString('base64url', 0, 16);
}
