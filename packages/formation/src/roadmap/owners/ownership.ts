import { type Context, refuse } from "@prokura/core";
import { flowRecords, type Holding, holders, holdings } from "@prokura/db";
import { and, eq, inArray, ne } from "drizzle-orm";
import { incorporationFlow } from "../../incorporation/flow";
import type { Incorporation } from "../../incorporation/sections";
import type { Stake, Structure } from "../../law/beneficial-owners";
import { fraction } from "../../law/fractions";
import { isUnnamed, type Party, partiesOf } from "./parties";
import { storedStake } from "./stake";

/** The incorporation together with what has been entered about its entities. */
export interface Ownership {
  answers: Incorporation;
  parties: Party[];
  /** The entities among the shareholders, and those behind them, nearest first. */
  entities: Party[];
  /** All of them. Those in a shareholder who has left are kept, and count again if they return. */
  holdings: Holding[];
}

export async function ownershipOf({ tx, actor }: Context, answers: Incorporation): Promise<Ownership> {
  const { id, companyId, flow, stage } = flowRecords;
  const current = tx
    .select({ id })
    .from(flowRecords)
    .where(
      and(eq(companyId, actor.companyId), eq(flow, incorporationFlow.declaration.id), ne(stage, "abandoned")),
    );
  const outsiders = await tx
    .select()
    .from(holders)
    .where(inArray(holders.recordId, current))
    .orderBy(holders.createdAt, holders.id);
  const held = await tx
    .select()
    .from(holdings)
    .where(inArray(holdings.recordId, current))
    .orderBy(holdings.createdAt, holdings.id);
  const parties = partiesOf(answers, outsiders);
  const entities = [
    ...withAllBehind(
      held,
      answers.shareholders.map(({ id }) => String(id)),
      parties,
    ),
  ].flatMap((id) => parties.filter((party) => party.id === id && party.kind === "entity"));
  return { answers, parties, entities, holdings: held };
}

export async function loadOwnership(context: Context): Promise<Ownership & { recordId: string }> {
  const { record, answers } = await incorporationFlow.load(context);
  if (!record) {
    refuse("notStarted", {
      de: "Prokura kennt die Gesellschafter nur aus einer Gründung, und hier wurde keine begonnen.",
      en: "Prokura knows the shareholders only from an incorporation, and none has been started here.",
    });
  }
  return { ...(await ownershipOf(context, answers)), recordId: record.id };
}

/** These parties, their holders, and so on. */
export function withAllBehind(held: Holding[], ids: string[], parties: Party[]): Set<string> {
  const reached = new Set(ids);
  for (const id of reached) {
    if (parties.find((party) => party.id === id)?.kind !== "entity") continue;
    for (const { holder } of holdingsIn(held, id)) reached.add(holder);
  }
  return reached;
}

export function holdingsIn(held: Holding[], entity: string): Holding[] {
  return held.filter((holding) => holding.entity === entity);
}

/** The stake of someone who has left the incorporation counts as not named yet. */
export function structureOf({ answers, parties, entities, holdings: held }: Ownership): Structure {
  const stakeOf = (holder: string, part: Stake["part"]): Stake[] => {
    const kind = isUnnamed(holder) ? holder : parties.find(({ id }) => id === holder)?.kind;
    return kind ? [{ holder, kind, part }] : [];
  };
  const { amount } = answers.capital;
  return {
    shareholders: answers.shareholders.flatMap(({ id, nominal }) =>
      amount && nominal ? stakeOf(String(id), fraction(nominal, amount)) : [],
    ),
    entities: new Map(
      entities.map(({ id }) => [
        id,
        holdingsIn(held, id).flatMap(({ holder, stake }) => stakeOf(holder, storedStake(stake))),
      ]),
    ),
  };
}
