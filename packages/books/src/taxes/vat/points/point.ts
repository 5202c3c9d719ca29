import type { Day, OpenPoint, Text } from "@prokura/core";
import type { Period } from "../../../periods/period";
import type { VatCalendar } from "../../settings/calendar";
import type { Counted } from "../counted";
import type { ListedReturn } from "../returns";

export const returnSections = ["period", "company", "transactions", "bills", "receipts"] as const;

/** Something to see to before a return is submitted. Its `path` is the company's page for that. */
export interface ReturnPoint extends OpenPoint {
  /** The task in a few words. `message` can be read without it. */
  title: Text;
}

export interface MissingPoint extends ReturnPoint {
  section: (typeof returnSections)[number];
}

/** What the checks go by. */
export interface Checked extends Pick<ListedReturn, "figures" | "exemption"> {
  period: Period;
  calendar: VatCalendar;
  counted: readonly Counted[];
  isSmallBusiness: boolean;
  today: Day;
}
