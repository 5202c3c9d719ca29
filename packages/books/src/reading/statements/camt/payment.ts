import { signed } from "../cents";
import { ibanOf, referenceOf } from "../identifiers";
import { memoWith, readSepaTags } from "../sepa-tags";
import type { StatementEntry } from "../statement";
import { all, at, type Element, textAt } from "./elements";
import { centsIn } from "./values";

/** From version 7 on, a party is wrapped in `Pty`, or is a bank. */
function partyAt(parties: Element | undefined, role: string): Element | undefined {
  return at(parties, role, "Pty") ?? at(parties, role, "Agt", "FinInstnId") ?? at(parties, role);
}

/** A returned payment keeps the roles that it first had, so the own account tells more than the sign. */
function otherSide(payment: Element, { account, amountCents }: StatementEntry, isReversal: boolean): string {
  const isOwn = (role: string): boolean =>
    account !== undefined && textAt(payment, "RltdPties", `${role}Acct`, "Id", "IBAN") === account;
  if (isOwn("Dbtr") !== isOwn("Cdtr")) return isOwn("Dbtr") ? "Cdtr" : "Dbtr";
  const isReturned = isReversal || at(payment, "RtrInf") !== undefined;
  const [likely, other] = amountCents < 0 !== isReturned ? ["Cdtr", "Dbtr"] : ["Dbtr", "Cdtr"];
  return isReturned && !at(payment, "RltdPties", likely) ? other : likely;
}

function memoOf(payment: Element): string {
  const remittance = at(payment, "RmtInf");
  const references = all(remittance, "Strd").flatMap((part) => [
    textAt(part, "RfrdDocInf", "Nb"),
    textAt(part, "CdtrRefInf", "Ref") ?? textAt(part, "CdtrRefInf", "CdtrRef"),
    textAt(part, "AddtlRmtInf"),
  ]);
  const lines = [...all(remittance, "Ustrd").map((line) => textAt(line)), ...references];
  return lines.filter(Boolean).join(" ") || (textAt(payment, "AddtlTxInf") ?? "");
}

export function foreignIn(element: Element, entry: StatementEntry): StatementEntry["foreign"] {
  const amount = ["InstdAmt", "TxAmt", "CntrValAmt"]
    .map((kind) => at(element, "AmtDtls", kind, "Amt"))
    .find((one) => one?.currency && one.currency !== entry.currency);
  if (!amount?.currency) return undefined;
  return {
    amountCents: signed(centsIn(amount, amount.line), entry.amountCents < 0),
    currency: amount.currency,
  };
}

/** Gives the entry what one `TxDtls` says. */
export function addPayment(entry: StatementEntry, payment: Element, isReversal: boolean): StatementEntry {
  const parties = at(payment, "RltdPties");
  const role = otherSide(payment, entry, isReversal);
  const tagged = readSepaTags(memoOf(payment));
  const ultimateParty = textAt(partyAt(parties, `Ultmt${role}`), "Nm") ?? tagged.ultimateParty;
  const party = textAt(partyAt(parties, role), "Nm") ?? ultimateParty;
  const creditor = at(partyAt(parties, "Cdtr"), "Id");
  const creditorId = textAt(creditor, "PrvtId", "Othr", "Id") ?? textAt(creditor, "OrgId", "Othr", "Id");
  return Object.assign(entry, {
    party,
    partyIban: ibanOf(textAt(parties, `${role}Acct`, "Id", "IBAN")),
    memo: memoWith(tagged.memo, ultimateParty, party),
    endToEndId: referenceOf(textAt(payment, "Refs", "EndToEndId")) ?? tagged.endToEndId,
    creditorId: creditorId && /^[A-Z]{2}\d\d/.test(creditorId) ? creditorId : tagged.creditorId,
    bankReference: entry.bankReference ?? referenceOf(textAt(payment, "Refs", "AcctSvcrRef")),
    foreign: foreignIn(payment, entry) ?? entry.foreign,
  });
}
