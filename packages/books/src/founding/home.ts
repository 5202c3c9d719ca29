import { addDays, type Context, type Day } from "@prokura/core";
import type { HomeLine } from "../home/line";
import { isIncorporated } from "../paper/parties";
import { loadFounding, toldDeed } from "./load";
import { loadCapitalPayments, loadCosts } from "./records";
import { foundingPath } from "./words";

/** A company is new if its deed is, or if capital or founding costs have been booked within that time. */
const newForDays = 365;

export async function foundingTasks(context: Context, today: Day): Promise<HomeLine[]> {
  if (!isIncorporated(context.company) || (await loadFounding(context))) return [];
  const { notarisedOn } = await toldDeed(context);
  const days = notarisedOn
    ? [notarisedOn]
    : [...(await loadCapitalPayments(context)), ...(await loadCosts(context))].map(
        ({ bookedOn }) => bookedOn,
      );
  const line = {
    words: { de: "Die Gründung ist noch nicht in den Büchern", en: "The founding is not in the books yet" },
    detail: {
      de: "Stammkapital, Gründungskosten und Eröffnungsbilanz",
      en: "Share capital, founding costs and opening balance sheet",
    },
    path: foundingPath,
  };
  return days.some((day) => day >= addDays(today, -newForDays)) ? [line] : [];
}
