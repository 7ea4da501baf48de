// Under growing rules the turns of both players are numbered together from 0: 1, 1, 2, 2, 3, 3 moves.

export function turnNumber(round: number, seat: number): number {
  return 2 * (round - 1) + seat;
}

export function movesIn(turn: number): number {
  return (turn >> 1) + 1;
}

/**
 * How many cells the player about to take `turn` needs in order to outlast a rival who has `rivalCells`.
 */
export function cellsToOutlast(turn: number, rivalCells: number): number {
  let needed = 0;
  let rivalLeft = rivalCells;
  for (let own = turn; rivalLeft >= 0; own += 2) {
    needed += movesIn(own);
    rivalLeft -= movesIn(own + 1);
  }
  return needed;
}
