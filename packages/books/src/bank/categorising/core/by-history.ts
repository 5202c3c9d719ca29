import { categories, purposeKey } from "../../../categories";
import type { Look } from "./first-look";
import type { Memory, Precedent } from "./memory";
import { categoryOf, countsInProfit, inProportion, isEquipment, sized, type Verdict } from "./verdict";

const calendarWord =
  /^(?:jan|feb|mar|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])(?:uar|ruar|z|il|i|ust|t|tember|ober|ember)?$/;
const memoWords = new WeakMap<Look, Set<string>>();

/** Without what changes from one month to the next. */
function lastingWords(look: Look): Set<string> {
  const words =
    memoWords.get(look) ??
    new Set(look.memo.filter((word) => /^\D{3}/.test(word) && !calendarWord.test(word)));
  memoWords.set(look, words);
  return words;
}

/** From 0 to 1. */
function likeness(one: Look, other: Look): number {
  const [mine, theirs] = [lastingWords(one), lastingWords(other)];
  let shared = 0;
  for (const word of mine) if (theirs.has(word)) shared++;
  return shared === mine.size && shared === theirs.size ? 1 : shared / (mine.size + theirs.size - shared);
}

const outcomeOf = ({ parts }: Precedent): string =>
  parts.map((part) => `${purposeKey(part)} ${part.vat} ${part.businessShare}`).join();
const amountOf = ({ look }: Precedent): number => Math.abs(look.payment.amount);

const isPlainlyGuarded = ({ guarded }: Look): boolean => guarded?.reason.by === "wording" && guarded.isSure;

/** What a payment is about by its own words, so that a landlord's deposit does not follow the rent. */
function topicOf(look: Look): string | undefined {
  const { guarded, usual, isOut } = look;
  const category = categoryOf(guarded ?? usual);
  if (guarded) return `${category} ${isPlainlyGuarded(look)}`;
  return isOut || category !== "sales" ? category : undefined;
}

/** How often the outcome changed over time. Once is a correction, and more often is a mixture. */
function changesIn(precedents: readonly Precedent[]): number {
  const outcomes = precedents.map(outcomeOf);
  return outcomes.filter((outcome, at) => at > 0 && outcome !== outcomes[at - 1]).length;
}

/** How many of the latest agree with the very latest. */
function streakOf(precedents: readonly Precedent[]): number {
  const outcomes = precedents.map(outcomeOf);
  const end = outcomes.findIndex((outcome) => outcome !== outcomes[0]);
  return end < 0 ? outcomes.length : end;
}

/** Those with the most similar memo. Where they take turns, as two contracts do, the amount decides. */
function nearestOf(look: Look, precedents: Precedent[]): { nearest: Precedent[]; best: number } {
  const scores = precedents.map((one) => likeness(look, one.look));
  const best = Math.max(...scores);
  const similar = precedents.filter((_, at) => (scores[at] ?? 0) >= best - 0.15);
  const equal = similar.filter((one) => one.look.payment.amount === look.payment.amount);
  return { nearest: changesIn(similar) > 1 && equal.length > 0 ? equal : similar, best };
}

/** A person may hold a private contract with the same insurer, health fund, landlord or utility. */
function mayBePrivateContract({ usual }: Look): boolean {
  if (!usual || usual.isSure) return false;
  const isContract = /^(insurance|socialSecurity|rent|utilities)$/.test(categoryOf(usual) ?? "");
  return usual.doubt === "ofPerson" && (isContract || categoryOf(usual) === "private");
}

/** What speaks against following `latest` into the profit. */
function mayLieOutside(look: Look, all: Precedent[], latest: Precedent, best: number): boolean {
  if (!countsInProfit(latest)) return false;
  if (look.caveat && look.caveat !== latest.look.caveat) return true;
  const isRepeated = best === 1 && latest.look.payment.amount === look.payment.amount;
  if (isRepeated) return false;
  const hasBeenOutside = all.some(
    (one) => !countsInProfit(one) && !one.parts.some(({ category }) => isEquipment(category)),
  );
  const isOtherContract =
    mayBePrivateContract(look) &&
    best < 1 &&
    all.every((one) => one.look.payment.amount !== look.payment.amount);
  return hasBeenOutside || isOtherContract;
}

