import { h, render } from "preact";
import { adopt } from "../../draw/prerendered.ts";
import { initialState } from "../../kit/fields.ts";
import type { Figure, Setting, State } from "../../kit/figure.ts";
import { linkedFigure, writeLink } from "../../kit/link.ts";
import { nextTask } from "../../kit/next-task.ts";
import { changedState, FigureRoot, stateInLink } from "../../kit/root.tsx";
import { KIT_WORDS } from "../../kit/words.ts";
import { languageOf } from "../../language/language.ts";
import { forgetInAddress, showInAddress } from "./address-bar.ts";
import { fetchFigure } from "./fetch-figure.ts";

/** Takes over a figure that the build drew, as it nears the screen. */
export class LiveFigure extends HTMLElement {
  figure!: Figure;
  state!: State;
  setting!: Setting;
  private baked: unknown;
  private waking?: Promise<void>;
  private resets = 0;

  connectedCallback(): void {
    const id = this.dataset.id ?? "";
    this.setting = {
      id,
      language: languageOf(document.documentElement.lang),
      ...(this.hasAttribute("data-presenting") && presentation()),
    };
    const nearing = new IntersectionObserver(
      (entries) => entries.some((at) => at.isIntersecting) && this.wake(),
      { rootMargin: "300px" },
    );
    nearing.observe(this);
    this.addEventListener("focusin", () => this.wake());
    if (linkedFigure(location.search) !== id) return;
    if (!location.hash) this.frame.scrollIntoView();
    void this.wake();
  }

  /** The `<figure>` around it. */
  get frame(): HTMLElement {
    return this.closest("figure") ?? this;
  }

  /** Its number and title. */
  get caption(): string {
    return (
      this.frame
        .querySelector(".figure-title")
        ?.textContent.trim()
        .replace(/[ \n]+/g, " ") ?? ""
    );
  }

  /** The state as the query of a link. */
  get query(): string {
    return writeLink(this.setting.id, this.figure.fields, this.state);
  }

  /** The address of what the reader sees, on the figure's own page. */
  get link(): string {
    const page = new URL(this.dataset.page ?? "", location.href);
    return new URL(`${this.query}#${this.setting.id}`, page).href;
  }

  wake(): Promise<void> {
    return (this.waking ??= this.start());
  }

  readonly set = (change: Partial<State>): void => {
    this.state = changedState(this.figure, this.state, change);
    this.draw(render);
    this.notify("");
    showInAddress(this.query, this.setting);
  };

  reset(): void {
    this.state = initialState(this.figure.fields);
    this.resets++;
    this.draw(render);
    this.notify("");
    forgetInAddress(this.setting);
  }

  private async start(): Promise<void> {
    const { id, language } = this.setting;
    const search = linkedFigure(location.search) === id && location.search;
    try {
      this.figure = await fetchFigure(this.dataset.folder ?? "", this.setting);
    } catch (error) {
      this.notify(KIT_WORDS[language].loadFailed);
      throw error;
    }
    // Short tasks, so that figures which wake together don't block input.
    await nextTask();
    this.baked = JSON.parse(this.child("script").textContent);
    this.state = initialState(this.figure.fields);
    this.figure.rehearse?.(this.state);
    await nextTask();
    this.draw(adopt);

    const linked = search && stateInLink(this.figure, search);
    if (linked) {
      this.state = linked;
      this.draw(render);
    } else if (search) this.notify(KIT_WORDS[language].damagedLink);

    // Pictures measure themselves in the first frame, and settle by the second.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    this.frame.toggleAttribute("data-ready", true);
  }

  private draw(into: typeof adopt): void {
    const { figure, state, set, setting, baked } = this;
    const props = { figure, state, set, setting, baked, key: this.resets };
    into(h(FigureRoot, props), this.child(".figure-body"));
  }

  private notify(text: string): void {
    this.child(".notice").textContent = text;
  }

  private child(selector: string): HTMLElement {
    return this.querySelector(`:scope > ${selector}`) as HTMLElement;
  }
}

/** An embed's address may hold a range of steps. */
function presentation(): Pick<Setting, "steps" | "presenting"> {
  const query = new URLSearchParams(location.search);
  const [from, to] = ["from", "to"].map((name) =>
    Math.trunc(Number(query.get(name))),
  );
  return { presenting: true, steps: { from: from || 1, to: to || Infinity } };
}

customElements.define("live-figure", LiveFigure);
