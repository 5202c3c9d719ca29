import type { Day, Text } from "@prokura/core";

/** One thing on the home page, and the page on which it is dealt with. */
export interface HomeLine {
  words: Text;
  detail?: Text;
  /** Below the company's address. */
  path: string;
  isUrgent?: boolean;
}

export type Deadline = HomeLine & { day: Day };

/** The wording for one, or else for many with their number. */
export function counted(count: number, one: Text, many: Text): Text {
  const figure = count.toLocaleString("de");
  return count === 1 ? one : { de: `${figure} ${many.de}`, en: `${figure} ${many.en}` };
}