function isSettled(look: Look, all: Precedent[], nearest: Precedent[], best: number): boolean {
  const [latest] = nearest;
  if (latest?.by !== "person" || mayLieOutside(look, all, latest, best)) return false;
  const amount = Math.abs(look.payment.amount);
  const equal = nearest.find((one) => amountOf(one) === amount);
  const [streak, changes] = [streakOf(nearest), changesIn(nearest)];
  if (equal && outcomeOf(equal) !== outcomeOf(latest) && streak < 2) return false;
  // Interest falls from one instalment to the next, and food and drinks differ with each meal.
  if (latest.parts.length > 1 && latest.parts.some(({ category }) => /^(interestPaid|meals)$/.test(category)))
    return false;
  if (look.isOut && !equal) {
    if (latest.parts.some(({ category }) => isEquipment(category))) return false;
    const isUnusual = amount > 500_00 && amount > 4 * Math.max(...all.map(amountOf));
    if (isUnusual && !look.guarded?.isSure) return false;
  }
  const doubt = look.usual?.doubt ?? look.payee?.doubt;
  const isSubscription = equal !== undefined && best === 1 && changes === 0;
  if (doubt === "varies") return isSubscription || (changesIn(all) === 0 && all.length >= 4);
  if (doubt === "private") return isSubscription || streak >= (changes === 0 ? 2 : 4);
  const needsMemo = changesIn(all) > 1 || (look.isManySided && !(look.guarded ?? look.usual)?.isSure);
  return (best >= 0.5 || !needsMemo) && (changes <= 1 || streak >= 4);
}

/** What this company confirmed for the party before. */
export function byHistory(look: Look, memory: Memory): Verdict | undefined {
  const all = memory.ofParty(look, look.isOut, ({ by }) => by !== "categoriser");
  if (all.length === 0) return undefined;
  const [topic, own] = [topicOf(look), look.guarded ?? look.usual];
  const onTopic = all.filter((one) => topicOf(one.look) === topic);
  const pool = onTopic.length > 0 ? onTopic : all;
  const { nearest, best } = nearestOf(look, pool);
  const [latest] = nearest;
  if (!latest) return undefined;

  const isNewTopic = onTopic.length === 0 && categoryOf(own) !== categoryOf(latest);
  const isOffTopic = isNewTopic && (look.guarded !== undefined || (look.isManySided && own !== undefined));
  if (isOffTopic || (look.isAnonymous && best < 0.3 && onTopic.length === 0)) return undefined;
  // The memo names something else, or has stopped naming the capital or loan that it did.
  const isSaid = own?.isSure || (look.isOut && own?.reason.by === "wording");
  const isStray = isNewTopic && (isSaid || isPlainlyGuarded(latest.look));
  const isRefund =
    !look.isOut && latest.parts.some(({ category }) => categories[category].kind === "expense");
  const times = all.filter((one) => one.by === "person" && outcomeOf(one) === outcomeOf(latest)).length;
  const parts = inProportion(latest.parts, look.payment.amount);
  return {
    parts: isRefund ? parts : parts.map(sized),
    reason: { by: "history", times },
    isSure: !isStray && isSettled(look, pool, nearest, best),
  };
}

const enoughForHabit = 3;

/** A first visit to a restaurant or a filling station follows what the company made of the others. */
export function byHabit(look: Look, memory: Memory): Verdict | undefined {
  const others = memory.ofTrade(look).slice(0, 8);
  const [latest, { usual }] = [others[0], look];
  if (!latest || !usual) return undefined;
  const times = others.filter(
    (one) => categoryOf(one) === categoryOf(latest) && one.parts.length === 1,
  ).length;
  const agrees = categoryOf(latest) === categoryOf(usual);
  if (times < others.length) return { ...usual, isSure: false };
  if (agrees && usual.isSure) return usual;
  const parts = agrees ? usual.parts : inProportion(latest.parts, look.payment.amount);
  const isUsualSize = Math.abs(look.payment.amount) <= 3 * Math.max(...others.map(amountOf));
  const mayBePrivate = usual.doubt === "private" || mayBePrivateContract(look);
  const isSure = times >= enoughForHabit && isUsualSize && !(mayBePrivate && countsInProfit({ parts }));
  return times === 1 ? { ...usual, isSure: false } : { parts, reason: { by: "habit", times }, isSure };
}
