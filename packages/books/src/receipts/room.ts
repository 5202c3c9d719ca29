import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";
import { findMissingReceipts } from "../bank/list/find-missing";

export const receiptsRoom = defineRoom({
  id: "receipts",
  title: { de: "Belege", en: "Receipts" },
  summary: { de: "Belege hochladen, prüfen und zuordnen", en: "Uploading, checking and matching receipts" },
  roles: anyRole,
  suits: isTrading,
  actions: [findMissingReceipts],
  examples: new URL("./examples.txt", import.meta.url),
  prompt: "Quote amounts from results; never work them out.",
});
