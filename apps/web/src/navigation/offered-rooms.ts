"use client";

import { useLayoutEffect, useSyncExternalStore } from "react";

export interface RoomLink {
  id: string;
  title: string;
}

let offered: RoomLink[] | undefined;
const listeners = new Set<() => void>();

function offer(rooms: RoomLink[] | undefined): void {
  offered = rooms;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The header stands above every company's pages, so their layout hands the rooms up to it. In the browser only. */
export function OfferRooms({ rooms }: { rooms: RoomLink[] }): null {
  useLayoutEffect(() => {
    offer(rooms);
    return () => offer(undefined);
  }, [rooms]);
  return null;
}

export function useOfferedRooms(): RoomLink[] | undefined {
  return useSyncExternalStore(
    subscribe,
    () => offered,
    () => undefined,
  );
}
