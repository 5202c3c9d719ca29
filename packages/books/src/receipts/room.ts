import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";
import { findMissingReceipts } from "../bank/list/find-missing";
import { uploadNews } from "../uploads/news";
import { getReceipt } from "./actions/get";
import { getUploadLink } from "./actions/get-upload-link";
import { listReceipts } from "./actions/list";
import { describeReceipts } from "./describer";
import { openReceipt } from "./open-record";

export const receiptsRoom = defineRoom({
  id: "receipts",
  title: { de: "Belege", en: "Receipts" },
  summary: { de: "Belege hochladen, prüfen und zuordnen", en: "Uploading, checking and matching receipts" },
  roles: anyRole,
  suits: isTrading,
  actions: [listReceipts, getReceipt, getUploadLink, findMissingReceipts],
  tables: { receipts: describeReceipts },
  openRecord: openReceipt,
  news: uploadNews,
  examples: new URL("./examples.txt", import.meta.url),
  prompt: "Quote amounts from results; never work them out.",
});
