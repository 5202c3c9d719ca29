import type { Category } from "@prokura/db";
import { categorise } from "./categorise";
import { firstLook } from "./first-look";
import type { Business, Knowledge, Payment } from "./knowledge";
import { emptyMemory, type Precedent } from "./memory";
import { type Share, type Verdict, whole } from "./verdict";

// Sample businesses and people, for the tests.

export const savingsIban = "DE89370400440532013000";

export const gmbh: Business = {
  name: "Elbwabe GmbH",
  legalForm: "gmbh",
  accounts: [
    { id: "giro", name: "Geschäftskonto", kind: "bank", iban: "DE02120300000000202051" },
    { id: "savings", name: "Rücklagen", kind: "bank", iban: savingsIban },
  ],
  insiders: [
    { name: "Mara Lindner", isDirector: true },
    { name: "Jörg Feld", isDirector: false },
    { name: "Feldstein Holding UG (haftungsbeschränkt)", isDirector: false },
  ],
};

export const freelancer: Business = {
  ...gmbh,
  name: "Mara Lindner Design",
  legalForm: "freelancer",
  insiders: [{ name: "Mara Lindner", isDirector: true }],
};

export type Row = [euros: number, party: string, memo?: string, more?: Partial<Payment>];

interface Clerk {
  judge(row: Row): Verdict | undefined;
  /** `software`, or `software?` where it is not sure, or `-`. */
  says(row: Row): string;
  learn(row: Row, as: Category | Share[], by?: Precedent["by"]): void;
}

export function clerkOf(business: Business, known: Partial<Knowledge> = {}): Clerk {
  const knowledge = { business, rules: [], vendors: [], guesses: new Map(), memory: emptyMemory(), ...known };
  let number = 0;
  const lookAt = ([euros, party, memo = "", more]: Row): ReturnType<typeof firstLook> => {
    const payment = { number: ++number, bookedOn: "2027-02-03", accountId: "giro", party, memo };
    return firstLook({ ...payment, amount: Math.round(euros * 100), ...more }, business);
  };
  const judge = (row: Row): Verdict | undefined => categorise(lookAt(row), knowledge);
  return {
    judge,
    says(row) {
      const verdict = judge(row);
      return verdict
        ? verdict.parts.map(({ category }) => category).join("+") + (verdict.isSure ? "" : "?")
        : "-";
    },
    learn(row, as, by = "person") {
      const look = lookAt(row);
      knowledge.memory.add(look, typeof as === "string" ? whole(look.payment.amount, as) : as, by);
    },
  };
}
