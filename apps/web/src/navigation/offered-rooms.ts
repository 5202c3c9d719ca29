"use client";

import { useLayoutEffect, useSyncExternalStore } from "react";

export interface Offered {
  /** It has books, and with them a home page. */
  isTrading: boolean;
  /** The forms and the roadmap. */
  rooms: { id: string; title: string }[];
}

let current: Offered | undefined;
const listeners = new Set<() => void>();

function offer(offered: Offered | undefined): void {
  current = offered;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The header stands above every company's pages, so their layout hands the rooms up to it. In the browser only. */
export function OfferRooms({ offered }: { offered: Offered }): null {
  useLayoutEffect(() => {
    offer(offered);
    return () => offer(undefined);
  }, [offered]);
  return null;
}

export function useOfferedRooms(): Offered | undefined {
  return useSyncExternalStore(
    subscribe,
    () => current,
    () => undefined,
  );
}
