import { readHome } from "@prokura/books";
import { addDays, dayOf } from "@prokura/core";
import type { Figure } from "./figures";
import type { Founder } from "./founder";
import { comparing, few, installationWith, many } from "./installation";
import { seedTransactions } from "./transactions-seed";

const compare = comparing("transactions");
/** For what reads each row that it may find, and so takes longer among more. */
const measure = comparing("transactions", null);

/** Lists, pages and the steps of a review, among few transactions and among a hundred times as many. */
export async function* transactionFigures(): AsyncGenerator<Figure> {
  const today = dayOf(new Date());
  const period = { from: addDays(today, -500), to: addDays(today, -20) };
  const filters = {
    all: {},
    "to review": { status: "unchecked" },
    "a category in a period": { category: "software", ...period },
    "a deep page": { after: `${addDays(today, -900)}_1` },
    "search for a number": { search: "U-123" },
    "search for an amount": { search: "119,00" },
  };
  const both = [
    await installationWith(few, seedTransactions),
    await installationWith(many, seedTransactions),
  ] as const;
  try {
    for (const [name, filter] of Object.entries(filters))
      yield await compare(both, `list: ${name}`, 16, (one) => one.act("transaction.search", filter));
    yield await measure(both, "list: search for a word", 8, (one) =>
      one.act("transaction.search", { search: "lindner" }),
    );
    yield await measure(both, "missing receipts", 8, (one) => one.act("receipt.find_missing", {}));
    yield await compare(both, "home", 16, (one) => one.read(readHome));

    const founders = await Promise.all([both[0].serve("bank"), both[1].serve("bank")]);
    for (const path of ["/bank", "/bank/review"])
      yield await compare(founders, `page: ${path}`, 8, (one) =>
        one.load(`/companies/${one.companyId}${path}`),
      );
    const latest = (one: Founder, back: number): string => `U-${(one === founders[0] ? few : many) - back}`;
    yield await compare(founders, "review: confirm", 16, (one, round) =>
      one.run("transaction.verify", { transaction: latest(one, round) }),
    );
    yield await compare(founders, "review: correct", 16, (one, round) =>
      one.run("transaction.categorize", { transaction: latest(one, 50 + round), category: "private" }),
    );
  } finally {
    await Promise.all(both.map((one) => one.remove()));
  }
}
