import { useSyncExternalStore } from "react";

/** For parts of the page that have no client component above them in common. On the server it is never set. */
export function sharedValue<Value>(): [
  use: () => Value | undefined,
  set: (value: Value | undefined) => void,
] {
  let current: Value | undefined;
  const listeners = new Set<() => void>();

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  function useValue(): Value | undefined {
    return useSyncExternalStore(
      subscribe,
      () => current,
      () => undefined,
    );
  }
  function set(value: Value | undefined): void {
    current = value;
    for (const listener of listeners) listener();
  }
  return [useValue, set];
}
