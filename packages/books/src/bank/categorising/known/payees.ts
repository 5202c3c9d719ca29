import { institutionPayees } from "./institutions";
import { onlinePayees } from "./online";
import { anyOf, finderOf, type Hit } from "./phrases";
import { shopPayees } from "./shops";
import { travelPayees } from "./travel";
import type { Listed, Listing } from "./usage";
import { findSpendingWords } from "./wording";

const payeeListings: readonly Listing[] = [
  ...onlinePayees,
  ...travelPayees,
  ...shopPayees,
  ...institutionPayees,
];

const findPayees = finderOf(payeeListings);
const inDoubt = (payee: Listed): Listed =>
  payee.doubt === "private" || payee.doubt === "varies" ? payee : { ...payee, doubt: "once" };
/** Further on, a short name may be any word. */
const isDistinct = ({ from, to }: Hit<Listed>): boolean => from === 0 || to - from > 4;
const brandOf = ({ name }: Listed): string | undefined => name.split(" ")[0];

/** Brands that are also surnames or everyday words. */
const commonNameIn = anyOf(
  "Miro|Asana|Zoom|Loom|Buffer|Cursor|Sentry|Docker|Postman|Amplitude|Framer|Notion|Slack|Canva|Intercom|Plausible",
  "Viking|Förch|Würth|Häfele|Heise|Shell|Avia|Arval|Hilton|Dorint|Scandic|Regus|Gandi|Tuta|Indeed|Pleo|Candis",
);
const corporateIn = anyOf(
  "GmbH|Inc|LLC|Ltd|Limited|Pty|Corp|com|app|net|www|Labs|Technologies|Communications|Video|Software|Systems|Services|Online",
  "Deutschland|Germany|Europe|Ireland|International|Operations|Adolf|Theo|Medien|Station|Tankstelle|Oil|Hotel|Hotels|Direkt",
);

/** "Miro Kovac" is not Miro. A card terminal adds a town to the brand, but also a number. */
function mayBeAnother(name: readonly string[]): boolean {
  if (!commonNameIn(name) || name.some((word) => /\d/.test(word))) return false;
  return name.some((word) => word.length > 2 && !commonNameIn([word]) && !corporateIn([word]));
}

/** The memo may name the product: "Google Ads", where the name is Google's. */
export function payeeNamed(name: readonly string[], memo: readonly string[]): Listed | undefined {
  const hits = findPayees(name).filter((one) => one.value.isTrade || isDistinct(one));
  const hit = hits.find(({ from, value }) => from === 0 || value.isTrade) ?? hits[0];
  if (!hit) return undefined;
  const { value: payee, from } = hit;
  const product = findPayees(memo).find(
    ({ value }) => value.name.includes(" ") && value !== payee && brandOf(value) === brandOf(payee),
  );
  if (product && !payee.isTrade) return product.value;
  const mayBeNamesake =
    (from > 0 && !payee.isTrade) ||
    mayBeAnother(name) ||
    (payee.isTrade && findSpendingWords(name).some(({ value }) => value.category !== payee.category)) ||
    hits.some(({ value }) => value.category !== payee.category) ||
    (payee.vat === "foreignService" && name.some((word) => ["gmbh", "ug", "kg", "gbr"].includes(word)));
  return mayBeNamesake ? inDoubt(payee) : payee;
}

/** For a payment that names no payee but in its memo. */
export function payeeMentioned(memo: readonly string[]): Listed | undefined {
  const hit = findPayees(memo).find(isDistinct);
  return hit && (hit.from === 0 || hit.to - hit.from > 6 ? hit.value : inDoubt(hit.value));
}
