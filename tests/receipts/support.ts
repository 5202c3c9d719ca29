import { listUploads, receiveUpload } from "@prokura/books";
import { localize } from "@prokura/core";
import { expect, vi } from "vitest";
import { newBank } from "../bank/support";

/** A business with a bank account, whose owner drops files. */
export async function newDesk(app) {
  const bank = await newBank(app);
  const send = (name, bytes, drop = {}, person = bank.owner) =>
    receiveUpload(app.platform, person, {
      drop: { name, place: "receipts", ...drop },
      size: bytes.length,
      read: async () => bytes,
    });

  /** What the owner's list says once every file is finished, oldest first. */
  const settled = (conversationId = crypto.randomUUID()) =>
    vi.waitFor(
      async () => {
        const shown = localize(await bank.read((context) => listUploads(context, conversationId)), "en");
        expect(shown.filter(({ state }) => state === "waiting" || state === "reading")).toEqual([]);
        return shown;
      },
      { timeout: 90_000, interval: 50 },
    );

  return {
    ...bank,
    send,
    settled,
    async drop(name, bytes, drop = {}) {
      const { id } = await send(name, bytes, drop);
      return (await settled(drop.conversationId)).find((upload) => upload.id === id);
    },
  };
}
