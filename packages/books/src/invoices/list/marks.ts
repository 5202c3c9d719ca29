import type { Text } from "@prokura/core";
import { formatMoney } from "../../paper";
import { isUnderWay, type Sending } from "../../sending/sendings";
import { kindWords, statusWords } from "../words";
import type { InvoiceRow } from "./rows";

/** A few words on a row. The tone never says more than they do. */
export interface Mark {
  words: Text;
  tone?: "good" | "warn" | "bad";
}

export function standingOf(
  {
    kind,
    status,
    gross,
    open,
    currency,
  }: Pick<InvoiceRow, "kind" | "status" | "gross" | "open" | "currency">,
  daysOverdue?: number,
): Mark {
  const left = formatMoney(Math.abs(open), currency);
  if (daysOverdue) {
    const days =
      daysOverdue === 1
        ? { de: "1 Tag", en: "1 day" }
        : { de: `${daysOverdue} Tage`, en: `${daysOverdue} days` };
    return { words: { de: `${days.de} überfällig`, en: `${days.en} overdue` }, tone: "bad" };
  }
  if (open < 0) return { words: { de: `${left} zu erstatten`, en: `${left} to refund` }, tone: "warn" };
  if (kind === "credit" || kind === "cancellation") return { words: kindWords[kind] };
  if (status === "open" && open < gross) return { words: { de: "Teilweise offen", en: "Partly open" } };
  return { words: statusWords[status], tone: status === "paid" ? "good" : undefined };
}

/** One that was downloaded may have gone by post, so only our own mail is spoken of. */
export const notSent: Mark = {
  words: { de: "Nicht von hier gesendet", en: "Not sent from here" },
  tone: "warn",
};

/** By the latest mail. */
export function mailOf({ status, isImported }: InvoiceRow, sendings: Sending[]): Mark | undefined {
  const latest = sendings.at(-1);
  if (!latest || latest.state === "not_sent") {
    if (sendings.some(({ sentOn }) => sentOn)) return { words: { de: "Gesendet", en: "Sent" } };
    if (isImported) return { words: { de: "Anderswo ausgestellt", en: "Issued elsewhere" } };
    if (status !== "open" && status !== "settled") return undefined;
    return notSent;
  }
  if (isUnderWay(latest)) return { words: { de: "Wird gesendet", en: "Being sent" } };
  if (latest.state === "failed")
    return { words: { de: "Versand gescheitert", en: "Sending failed" }, tone: "bad" };
  if (!latest.sentOn) return { words: { de: "Versand unklar", en: "Sending uncertain" }, tone: "warn" };
  const { de, en } = latest.label;
  return {
    words: latest.stage ? { de: `${de} gesendet`, en: `${en} sent` } : { de: "Gesendet", en: "Sent" },
  };
}
