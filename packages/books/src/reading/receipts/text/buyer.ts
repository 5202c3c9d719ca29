import { fold } from "@prokura/core/pure";
import type { ReadDocument } from "@prokura/db";
import { keyOf, type Mention, mentionsIn } from "./names";
import { addressOf } from "./seller";
import { sheetOf } from "./sheet";
import { vatIdsIn } from "./vat-ids";

export interface Issuer {
  name: string | null;
  street: string | null;
  vatId: string | null;
}

const topRows = 30;

/** Of an invoice whose issuer is known: the first other party near the top, best one with an address. */
export function buyerIn(text: string, issuer: Issuer): ReadDocument["buyer"] {
  const sheet = sheetOf(text);
  const ownKey = ` ${keyOf(issuer.name ?? "")} `;
  const isOwn = ({ name, address: [street = ""] }: Mention): boolean =>
    ownKey.includes(` ${keyOf(name)} `) ||
    ` ${keyOf(name)} `.includes(ownKey) ||
    fold(street) === fold(issuer.street ?? "\n");
  const others = mentionsIn(sheet).filter(
    (one) => one.cell.row < topRows && !one.isSenderLine && !isOwn(one),
  );
  const buyer =
    others.find(({ address }) => address.length > 0) ?? others.find(({ hasLegalForm }) => hasLegalForm);
  // A German number on it is most likely the issuer's.
  const vatId = vatIdsIn(sheet).find(
    ({ id, isBuyers }) => id !== issuer.vatId && (isBuyers || !id.startsWith("DE")),
  )?.id;
  return buyer && { name: buyer.name, ...addressOf([buyer], sheet), vatId };
}
