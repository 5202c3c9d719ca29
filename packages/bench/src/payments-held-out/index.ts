// Invented businesses with model-labelled payments, written without sight of the code that they measure.
import { endings, firstNames, stems, trades } from "../invented-names";
import type { HeldOutCompany, LabelledPayment } from "../payments-held-out-types";
import { wordedBy } from "./banks";
import { type Chance, chanceOf, inventedIban } from "./chance";
import { companies, type Profile } from "./companies";
import { type Habit, habitsOf } from "./habits";
import { oneOffs } from "./one-offs";
import { people } from "./people";

const monthNames = "Januar Februar März April Mai Juni Juli August September".split(" ");
const twoDigits = (number: number): string => String(number).padStart(2, "0");
const secondIbanOf = ({ name }: Profile): string => inventedIban(`${name}, second account`);

function timesIn(month: number, { when }: Habit, chance: Chance): number {
  if (when === "monthly") return 1;
  if (when.startsWith("in ")) return Number(when.split(" ").includes(String(month)));
  const tries = Math.ceil(Number(when) * 3);
  return Array.from({ length: tries }).filter(() => chance.share() < Number(when) / tries).length;
}

function stranger(kind: string, chance: Chance): string {
  const oneOf = (words: string): string => chance.pick(words.split(/\s+/));
  const surname = oneOf(stems) + oneOf(endings);
  return kind === "{person}" ? `${oneOf(firstNames)} ${surname}` : `${surname} ${oneOf(trades)} GmbH`;
}

function amountOf({ euros: [least = 0, most = least], rail, category }: Habit, chance: Chance): number {
  const cents = Math.round(100 * (least + (most - least) * chance.share() ** 2));
  const isRound = least !== most && rail !== "card" && (category === "transfer" || category === "private");
  const amount = isRound ? Math.round(cents / 5000) * 5000 : cents;
  return ["credit", "cardRefund", "bank"].includes(rail) ? amount : -amount;
}

function paymentOf(profile: Profile, habit: Habit, month: number, chance: Chance): LabelledPayment {
  const { category, rail, names, when } = habit;
  const [first = ""] = names;
  const isStranger = first.startsWith("{");
  const payee = isStranger ? stranger(first, chance) : first;
  const lasting = chanceOf(`${profile.name}/${payee}`);
  const memo = chance
    .fill(chance.pick(habit.memos))
    .replace("{own}", lasting.fill("########"))
    .replace("{m}", twoDigits(month))
    .replace("{last}", twoDigits(month - 1 || 12))
    .replace("{month}", monthNames[month - 1] ?? "");
  const day = 1 + (Number(when) ? chance.below(28) : lasting.below(26) + chance.below(3));
  const date = `2026-${twoDigits(month)}-${twoDigits(day)}`;
  const name = isStranger ? payee : chance.fill(chance.pick(names));
  const iban = category === "transfer" ? secondIbanOf(profile) : inventedIban(payee);
  const wording = wordedBy(profile.bank, { rail, payee, name, memo, date, iban, town: profile.town }, chance);
  return { date, amountCents: amountOf(habit, chance), ...wording, category, payee };
}

function companyOf(profile: Profile): HeldOutCompany {
  const { name, legalForm, trade, owners } = profile;
  const chance = chanceOf(name);
  const habits = habitsOf(profile.habits);
  const undrawn = [...oneOffs];
  const payments = monthNames.flatMap((_, index) => {
    const usual = habits.flatMap((habit) => Array<Habit>(timesIn(index + 1, habit, chance)).fill(habit));
    const rare = Array.from({ length: profile.oneOffsAMonth }).flatMap(() =>
      undrawn.splice(chance.below(undrawn.length), 1),
    );
    return [...usual, ...rare].map((habit) => paymentOf(profile, habit, index + 1, chance));
  });
  payments.sort((one, other) => one.date.localeCompare(other.date));
  const ownIbans = [inventedIban(`${name}, first account`), secondIbanOf(profile)];
  return { name, legalForm, trade, owners, ownIbans, payments };
}

export function heldOutCompanies(): HeldOutCompany[] {
  return [...companies, ...people].map(companyOf);
}
