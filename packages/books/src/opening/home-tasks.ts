import { addMonths } from "@prokura/accounts/law";
import { type Context, dayOf, eachLocale } from "@prokura/core";
import type { HomeLine } from "../home/line";
import { loadLock } from "../periods/closed";
import { isClosed } from "../periods/lock";
import { loadSeller } from "../settings/load";
import { eveOf, loadOpening, openingPath } from "./load";
import { readMove } from "./steps";

/** What is left of moving in, until the time before the start is closed. */
export async function openingTasks(context: Context): Promise<HomeLine[]> {
  const opening = await loadOpening(context);
  if (!opening || isClosed(await loadLock(context), eveOf(opening))) return [];
  const open = (await readMove(context)).steps.filter(({ status }) => status === "open");
  if (open.length === 0) return [];
  const detail = eachLocale((locale) => open.map(({ title }) => title[locale]).join(" · "));
  return [{ words: { de: "Umzug abschließen", en: "Finish moving in" }, detail, path: openingPath }];
}

const newForMonths = 3;

/** A business that has only just come may have kept books before, unless it was founded here. */
export async function mayMoveIn(context: Context): Promise<boolean> {
  const isNew =
    addMonths(dayOf((await loadSeller(context)).company.createdAt), newForMonths) >= dayOf(new Date());
  return isNew && !context.company.submitted.includes("incorporation") && !(await loadOpening(context));
}
