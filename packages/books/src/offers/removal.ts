import { type Context, type Revert, refuse } from "@prokura/core";
import { restoreAndRecount } from "../recount";
import { sendingsOf } from "../sending/sendings";

/** A sent offer is a business letter, which is kept for six years (§ 147(3) AO). */
export async function requireUnsent(context: Context, ids: string[]): Promise<void> {
  if ([...(await sendingsOf(context, ids)).values()].every(({ length }) => length === 0)) return;
  refuse("offerSent", {
    de: "Dieses Angebot wurde zum Versand abgegeben und bleibt als Geschäftsbrief erhalten. Markieren Sie es als abgelehnt, wenn es nicht mehr gilt.",
    en: "This offer has been given out for sending, and is kept as a business letter. Mark it as declined if it no longer stands.",
  });
}

/** No undo removes an offer that could not be deleted. */
export const restoreOffer: Revert = {
  kind: "restore",
  async run(context, changes) {
    const made = changes.filter(({ path, before }) => path.length === 0 && before === null);
    await requireUnsent(
      context,
      made.map(({ rowId }) => rowId),
    );
    return restoreAndRecount.run(context, changes);
  },
};
