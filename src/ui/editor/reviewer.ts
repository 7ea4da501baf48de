import type { Position } from '../../core/grid.ts';
import { capitalise, phrase } from '../../core/phrase.ts';
import type { Ink } from '../../core/picture.ts';
import type { Reading } from '../../core/problem.ts';
import type { WrittenDocument } from '../../editor/write-document.ts';
import { type Review, TRIAL_SEED } from '../../play/review.ts';
import type { App } from '../app.ts';
import type { Skin } from '../themes/skin.ts';
import type { EditSession } from './session.ts';

/** A held key repeats faster than this, so it starts no work. */
const PAUSE_MS = 60;
/** A quick answer first, and then better ones for as long as the level is left alone. */
const LOOKS_MS = [40, 500, 5000];

export interface Remark {
  readonly text: string;
  readonly ink: Ink;
}

/** Has the level checked and solved on another thread after every change. */
export class Reviewer {
  /** Where the problem is, if there is one and it has a place. */
  cell: Position | null = null;
  /** True while the last answer is about an earlier state of the level. */
  isStale = true;
  isSearching = false;
  private readonly app: App;
  private readonly session: EditSession;
  private answer: Reading<Review> | null = null;
  private cancel = (): void => {};

  constructor(app: App, session: EditSession) {
    this.app = app;
    this.session = session;
  }

  restart(): void {
    this.cancel();
    this.isStale = true;
    this.cancel = this.app.after(PAUSE_MS, () => this.look(this.session.write(), LOOKS_MS));
  }

  stop(): void {
    this.cancel();
  }

  /** Finishes what `stop` cut short. */
  resume(): void {
    if (this.isStale || this.isSearching) this.restart();
  }

  remarks(skin: Skin): Remark[] {
    const { answer } = this;
    if (!answer) return [];
    const mark = this.cell ? ' (marked !)' : '';
    if (!answer.ok) {
      return answer.errors.map(({ message }) => ({
        text: `Not playable: ${message}${mark}.`,
        ink: 'danger',
      }));
    }
    const warnings = answer.warnings.map(({ message }) => `${capitalise(message)}${mark}.`);
    return [...warnings.map((text): Remark => ({ text, ink: 'prize' })), ...this.verdict(skin, answer.value)];
  }

  private verdict(skin: Skin, { solution, seed, facts }: Review): Remark[] {
    const rules = `${capitalise(facts.rules)} rules`;
    if (!solution) return [{ text: `Ready to play. ${rules}.`, ink: 'good' }];
    const dice = seed === null ? `tried with seed ${TRIAL_SEED}; other seeds roll otherwise` : `seed ${seed}`;
    const terms: Remark = { text: `${rules}, ${facts.par ? `par ${facts.par}, ` : ''}${dice}.`, ink: 'dim' };
    if (solution.result === 'solved') {
      const { turns, faults, optimal } = solution;
      const cost = `${skin.say(phrase(`${this.session.game.id}.faults`))}: ${faults || 'none'}`;
      const proof = optimal ? 'No win is better.' : 'The best found so far.';
      const text = `Can be won in ${turns} ${turns === 1 ? 'turn' : 'turns'}. ${cost}. ${proof}`;
      return [{ text, ink: faults === 0 ? 'good' : 'prize' }, terms];
    }
    if (solution.result === 'unwinnable') return [{ text: 'Cannot be won.', ink: 'danger' }, terms];
    const text = this.isSearching
      ? 'Playable. Looking for a win...'
      : 'No win found, though there may be one.';
    return [{ text, ink: 'prize' }, terms];
  }

  private look(written: WrittenDocument, [ms = 0, ...longer]: readonly number[]): void {
    const job = { kind: 'review', game: this.session.game.id, text: written.text, ms } as const;
    const take = (answer: Reading<Review>): void => {
      const [problem] = answer.ok ? answer.warnings : answer.errors;
      // A busy machine may give a longer look less work than a short one had.
      if (this.isStale || !isWin(this.answer) || isWin(answer)) this.answer = answer;
      this.cell = problem ? written.cellOf(problem) : null;
      this.isStale = false;
      this.isSearching = longer.length > 0 && !isFinal(answer);
      if (this.isSearching) this.look(written, longer);
    };
    this.cancel = this.app.thinker.think(job, take, ({ message }) => {
      take({ ok: false, errors: [{ message: `the check itself failed: ${message}` }] });
    });
  }
}

function isWin(answer: Reading<Review> | null): boolean {
  return answer?.ok === true && answer.value.solution?.result === 'solved';
}

function isFinal(answer: Reading<Review>): boolean {
  const solution = answer.ok ? answer.value.solution : null;
  if (solution?.result === 'solved') return solution.optimal;
  return solution?.result !== 'unknown';
}
