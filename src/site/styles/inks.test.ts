import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const GROUNDS = ["paper", "panel", "raised", "highlight"];
const NEVER_TEXT = [...GROUNDS, "rule", "faint", "tint"];

const colours = [
  ...readFileSync(new URL("inks.css", import.meta.url), "utf8").matchAll(
    /--(\w+): light-dark\((#\w{6}), (#\w{6})\)/g,
  ),
].map(([, name, light, dark]) => ({ name, light, dark }));

/** As WCAG 2 defines it. */
function luminance(colour) {
  const [red, green, blue] = [...Buffer.from(colour.slice(1), "hex")]
    .map((byte) => byte / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...pair) {
  const [dim, bright] = pair.map(luminance).sort((a, b) => a - b);
  return (bright + 0.05) / (dim + 0.05);
}

// axe sees only a stepper's first step, and any row may be the highlighted one.
test.each(["light", "dark"])("%s inks can be read on every ground", (theme) => {
  const grounds = colours.filter(({ name }) => GROUNDS.includes(name));
  const inks = colours.filter(({ name }) => !NEVER_TEXT.includes(name));
  expect(grounds).toHaveLength(GROUNDS.length);
  const weak = grounds.flatMap((ground) =>
    inks
      .filter((ink) => contrast(ink[theme], ground[theme]) < 4.5)
      .map((ink) => `${ink.name} on ${ground.name}`),
  );
  expect(weak).toEqual([]);
});
