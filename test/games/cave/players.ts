import { nodeBudget } from '../../../src/core/budget.ts';
import { createDice } from '../../../src/core/dice.ts';
import { cave } from '../../../src/games/cave/index.ts';
import { knowledgeOf } from '../../../src/games/cave/knowledge.ts';
import { distancesFrom } from '../../../src/games/cave/level.ts';
import { sceneOf } from '../../../src/games/cave/view/scene.ts';

const MOST_TURNS = 400;

/** The first step towards the nearest treasure, unexplored room or, at last, the way out. */
function errand(state, isAllowed) {
  const { chart, player, treasures, exit, carried, total } = knowledgeOf(state);
  const ways = (room) => chart.neighbours(room).filter(isAllowed);
  const isGoal = (room) =>
    carried === total && exit !== null ? room === exit : treasures.includes(room) || !chart.isExplored(room);
  const goal = [...distancesFrom(player, ways).keys()].find(isGoal);
  if (goal === undefined) return null;
  const toGoal = distancesFrom(goal, (room) =>
    chart.neighbours(room).filter((to) => to === player || isAllowed(to)),
  );
  const door = chart.neighbours(player).findIndex((room) => toGoal.get(room) === toGoal.get(player) - 1);
  return String(door + 1);
}

function anyDoor(state, dice) {
  return dice.pick(cave.rules.legalMoves(state).filter((move) => move !== '0'));
}

/** Simulated players of an escape cave. None sees more than the screen shows. */
export const PLAYERS = {
  /** Takes any door. */
  wanderer: anyDoor,
  /** Reads the map well, and ignores every sound. */
  deaf: (state, dice) => errand(state, () => true) ?? anyDoor(state, dice),
  /** Runs the same errands, but heeds the marks and warnings. Never plans ahead. */
  wary(state, dice) {
    const { chart, monster, suspects, exposed } = sceneOf(state);
    const marked = monster === null ? suspects : [monster];
    const reach =
      state.pace === 'moves' ? marked.flatMap((room) => [room, ...chart.neighbours(room)]) : marked;
    const isSafe = (room) => !reach.includes(room) && !exposed.includes(room);
    const doors = chart.neighbours(state.player);
    const wanted = errand(state, isSafe);
    if (wanted !== null) return wanted;
    if (isSafe(state.player)) return '0';
    const away = doors.findIndex((room) => isSafe(room));
    const door = away >= 0 ? away : doors.indexOf(monster);
    return door >= 0 ? String(door + 1) : anyDoor(state, dice);
  },
  /** Follows the hint on every turn. */
  careful: (state) => cave.advise(state, 0, nodeBudget(200_000), 3).moves[0],
};

export function playOut(level, seed, player) {
  const dice = createDice(seed, 7);
  let state = cave.rules.start(level, seed);
  while (state.status === 'playing' && state.turn < MOST_TURNS) {
    state = cave.rules.apply(state, player(state, dice)).state;
  }
  return state;
}

/** The final states of games on seeds 1 to `games`. */
export function simulate(level, player, games) {
  return Array.from({ length: games }, (_, index) => playOut(level, index + 1, player));
}

export const winsIn = (endings) => endings.filter(({ status }) => status === 'won').length;
