"use client";

import { useLayoutEffect } from "react";
import { sharedValue } from "./shared-value";

export interface Offered {
  /** It has books, and with them a home page. */
  isTrading: boolean;
  hasChart?: boolean;
  /** The forms and the roadmap. */
  rooms: { id: string; title: string }[];
}

const [useOffered, offer] = sharedValue<Offered>();
export const useOfferedRooms = useOffered;

/** The header stands above every company's pages, so their layout hands the rooms up to it. In the browser only. */
export function OfferRooms({ offered }: { offered: Offered }): null {
  useLayoutEffect(() => {
    offer(offered);
    return () => offer(undefined);
  }, [offered]);
  return null;
}
