import { expect, test } from "vitest";
import { gradually } from "./gradually.ts";

function* counting(done) {
  for (const piece of [1, 2, 3]) yield done.push(piece);
  return "counted";
}

test("prepared work is not done again", async () => {
  const done = [];
  const { prepare, result } = gradually(counting(done));
  expect(done).toEqual([]);
  await prepare();
  expect(done).toEqual([1, 2, 3]);
  expect([result(), result()]).toEqual(["counted", "counted"]);
});

test("a result asked for while it is being prepared is kept", async () => {
  const { prepare, result } = gradually(counting([]));
  const preparing = [prepare(), prepare()];
  expect(result()).toBe("counted");
  await Promise.all(preparing);
  expect(result()).toBe("counted");
});
