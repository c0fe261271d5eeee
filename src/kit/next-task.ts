/** Lets the page answer input before the work goes on. */
export function nextTask(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}

/** A `prepare` that gives each stage of a figure's work a task of its own. */
export function inTurn(...stages: (() => unknown)[]): () => Promise<void> {
  return async () => {
    for (const stage of stages) {
      await nextTask();
      stage();
    }
  };
}
