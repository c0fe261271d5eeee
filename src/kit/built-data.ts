import { siteAddress } from "../language/address.ts";
import type { Figure } from "./figure.ts";
import { once } from "./remember.ts";

/** Something that the engine computed at build time. */
export interface BuiltData<Value> {
  /** Call it only within a figure that is `needing` it. */
  (): Value;
  readonly load: () => Promise<void>;
}

/**
 * The build writes what `<name>.data.ts` gives to `data/<name>.json`, and a
 * page fetches that once. Guard `build` with `import.meta.env.SSR &&`, which
 * keeps the module out of the browser's script.
 */
export function builtData<Json, Value>(
  name: string,
  build: false | (() => Promise<{ default: () => Json }>),
  unpack: (json: Json) => Value | Promise<Value>,
): BuiltData<Value> {
  let loaded: { value: Value } | undefined;
  const load = once(async () => {
    const json = build
      ? (await build()).default()
      : await fetchJson<Json>(name);
    loaded = { value: await unpack(json) };
  });
  const read = (): Value => {
    if (!loaded)
      throw new Error(`A figure must be needing "${name}" to read it.`);
    return loaded.value;
  };
  return Object.assign(read, { load });
}

/** The same figure, which is not drawn until the data is there. */
export function needing<F extends Figure>(
  data: BuiltData<unknown>,
  figure: F,
): F {
  return { ...figure, prepare: data.load };
}

async function fetchJson<Json>(name: string): Promise<Json> {
  const response = await fetch(siteAddress(`data/${name}.json`));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return (await response.json()) as Json;
}
