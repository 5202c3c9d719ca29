import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import type { Basis } from "@/server/workspace";

/**
 * Has the server draw the page again once it is behind the company: after every change if `showsData`, and
 * otherwise when its outline differs. Returns the function to tell of each live update.
 */
export function useRedraw(drawn: Basis, showsData: boolean): (live: Basis) => void {
  const router = useRouter();
  const [live, setLive] = useState(drawn);
  const differs = live.outline !== drawn.outline || (showsData && live.revision !== drawn.revision);
  const wanted = differs && live.revision >= drawn.revision ? JSON.stringify(live) : undefined;
  useEffect(() => {
    if (wanted) router.refresh();
  }, [wanted, router]);
  return setLive;
}
