import type { Text } from "@prokura/core";
import type { Count } from "@prokura/signoff/queue";

export const turnWords = {
  staff: { de: "Wir", en: "Us" },
  founder: { de: "Gründer", en: "Founder" },
  outside: { de: "Dritte", en: "Third party" },
};

export const words = {
  turn: { de: "Am Zug", en: "Turn" },
  assignee: { de: "Zuständig", en: "Assigned to" },
  followUp: { de: "Wiedervorlage", en: "Follow-up" },
  unassigned: { de: "Nicht zugewiesen", en: "Unassigned" },
  overdue: { de: "Überfällig", en: "Overdue" },
};

export function countWords({ count, isCapped }: Count): string {
  return `${count}${isCapped ? "+" : ""}`;
}

export function casesWords(count: number, isCapped = false): Text {
  const figure = countWords({ count, isCapped });
  return count === 1 ? { de: "1 Fall", en: "1 case" } : { de: `${figure} Fälle`, en: `${figure} cases` };
}
