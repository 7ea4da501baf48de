import type { Role, RoleLook } from '../../../core/picture.ts';

export const ROLES: Readonly<Record<Role, RoleLook>> = {
  'cave.player': { glyph: '@', ascii: '@', ink: 'hero', bold: true },
  'cave.monster': { glyph: 'M', ascii: 'M', ink: 'enemy', bold: true },
  'cave.suspect': { glyph: '?', ascii: '?', ink: 'danger', bold: true },
  'cave.treasure': { glyph: '♦', ascii: '$', ink: 'prize', bold: true },
  'cave.exit': { glyph: '▲', ascii: '^', ink: 'good', bold: true },
  'cave.unexplored': { glyph: '░', ascii: ':', ink: 'dim' },
};
