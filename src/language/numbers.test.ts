import fc from "fast-check";
import { expect, test } from "vitest";
import { grouped } from "./numbers.ts";

test("thousands are grouped as English groups them", () => {
  const english = new Intl.NumberFormat("en", { signDisplay: "negative" });
  fc.assert(
    fc.property(
      fc.oneof(fc.integer(), fc.maxSafeInteger(), fc.double()),
      (value) => {
        expect(grouped(value)).toBe(english.format(Math.round(value)));
      },
    ),
    { seed: 1, numRuns: 2000, examples: [[999.5], [-100], [-0.2], [Infinity]] },
  );
});
