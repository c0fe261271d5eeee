import { copySvg } from "./copy-svg.ts";
import { svgElement } from "./svg-element.ts";

const TRANSPARENT = "rgba(0, 0, 0, 0)";
const LEFT_OUT =
  ".visually-hidden, .controls, .canvas-box > :not(canvas, .picture)";

/** Redraws a box of the page as SVG, where it stands on the screen. */
export function traceBox(element: Element, clips: SVGElement): Element[] {
  const { x, y, width, height } = element.getBoundingClientRect();
  if (element.matches(LEFT_OUT) || !width) return [];
  if (element instanceof SVGSVGElement) {
    const { a, d, e, f } = element.getScreenCTM() ?? new DOMMatrix();
    const transform = `matrix(${a} 0 0 ${d} ${e} ${f})`;
    return [
      svgElement("g", { transform }, ...[...element.children].flatMap(copySvg)),
    ];
  }
  if (element instanceof HTMLCanvasElement) {
    return [
      svgElement("image", { x, y, width, height, href: element.toDataURL() }),
    ];
  }

  const style = getComputedStyle(element);
  const box = { x, y, width, height, rx: parseFloat(style.borderRadius) };
  const parts = [...element.childNodes].flatMap((child) => {
    if (child instanceof Text) return traceText(child, style);
    return child instanceof Element ? traceBox(child, clips) : [];
  });
  if (style.backgroundColor !== TRANSPARENT) {
    parts.unshift(svgElement("rect", { ...box, fill: style.backgroundColor }));
  }
  if (style.overflow === "visible") return parts;
  const id = `clip-${clips.childElementCount}`;
  clips.append(svgElement("clipPath", { id }, svgElement("rect", box)));
  return [svgElement("g", { "clip-path": `url(#${id})` }, ...parts)];
}

/** One `<text>` for each line that the browser broke the text into. */
function traceText(node: Text, style: CSSStyleDeclaration): Element[] {
  const lines: { text: string; box: DOMRect; right: number }[] = [];
  const range = new Range();
  for (const { 0: letter, index } of node.data.matchAll(/[^]/gu)) {
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    const box = range.getBoundingClientRect();
    const line = lines.at(-1);
    if (line && box.top < line.box.top + line.box.height / 2) {
      line.text += letter;
      if (letter.trim()) line.right = box.right;
    } else if (letter.trim())
      lines.push({ text: letter, box, right: box.right });
  }
  const size = parseFloat(style.fontSize);
  return lines.map(({ text, box, right }) =>
    svgElement(
      "text",
      {
        x: box.left,
        y: box.top + box.height / 2 + 0.32 * size,
        // Or, in another font or at another size, it runs into its neighbour.
        textLength: right - box.left,
        fill: style.color,
        "font-family": style.fontFamily,
        "font-size": size,
        "font-weight": style.fontWeight,
      },
      text,
    ),
  );
}
