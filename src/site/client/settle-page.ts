import { nextTask } from "../../kit/next-task.ts";

/** The figure on screen has this long to itself, to wake in. */
const FIRST_FIGURE_MS = 500;

/**
 * Lays out, a block to a task, what the first paint skipped. All at once it
 * would hold a phone for half a second.
 */
async function settle(article: HTMLElement): Promise<void> {
  const settled = new AbortController();
  const hurry = (): void => {
    settled.abort();
    settleAtOnce(article);
  };
  // A reader who moves needs the true heights now.
  for (const type of ["click", "scroll"]) {
    addEventListener(type, hurry, { signal: settled.signal });
  }
  if (scrollY > 0) return hurry();
  await new Promise(requestAnimationFrame);
  await new Promise((resume) => setTimeout(resume, FIRST_FIGURE_MS));

  // A new font lays out again all that is settled, so what may bring one leads.
  const leading = article.querySelectorAll(
    ":scope > :is(.recap, .katex-display)",
  );
  for (const block of new Set([...leading, ...article.children])) {
    await nextTask();
    // A scroll is heard only in the next frame, and the page must wait for it.
    if (settled.signal.aborted || scrollY > 0) return;
    block.toggleAttribute("data-settled", true);
    block.getBoundingClientRect();
    await document.fonts.ready;
  }
  settled.abort();
}

/** Keeps the block on screen in its place, as those above it change height. */
function settleAtOnce(article: HTMLElement): void {
  const topOf = (block: Element): number => block.getBoundingClientRect().top;
  const blocks = [...article.children].filter((block) => block.clientHeight);
  const anchor =
    blocks.find((block) => topOf(block) >= 0) ?? blocks.at(-1) ?? article;
  const before = topOf(anchor);
  article.removeAttribute("data-settling");
  const moved = topOf(anchor) - before;
  if (moved) scrollBy(0, moved);
}

const article = document.querySelector<HTMLElement>("[data-settling]");
if (article) void settle(article);
