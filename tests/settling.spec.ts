import { expect, test } from "./support/browser.ts";

const PAGE = "en/grid-culling/";
const UNSETTLED = "[data-settling] > :not([data-settled])";

const heightOf = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    return document.documentElement.scrollHeight;
  });

/** With its timers stopped, a page stays as it was first painted. */
async function openUnsettled(page, address) {
  // Playwright's clock would also hide how the page was reached.
  await page.addInitScript(() => {
    const start = setTimeout;
    const released = new Promise((release) => (window.releaseTimers = release));
    window.setTimeout = (...timer) => void released.then(() => start(...timer));
  });
  await page.goto(address);
}

test("a page left alone settles to its true height", async ({ page }) => {
  await openUnsettled(page, PAGE);
  const guessed = await heightOf(page);
  await page.evaluate(() => window.releaseTimers());
  await expect(page.locator("article > :not([data-settled])")).toHaveCount(0);
  const settled = await heightOf(page);
  await page.reload();
  await expect(page.locator("[data-settling]")).toHaveCount(0);
  expect(await heightOf(page)).toBe(settled);
  expect(guessed).not.toBe(settled);
});

test("a page opened at a place guesses no heights", async ({ page }) => {
  await openUnsettled(page, `${PAGE}#view-cull`);
  await expect(page.locator(UNSETTLED)).toHaveCount(0);
  await expect(page.locator("#view-cull")).toBeInViewport();
});

for (const [action, act] of Object.entries({
  scroll: (page) => page.mouse.wheel(0, 100),
  click: (page) => page.mouse.click(5, 300),
})) {
  test(`a ${action} ends the guessing at once`, async ({ page }) => {
    await openUnsettled(page, PAGE);
    await expect(page.locator(UNSETTLED)).not.toHaveCount(0);
    await act(page);
    await expect(page.locator(UNSETTLED)).toHaveCount(0);
  });
}

test("a jump made while heights are guessed keeps its aim", async ({
  page,
}) => {
  await openUnsettled(page, PAGE);
  const figure = page.locator("#find-the-weights");
  const aimed = await figure.evaluate((element) => {
    element.scrollIntoView();
    return element.getBoundingClientRect().top;
  });
  await expect(page.locator(UNSETTLED)).toHaveCount(0);
  await heightOf(page);
  expect(Math.abs((await figure.boundingBox()).y - aimed)).toBeLessThan(2);
});
