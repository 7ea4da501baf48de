/** The messages of the shell that a theme may reword. */
export const SHELL_MESSAGES: Readonly<Record<string, string>> = {
  'shell.won': 'You win',
  'shell.lost': 'Game over',
  'shell.draw': 'A draw',
  'shell.seat-won': 'Player {seat} wins',
  'shell.game-over': 'The game is over.',
  'shell.move-limit': 'The game has reached the limit of 100,000 moves.',
  'shell.ended-resigned': 'Player {seat} resigned.',
  'shell.ended-timeout': 'Player {seat} ran out of time.',
  'shell.ended-left': 'Player {seat} left the game.',
  'shell.ended-fault': 'Player {seat} gave no legal move.',
  'shell.win-back': 'There is a win from {count} {count|move|moves} back: undo to get there.',
  'shell.no-win-back': 'No win was found from earlier on, either.',
};
