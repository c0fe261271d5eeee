import type { AstroIntegration } from "astro";
import type { Plugin } from "vite";
import { ONE_LANGUAGE, withOneLanguage } from "./one-language.ts";

/** What every chapter loads. Many small files would each be compressed alone. */
const KIT = new RegExp(
  [
    "node_modules/(preact|d3-(drag|selection|dispatch))/",
    "src/kit/(?!plot-chart|save-file)",
    "src/(stepper|exercises)/[^/]+$",
    "src/language/(address|context|language|numbers)",
    "src/draw/(handle|ink|label|marks|motion|picture|place-label|plan|prerendered|projection|target|use-drag|view)\\.",
    "src/engine/(gradual|random|trace/|geometry/(box|classify|plane|polygon|scalar|split|vector)\\.)",
    "src/site/client/(address-bar|fetch-figure)",
    "vite/preload-helper",
  ].join("|"),
);
const FIGURE_SOURCE = /\/src\/figures\/.*\.tsx?$/;

/** Keeps a chapter within its budget of script. */
export function leanScripts(): AstroIntegration {
  return {
    name: "lean-scripts",
    hooks: {
      "astro:build:setup"({ target, updateConfig }) {
        if (target !== "client") return;
        updateConfig({
          plugins: [oneLanguage()],
          build: {
            // Its list of every chapter's files would travel with each one.
            modulePreload: false,
            // Slower than the default, but its output compresses better.
            minify: "terser",
            rollupOptions: {
              output: {
                manualChunks: (id) => (KIT.test(id) ? "kit" : undefined),
              },
            },
          },
        });
      },
    },
  };
}

/** A figure imported with `?only=zh`, and all of its own modules, lose their English. */
function oneLanguage(): Plugin {
  return {
    name: "one-language",
    enforce: "pre",
    async resolveId(source, importer = "") {
      const [query] = ONE_LANGUAGE.exec(importer) ?? [];
      const found = query && (await this.resolve(source, importer));
      return found && FIGURE_SOURCE.test(found.id) ? found.id + query : null;
    },
    transform(code, id) {
      const [, language] = ONE_LANGUAGE.exec(id) ?? [];
      return language && code.includes("bilingual")
        ? withOneLanguage(code, id, language)
        : null;
    },
  };
}
