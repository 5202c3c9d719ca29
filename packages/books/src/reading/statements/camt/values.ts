import { type Cents, type Day, Refusal } from "@prokura/core/pure";
import { centsOf, signed } from "../cents";
import { dayOf } from "../days";
import { unreadable } from "../faults";
import { type Element, textAt } from "./elements";

/** Of an element that holds a `Dt` or a `DtTm`. */
export function dayIn(element: Element | undefined): Day | undefined {
  const text = textAt(element, "Dt") ?? textAt(element, "DtTm") ?? textAt(element);
  // The first day of year 1 is what .NET writes for none.
  if (!element || !text || text.startsWith("0001-01-01")) return undefined;
  const [, year, month, day] = /^([12]\d{3})-(\d\d)-(\d\d)/.exec(text) ?? [];
  const read = dayOf(Number(year), Number(month), Number(day));
  if (!read) throw new Refusal([unreadable(element.line, "date", text)]);
  return read;
}

export function centsIn(amount: Element | undefined, line: number): Cents {
  const text = textAt(amount);
  const match = /^[+-]?(?=\.?\d)(\d*)(?:\.(\d*))?$/.exec(text ?? "");
  const cents = match ? centsOf(match[1] ?? "", match[2]) : undefined;
  if (cents === undefined) throw new Refusal([unreadable(amount?.line ?? line, "amount", text)]);
  return cents;
}

/** `CdtDbtInd` gives the sign of a reversal too. */
export function signedAs(element: Element, cents: Cents): Cents {
  const mark = textAt(element, "CdtDbtInd");
  if (mark !== "DBIT" && mark !== "CRDT") throw new Refusal([unreadable(element.line, "direction", mark)]);
  return signed(cents, mark === "DBIT");
}
