import type { Gradual } from "../engine/gradual.ts";
import { nextTask } from "./next-task.ts";

const TASK_MS = 4;

/** Like `once`, but `prepare` does the work ahead, in short tasks. */
export function gradually<Result>(work: Gradual<Result>): {
  readonly prepare: () => Promise<void>;
  readonly result: () => Result;
} {
  let step: IteratorResult<void, Result> | undefined;
  return {
    async prepare() {
      while (!step?.done) {
        await nextTask();
        const until = performance.now() + TASK_MS;
        while (!step?.done && performance.now() < until) step = work.next();
      }
    },
    result() {
      while (!step?.done) step = work.next();
      return step.value;
    },
  };
}
