/** Taking turns, within a tab and between tabs. */

/** Calls made while the job runs are answered by one more run after it. */
export function oneAtATime(job: () => Promise<void>): () => void {
  let running = false;
  let again = false;
  async function run(): Promise<void> {
    running = true;
    try {
      do {
        again = false;
        await job();
      } while (again);
    } finally {
      running = false;
    }
  }
  return () => {
    if (running) again = true;
    else void run();
  };
}

/**
 * Waits until no other tab does this job. A page served over plain HTTP has no locks: its tabs
 * then repeat each other's work, with the same outcome.
 */
export async function inOneTab(name: string, job: () => Promise<void>): Promise<void> {
  await ("locks" in navigator ? navigator.locks.request(`plyproof-${name}`, job) : job());
}
