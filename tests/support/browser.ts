import { readFile } from "node:fs/promises";
import {
  test as base,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";

export { expect };

/** Fails on any console error, and on any request to another host. */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      const { origin } = new URL(baseURL as string);
      context.on("weberror", (fault) =>
        faults.push(String(fault.error().stack)),
      );
      context.on("console", (message) => {
        if (message.type() === "error")
          faults.push(`${message.text()} ${message.location().url}`);
      });
      context.on("request", (request) => {
        const url = request.url();
        if (url.startsWith("http") && new URL(url).origin !== origin)
          faults.push(url);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Scrolls to a figure of the open page, and waits until it is live. */
export async function liveFigure(page: Page, id: string): Promise<Locator> {
  const figure = page.locator(`figure#${id}`);
  await figure.evaluate((element) => element.scrollIntoView());
  await page.locator(`figure#${id}[data-ready]`).waitFor();
  return figure;
}

/** Opens a figure alone. `fields` are spelt as in a link. */
export async function openFigure(
  page: Page,
  id: string,
  fields?: Record<string, string>,
  language = "en",
): Promise<Locator> {
  const query =
    fields && new URLSearchParams({ figure: id, ...fields, v: "1" });
  await page.goto(`${language}/embed/${id}/${query ? `?${query}` : ""}`);
  return liveFigure(page, id);
}

export function stateOf(figure: Locator) {
  return figure.locator("live-figure").evaluate((live) => live.state);
}

export function readout(figure: Locator, name: string): Locator {
  return figure.locator(`[data-readout="${name}"]`);
}

export async function middleOf(element: Locator) {
  await element.scrollIntoViewIfNeeded();
  const box = await element.boundingBox();
  if (!box) throw new Error("The element is not shown.");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function dragBy(handle: Locator, dx: number, dy: number) {
  const { mouse } = handle.page();
  const { x, y } = await middleOf(handle);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + dx, y + dy, { steps: 3 });
  await mouse.up();
}

/** A real touch, which the browser may turn into a scroll. Needs `hasTouch`. */
export async function swipe(page: Page, from, dx: number, dy: number) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, share?) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints:
        share === undefined
          ? []
          : [{ x: from.x + dx * share, y: from.y + dy * share }],
    });
  await touch("touchStart", 0);
  for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", share);
  await touch("touchEnd");
}

/** Makes every figure of the page live, as scrolling through it would. */
export async function wakeAll(page: Page) {
  await page.evaluate(() => dispatchEvent(new Event("scroll")));
  await page
    .locator("live-figure")
    .evaluateAll((all) => Promise.all(all.map((live) => live.wake())));
}

/** Opens a figure's share dialog at one of its tabs. */
export async function share(figure: Locator, tab: string): Promise<Locator> {
  await figure.locator("[data-tool=share]").click();
  const dialog = figure.page().locator("dialog");
  await dialog.locator(`button[value=${tab}]`).click();
  return dialog;
}

export async function download(button: Locator): Promise<Buffer> {
  const [file] = await Promise.all([
    button.page().waitForEvent("download"),
    button.click(),
  ]);
  return readFile(await file.path());
}
