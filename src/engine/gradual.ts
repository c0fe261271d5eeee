/** Work that pauses now and then, so that a page can answer its reader. */
export type Gradual<Result> = Generator<void, Result, void>;

export function atOnce<Result>(work: Gradual<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
