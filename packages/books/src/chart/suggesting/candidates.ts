import { mentions, type Text } from "@prokura/core/pure";
import type { Part, Reason, Vat } from "@prokura/db";
import { categorise } from "../../bank/categorising/core/categorise";
import type { Look } from "../../bank/categorising/core/first-look";
import type { Knowledge } from "../../bank/categorising/core/knowledge";
import { categoryOf, isEquipment, type Verdict } from "../../bank/categorising/core/verdict";
import { findEarningWords, findSpendingWords } from "../../bank/categorising/known/wording";
import { reasonWords } from "../../bank/categorising/reason-words";
import { categories, categoriesFor, type Purpose, purposeIn, purposeKey } from "../../categories";
import { type ChartAccount, kindOf, purposeFor } from "../accounts";
import { asSaid, hitsFor } from "../word-hits";

export interface Candidate extends Purpose {
  vat?: Vat;
  why: Text;
}

const mostSuggested = 3;

const words = {
  checked: { de: "So ist er jetzt gebucht und geprüft", en: "That is how it is booked and checked now" },
  named: { de: "Ihr eigenes Konto heißt so", en: "Your own account has that name" },
  similar: { de: "Ein Stichwort passt zu diesem Konto", en: "A keyword fits this account" },
  sold: { de: "Auch das gibt es bei diesem Anbieter", en: "This payee also sells that" },
  earned: { de: "Was hereinkommt, ist meist Umsatz", en: "Most money that comes in is sales" },
  bySize: {
    de: "Je nach Preis: Die Grenze liegt bei 800 € netto",
    en: "Depending on the price: the limit is 800 € net",
  },
};

function because(reason: Reason): Text {
  if (reason.by !== "wording") return reasonWords(reason);
  return { de: `Dafür spricht „${reason.words}“`, en: `Going by “${reason.words}”` };
}

function ofVerdict(verdict: Verdict | undefined): Candidate[] {
  return (
    verdict?.parts.map((part) => ({ ...purposeIn(part), vat: part.vat, why: because(verdict.reason) })) ?? []
  );
}

function ofAccounts(accounts: readonly ChartAccount[], why: Text): Candidate[] {
  return accounts.flatMap((account) => purposeFor(account) ?? []).map((purpose) => ({ ...purpose, why }));
}

function ofWording({ text, isOut }: Look): Candidate[] {
  return (isOut ? findSpendingWords : findEarningWords)(text).map(({ value: { category, vat }, phrase }) => ({
    category,
    vat,
    why: because({ by: "wording", words: phrase }),
  }));
}

/** Where the categoriser is unsure. Money that comes in is more likely a sale than a cost that is refunded. */
function guessesFor({ isOut, payee }: Look, text: string, accounts: readonly ChartAccount[]): Candidate[] {
  const possible = accounts.filter(
    (one) => purposeFor(one) && !one.taxCase && (isOut || kindOf(one) !== "expenses"),
  );
  const others = isOut
    ? (payee?.orElse ?? []).map((category) => ({ category, why: words.sold }))
    : [{ category: "sales" as const, why: words.earned }];
  return [...ofAccounts(hitsFor(text, possible, asSaid), words.similar), ...others];
}

/** What stands beside the leading one: the company's accounts within its category, or the other size of equipment. */
function besides({ category, vat }: Candidate, accounts: readonly ChartAccount[]): Candidate[] {
  const { de, en } = categories[category].title;
  const within = { de: `Ihr eigenes Konto für „${de}“`, en: `Your own account for “${en}”` };
  const sizes = isEquipment(category) ? (["smallEquipment", "equipment"] as const) : [];
  return [
    ...ofAccounts(
      accounts.filter(({ ownId, account }) => ownId && account === category),
      within,
    ),
    ...sizes.map((size) => ({ category: size, why: words.bySize })),
  ].map((one) => ({ ...one, vat }));
}

/** The likeliest first, after what a person has `checked` for this very payment. It is sure only where the categoriser would book the payment unasked. */
export function candidatesFor(
  look: Look,
  knowledge: Knowledge,
  accounts: readonly ChartAccount[],
  checked: readonly Part[],
): { candidates: Candidate[]; isSure: boolean } {
  const verdict = categorise(look, knowledge);
  const text = [...new Set([look.payment.party, look.payment.memo])].join(" ");
  const named = ofAccounts(
    accounts.filter(({ ownId, title }) => ownId && mentions(text, title.de)),
    words.named,
  ).map((one) => (one.category === categoryOf(verdict) ? { ...one, vat: verdict?.parts[0]?.vat } : one));
  const isTaught = verdict?.reason.by === "rule" || verdict?.reason.by === "history";
  const known = [
    ...checked.map((part) => ({ ...purposeIn(part), vat: part.vat, why: words.checked })),
    ...(isTaught ? [...ofVerdict(verdict), ...named] : [...named, ...ofVerdict(verdict)]),
    ...ofVerdict(look.guarded ?? look.usual),
    ...ofWording(look),
  ];
  const rivals = [...checked, ...(isTaught ? [] : named)];
  const isSure = verdict?.isSure === true && rivals.every(({ category }) => category === categoryOf(verdict));
  const guessed = isSure ? [] : guessesFor(look, text, accounts);
  const suited = categoriesFor(knowledge.business.legalForm);
  const [first, ...others] = [...known, ...guessed].filter(({ category }) => suited.includes(category));
  const all = first ? [first, ...besides(first, accounts), ...others] : [];
  const distinct = all.filter(
    (one, at) => all.findIndex((other) => purposeKey(other) === purposeKey(one)) === at,
  );
  return { candidates: distinct.slice(0, mostSuggested), isSure };
}
