// What is measured: this program as npm installs it, bare Node, and the peers that are on the machine.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createDice } from '../../src/core/dice.ts';
import { GAMES } from '../../src/games/index.ts';
import { readLevel } from '../../src/play/level.ts';
import { Timeline } from '../../src/play/timeline.ts';
import type { Probe } from './probe.ts';

export interface Subject {
  readonly name: string;
  /** Starts it at its first screen, which `firstFrame` recognises. */
  readonly menu: readonly string[];
  readonly firstFrame: RegExp;
  /** Starts a game, which has begun once `playing` matches. */
  readonly game: readonly string[];
  readonly playing: RegExp;
  readonly moves: readonly string[];
  /** How many games it takes to press enough keys. */
  readonly games: number;
  /** Keys that leave a game without keeping it. */
  readonly quit?: readonly string[];
  prepare?(probe: Probe): Promise<unknown>;
}

export const MOVES = 400;

/** Unpacks `npm pack`'s tarball, with this checkout's dependencies. Returns the command that starts it. */
export function install(folder: string): string[] {
  const tarball = execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], {
    encoding: 'utf8',
  });
  execFileSync('tar', ['xf', tarball.trim()], { cwd: folder });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  return [process.execPath, join(folder, 'package/bin/zombie-tui.cjs')];
}

/** A random walk that never ends the game and is never blocked. */
export function walk(text: string, length: number): string[] {
  const level = readLevel(text, GAMES).value;
  const timeline = new Timeline(level, level.seed);
  const dice = createDice(1);
  const { rules } = level.game;
  while (timeline.cursor < length) {
    const { state } = timeline.now;
    const goesOn = (move: string): boolean => !rules.outcome(rules.apply(state, move).state);
    timeline.push(dice.shuffled(rules.legalMoves(state)).find(goesOn));
  }
  return [...timeline.entries];
}

/** The warehouse, with health enough to walk it for as long as it takes. */
export function warehouse(health: number): string {
  return `seed: 1\nhealth: ${health}\n${readFileSync('levels/zombie/warehouse.txt', 'utf8')}`;
}

export function ours(command: readonly string[], home: string): Subject {
  writeFileSync(join(home, 'warehouse.txt'), warehouse(999));
  return {
    name: 'zombie-tui',
    menu: command,
    firstFrame: /quit/,
    game: [...command, 'play', 'warehouse.txt'],
    playing: /menu/,
    moves: walk(warehouse(999), MOVES),
    games: 1,
  };
}

export function bareNode(home: string): Subject {
  const echo = `process.stdin.setRawMode(true).on('data', (key) => process.stdout.write(key));
    process.stdout.write('ready');`;
  writeFileSync(join(home, 'echo.cjs'), echo);
  const command = [process.execPath, 'echo.cjs'];
  const moves = new Array(MOVES).fill('x');
  return {
    name: 'bare Node',
    menu: command,
    firstFrame: /ready/,
    game: command,
    playing: /ready/,
    moves,
    games: 1,
  };
}

const PACING = [...'hl'.repeat(20)];
const ROBOTS = ['/usr/games/robots'];
const NETHACK = ['/usr/games/nethack-console'];
const CRAWL = ['/usr/games/crawl'];

export function peers(): Subject[] {
  const all: Subject[] = [
    {
      name: 'BSD robots',
      menu: ROBOTS,
      firstFrame: /Score/,
      game: ROBOTS,
      playing: /Score/,
      moves: PACING.slice(0, 8),
      games: 40,
    },
    {
      name: 'NetHack',
      menu: NETHACK,
      firstFrame: /Copyright/,
      game: [...NETHACK, '-u', 'bench-Val-Hum-Fem-Law'],
      playing: /More/,
      moves: PACING,
      games: 10,
      quit: ['\x1b', '\x1b', '#quit\r', 'y', 'q', ' ', ' ', ' '],
      async prepare(probe) {
        for (const key of '\x1b\x1b\x1b') await probe.press(key, 100);
      },
    },
    {
      name: 'Crawl',
      menu: CRAWL,
      firstFrame: /Enter your name/,
      game: [
        ...CRAWL,
        '-name',
        'bench',
        '-species',
        'Mi',
        '-background',
        'Mo',
        '-extra-opt-first',
        'weapon=unarmed',
      ],
      playing: /Health/,
      moves: PACING,
      games: 10,
      quit: ['\x1b', '\x11', 'yes\r', '\x1b', '\x1b', '\x1b'],
      prepare: (probe) => probe.press('\x1b', 500),
    },
  ];
  return all.filter(({ menu }) => existsSync(menu[0]));
}
