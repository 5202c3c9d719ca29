import type { Day, Text } from "@prokura/core";
import type { TaxDeadline } from "./deadline";

export const deadlinesTitle = { de: "Steuertermine", en: "Tax deadlines" };

export function timeLeft({ kind, day, isOverdue }: TaxDeadline, today: Day): Text {
  if (kind === "vatCorrection") return { de: "Unverzüglich", en: "Without delay" };
  if (isOverdue) return { de: "Überfällig", en: "Overdue" };
  const days = Math.round((Date.parse(day) - Date.parse(today)) / 86_400_000);
  if (days === 0) return { de: "Heute", en: "Today" };
  return days === 1 ? { de: "Morgen", en: "Tomorrow" } : { de: `In ${days} Tagen`, en: `In ${days} days` };
}
