import { ensureChromium } from "./chromium.mjs";
import { run } from "./run.mjs";
import { TEST_SITE } from "./test-site.mjs";

const check = (command, env) => run(command, { env, hold: true });

// Two lanes of about equal length, as most of these use one core.
const lanes = await Promise.all([
  (async () => [
    await check(
      `astro build --outDir ${TEST_SITE.folder} --silent`,
      TEST_SITE.env,
    ),
    await check("astro check --minimumSeverity warning"),
    await check("eslint . --max-warnings 0"),
    await check("depcruise src content"),
  ])(),
  (async () => [
    await check("vitest run --maxWorkers=50%"),
    await check("prettier --check ."),
  ])(),
  // Mostly a download, so it hardly slows the two.
  ensureChromium(),
]);
const passed = lanes.flat().every(Boolean) && (await run("playwright test"));
process.exit(passed ? 0 : 1);
