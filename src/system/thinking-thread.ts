import { getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { Game } from '../core/game.ts';
import { afterWaiting, runJob } from '../play/thinking.ts';
import { timeBudget } from './time-budget.ts';
import type { JobReply, JobRequest, ThreadOptions } from './worker-thinker.ts';

const BACKGROUND_PRIORITY = 10;

/** The whole life of a WorkerThinker's thread. */
export function answerJobs(games: readonly Game[]): void {
  // Only Linux gives each thread a priority of its own. Elsewhere this would slow the whole process.
  if ((workerData as ThreadOptions).background && process.platform === 'linux') {
    setPriority(Math.max(getPriority(), BACKGROUND_PRIORITY));
  }
  const answer = ({ job: asked, cancelled, askedAt }: JobRequest): JobReply => {
    const job = afterWaiting(asked, Date.now() - askedAt);
    try {
      return { result: runJob(job, games, (ms) => timeBudget(ms, () => Atomics.load(cancelled, 0) === 1)) };
    } catch (error) {
      return { error: error instanceof Error ? error.message : String(error) };
    }
  };
  parentPort?.on('message', (request: JobRequest) => parentPort?.postMessage(answer(request)));
}
