import Link from "next/link";
import type { ReactNode } from "react";
import { z } from "zod";
import { translator } from "@/server/locale";

/** The draft or offer to return to. */
export interface CameFrom {
  invoice?: string;
  offer?: string;
}

const ways = {
  invoice: { de: "Zurück zum Entwurf", en: "Back to the draft" },
  offer: { de: "Zurück zum Angebot", en: "Back to the offer" },
  list: { de: "Zu den Rechnungen", en: "Go to the invoices" },
};

/** From a page of settings to the document that lacked them, or else to the list. */
export async function WayBack({ home, from }: { home: string; from: CameFrom }): Promise<ReactNode> {
  const t = await translator();
  const noun = (["invoice", "offer"] as const).find((one) => z.guid().safeParse(from[one]).success);
  const path = noun ? `${noun}s/${from[noun]}` : "invoices";
  return (
    <Link href={`${home}/${path}`} prefetch={false} className="link ml-auto">
      {t(ways[noun ?? "list"])}
    </Link>
  );
}
