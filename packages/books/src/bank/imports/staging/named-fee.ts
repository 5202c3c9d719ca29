import { type Cents, fold } from "@prokura/core/pure";
import { scale } from "../../../paper/rounding";
import type { StatementEntry } from "../../../reading/statements/statement";
import { roughEuros } from "../../matching/conversion";

type Worded = Pick<StatementEntry, "amountCents" | "currency" | "party" | "memo" | "bookingText" | "foreign">;

const useAbroad = new RegExp(
  [
    "(auslands|einsatz|wae?hrungs|umrechnungs)-?(entgelt|gebue?hr(en)?|provision)",
    "(entgelt|gebue?hr|fue?r) (den )?(auslands|(fremd)?wae?hrungs)(einsatz|umrechnung)",
    "(foreign (transaction|exchange|currency|use)|fx|conversion) fee",
  ].join("|"),
);
const deduction =
  /(abzgl\.?|abzue?glich|less) (\S+ ){0,3}?\S{0,20}?(gebue?hr(en)?|entgelte?|spesen|charges?|fees?)/;
const figure = String.raw`(?<![\d.,])(\d{1,4})[.,](\d\d)(?![\d.,]?\d)(?! ?%)`;
const percentage = /(\d(?:[.,]\d{1,2})?) ?%/;
const figureWithin = new RegExp(figure);
const figureBefore = new RegExp(String.raw`${figure}-? ?(?:eur|€) \S{0,12}$`);
const figureAfter = new RegExp(
  String.raw`^[ :(]*(?:[\d.,]+ ?%\)?[ :=]*)?(?:von |of |i\.h\.v\. )?(?:eur|€)? ?-?${figure}(?!-? ?(?:usd|gbp|chf))`,
);

/** No card charges more than this share of a payment, or a minimum of about a euro. */
const mostShare = 0.1;

const textOf = ({ party, memo, bookingText }: Worded): string => fold([bookingText, party, memo].join(" "));

function centsIn(found: RegExpExecArray | null): Cents | undefined {
  return found ? Number(found[1]) * 100 + Number(found[2]) : undefined;
}

/** With the bank's rate in the memo, the amount itself shows whether a fee is in it. */
function isBareConversion({ amountCents, foreign }: Worded, text: string, fee: Cents): boolean {
  const rate = Number(/(?:kurs|rate|euro? ?=)[ :]*(\d+[.,]\d{3,6})/.exec(text)?.[1]?.replace(",", "."));
  return !!foreign && Math.abs(Math.abs(foreign.amountCents) / rate - Math.abs(amountCents)) < fee / 2;
}

/** The fee for another currency that the memo says is part of the amount. It is money out, and so negative. */
export function includedFee(payment: Worded): Cents | undefined {
  const { amountCents, currency, memo = "" } = payment;
  if (currency !== "EUR" || !/entgelt|geb|prov|spesen|fee|charge|einsatz/i.test(memo)) return undefined;
  const text = fold(memo);
  const named = (amountCents < 0 ? useAbroad : deduction).exec(text);
  if (!named || (amountCents > 0 && !payment.foreign)) return undefined;
  const [before, after] = [text.slice(0, named.index), text.slice(named.index + named[0].length)];
  if (/(zzgl|zuzue?glich|plus|excl)\b.{0,28}$/.test(before) || /separat|gesondert/.test(after))
    return undefined;
  const percent = /(inkl|incl|enth)/.test(text) && Number(percentage.exec(text)?.[1]?.replace(",", "."));
  const fee = [
    centsIn(figureWithin.exec(named[0])),
    centsIn(figureAfter.exec(after)),
    centsIn(figureBefore.exec(before)),
    percent ? scale(Math.abs(amountCents), [percent], [100 + percent]) : undefined,
  ].find(
    (cents) =>
      cents && (amountCents > 0 || cents <= -amountCents * mostShare + 100) && cents < Math.abs(amountCents),
  );
  return fee && !isBareConversion(payment, text, fee) ? 0 - fee : undefined;
}

/** A row that is nothing but a card's fee for use abroad, though it may name the shop and its price. */
export function isFeeForUseAbroad(payment: Worded): boolean {
  const { amountCents, foreign, party, memo, bookingText } = payment;
  if (amountCents > 0 || !/entgelt|geb|prov|fee|einsatz|umrechnung/i.test(`${bookingText} ${party} ${memo}`))
    return false;
  const text = textOf(payment);
  if (!useAbroad.test(text) || /\b(inkl|incl|zzgl|zuzue?glich|enth)/.test(text)) return false;
  const price = foreign && roughEuros(foreign.amountCents, foreign.currency);
  return price ? amountCents / price < 0.5 : includedFee(payment) === undefined;
}
