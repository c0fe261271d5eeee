import type { LiveFigure } from "../client/live-figure.ts";
import { AUTHOR } from "../edition.ts";
import { SITE_WORDS } from "../words.ts";
import { copySvg } from "./copy-svg.ts";
import { svgElement } from "./svg-element.ts";
import { traceBox } from "./trace-box.ts";

/** What a figure shows, as against what operates it. */
const SHOWN =
  ".task, .panes, .pictures, .picture, .chart, .table-pane, .readouts, .narration p";
const MARGIN = 16;
const GAP = 10;
const LINE = 17;

/** A figure as it stands, as one SVG that needs nothing else. */
export function snapshot(live: LiveFigure): SVGSVGElement {
  const frame = live.getBoundingClientRect();
  const defs = svgElement("defs", {});
  const rows: SVGElement[] = [];
  let top = MARGIN;
  for (const part of live.querySelectorAll(SHOWN)) {
    const box = part.getBoundingClientRect();
    if (part.parentElement?.closest(SHOWN) || !box.height) continue;
    const transform = `translate(${MARGIN - frame.left} ${top - box.top})`;
    rows.push(svgElement("g", { transform }, ...traceBox(part, defs)));
    top += box.height + GAP;
  }
  for (const pattern of document.querySelectorAll("#hatches pattern")) {
    const uses = `[fill="url(#${pattern.id})"]`;
    if (rows.some((row) => row.querySelector(uses)))
      defs.append(...copySvg(pattern));
  }

  const { color, backgroundColor, fontFamily } = getComputedStyle(
    document.body,
  );
  const credit = `${SITE_WORDS[live.setting.language].name} · ${AUTHOR} · CC BY 4.0`;
  const footer = [live.caption, credit].map((text, at) =>
    svgElement(
      "text",
      {
        x: MARGIN,
        y: top + LINE * (at + 1),
        fill: color,
        opacity: at ? 0.7 : 1,
        "font-family": fontFamily,
        "font-size": at ? 11 : 13,
      },
      text,
    ),
  );
  const width = Math.ceil(frame.width + 2 * MARGIN);
  const height = Math.ceil(top + 2 * LINE + MARGIN);
  return svgElement(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "text-rendering": "geometricPrecision",
    },
    svgElement("title", {}, live.caption),
    defs,
    svgElement("rect", { width, height, fill: backgroundColor }),
    ...rows,
    ...footer,
  ) as SVGSVGElement;
}
