import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
/** A component's script could not be fetched. */
export class LoadFailure extends Error {}

const loaders: (() => Promise<void>)[] = [];

/** A component that is fetched when first shown, or by `loadLazyComponents`. It throws `LoadFailure` if that fails. */
export function lazy<Props extends object>(
  fetch: () => Promise<ComponentType<Props>>,
  placeholder: JSX.Element | null = null,
): ComponentType<Props> {
  const fetched = signal<ComponentType<Props> | LoadFailure>();
  async function load(): Promise<void> {
    fetched.value = await fetch();
  }
  loaders.push(load);
  return (props) => {
    const Loaded = fetched.value;
    if (Loaded instanceof LoadFailure) throw Loaded;
    if (Loaded) return <Loaded {...props} />;
    load().catch((cause) => {
      fetched.value = new LoadFailure("A script did not load", { cause });
    });
    return placeholder;
  };
}

/**
 * One at a time, so that no tap waits long. After an update, an open page could no longer fetch them. One that fails
 * here is fetched again when it is shown.
 */
export async function loadLazyComponents(): Promise<void> {
  for (const load of loaders) await load().catch(() => {});
}
