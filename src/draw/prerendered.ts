import { hydrate, type ComponentChild, type ContainerNode } from "preact";
import { useMemo } from "preact/hooks";

let adopting = false;

/** Takes over the markup that the build drew from the same tree. */
export function adopt(tree: ComponentChild, parent: ContainerNode): void {
  adopting = true;
  try {
    hydrate(tree, parent);
  } finally {
    adopting = false;
  }
}

/** Preact leaves such an element's children alone as it hydrates, and after. */
const AS_BUILT = { dangerouslySetInnerHTML: { __html: "" } };

/**
 * Props that give an element costly children. Those that the build drew stand
 * until one of the `inputs` changes, so waking a figure need not redraw them.
 */
export function useCostlyChildren(
  draw: () => ComponentChild,
  inputs: readonly unknown[],
): typeof AS_BUILT | { children: ComponentChild } {
  return useMemo(() => (adopting ? AS_BUILT : { children: draw() }), inputs);
}
