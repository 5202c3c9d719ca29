import { type Context, dayOf, sum } from "@prokura/core";
import type { Paper } from "@prokura/db";
import { sharesOf } from "../../ledger/shares";
import type { Gap } from "../../paper";
import { loadVatCalendar } from "../settings/calendar";
import { crossingInWords } from "./limit-words";
import { smallBusinessLimit } from "./small-business";

/** Where a Kleinunternehmer's invoice, once paid, would cross a limit. */
export async function limitWarnings(context: Context, paper: Paper): Promise<Gap[]> {
  if (paper.treatment !== "smallBusiness") return [];
  const standing = await smallBusinessLimit(context, await loadVatCalendar(context), dayOf(new Date()));
  const message = standing && crossingInWords(standing, sum(sharesOf(paper).map(({ amount }) => amount)));
  return message ? [{ code: "smallBusinessLimit", message, at: "settings", field: "smallBusiness" }] : [];
}
