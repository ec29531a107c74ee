import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
/** A component's script could not be fetched. */
export class LoadFailure extends Error {}

const loaders: (() => Promise<void>)[] = [];

/** A module's component that is fetched when first shown, or by `loadLazyComponents`. It throws `LoadFailure` if that fails. */
export function lazy<Module, Name extends keyof Module>(
  fetch: () => Promise<Module>,
  name: Name,
  placeholder?: JSX.Element,
): Module[Name] {
  const fetched = signal<ComponentType | LoadFailure>();
  async function load(): Promise<void> {
    fetched.value = (await fetch())[name] as ComponentType;
  }
  loaders.push(load);
  function Lazy(props: object): JSX.Element | undefined {
    const Loaded = fetched.value;
    if (Loaded instanceof LoadFailure) throw Loaded;
    if (Loaded) return <Loaded {...props} />;
    load().catch((cause) => {
      fetched.value = new LoadFailure("A script did not load", { cause });
    });
    return placeholder;
  }
  return Lazy as Module[Name];
}

/**
 * One at a time, so that no tap waits long. After an update, an open page could no longer fetch them. One that fails
 * here is fetched again when it is shown.
 */
export async function loadLazyComponents(): Promise<void> {
  for (const load of loaders) await load().catch(() => {});
}
