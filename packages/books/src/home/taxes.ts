import { addDays, type Context, type Day, formatDay } from "@prokura/core";
import { type TaxDeadline, taxDeadlines } from "../taxes/deadlines";
import { limitInWords } from "../taxes/estimate/limit-words";
import { type SmallBusinessLimit, smallBusinessLimit } from "../taxes/estimate/small-business";
import { loadVatCalendar } from "../taxes/settings/calendar";
import { daysAhead } from "./deadlines";
import { counted, type Deadline, type HomeLine } from "./line";

const most = 3;

function taskFor({ title, day, kind, isOverdue, rule, path }: TaxDeadline): HomeLine {
  if (kind === "vatCorrection") return { words: title, detail: rule, path, isUrgent: true };
  const [de, en] = isOverdue ? ["War fällig", "Was due"] : ["Fällig", "Due"];
  const detail = { de: `${de} am ${formatDay(day)}`, en: `${en} on ${formatDay(day)}` };
  return { words: title, detail, path, isUrgent: isOverdue };
}

function tasksAmong(deadlines: TaxDeadline[]): HomeLine[] {
  const waiting = deadlines.filter(({ isWaiting }) => isWaiting);
  const further = waiting.length - most;
  const words = counted(
    further,
    { de: "Eine weitere Steuersache ist offen", en: "One more tax matter is open" },
    { de: "weitere Steuersachen sind offen", en: "more tax matters are open" },
  );
  return [
    ...waiting.slice(0, most).map(taskFor),
    ...(further > 0 ? [{ words, path: "/taxes/deadlines" }] : []),
  ];
}

function limitTask(standing?: SmallBusinessLimit): HomeLine[] {
  if (!standing || standing.state === "within") return [];
  const words = standing.state.startsWith("near")
    ? { de: "Die Kleinunternehmergrenze ist nah", en: "The Kleinunternehmer limit is near" }
    : { de: "Die Kleinunternehmergrenze ist überschritten", en: "The Kleinunternehmer limit is passed" };
  return [{ words, detail: limitInWords(standing), path: "/reports/reserve", isUrgent: standing.left === 0 }];
}

/** What is waiting is a task, and is not repeated among the dates. */
export async function taxLines(
  context: Context,
  today: Day,
): Promise<{ tasks: HomeLine[]; deadlines: Deadline[] }> {
  const calendar = await loadVatCalendar(context);
  const all = await taxDeadlines(context, today, addDays(today, daysAhead), { calendar });
  return {
    tasks: [...tasksAmong(all), ...limitTask(await smallBusinessLimit(context, calendar, today))],
    deadlines: all
      .filter(({ isWaiting }) => !isWaiting)
      .slice(0, most)
      .map(({ day, title, condition, path }) => ({ day, words: title, detail: condition, path })),
  };
}
