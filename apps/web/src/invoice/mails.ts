import type { Sending } from "@prokura/books";
import { dayOf } from "@prokura/core";
import type { Happening } from "./record-view";

/** It has gone out, is about to, or may have. */
export function isOut({ state }: Sending): boolean {
  return state !== "failed" && state !== "not_sent";
}

/** `number` names a document other than the page's own. */
export function mailHappening({ at, label, status, url, stage }: Sending, number?: string | null): Happening {
  const mail = { de: "E-Mail", en: "Email" };
  const about = number ? { de: `E-Mail zu ${number}`, en: `Email with ${number}` } : mail;
  return { day: dayOf(at), label: stage ? label : about, detail: status, url };
}
