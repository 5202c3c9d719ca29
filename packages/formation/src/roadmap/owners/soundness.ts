import { type Context, type Problem, Refusal, type Revert, refuse, restoreRows } from "@prokura/core";
import { exceeds, sum, whole } from "../../law/fractions";
import { holdingsIn, loadOwnership, type Ownership, withAllBehind } from "./ownership";
import { formatStake, storedStake } from "./stake";

const mostHoldings = 200;

function* faultsOf({ parties, entities, holdings }: Ownership): Generator<Problem> {
  if (holdings.length > mostHoldings) {
    const message = {
      de: `Mehr als ${mostHoldings} Beteiligungen lassen sich nicht eintragen. Fassen Sie kleine als Streubesitz zusammen.`,
      en: `No more than ${mostHoldings} stakes can be entered. Put small ones together as widely held.`,
    };
    yield { code: "tooManyHoldings", message };
  }
  for (const { id, name } of entities) {
    const own = holdingsIn(holdings, id);
    const total = sum(own.map(({ stake }) => storedStake(stake)));
    if (exceeds(total, whole)) {
      const message = {
        de: `Die Anteile an ${name} ergäben zusammen ${formatStake(total)}, also mehr als 100 %. Verringern Sie zuerst einen anderen, oder geben Sie gerundete als Bruch an, etwa 1/6.`,
        en: `The stakes in ${name} would add up to ${formatStake(total)}, which is more than 100%. Reduce another first, or give rounded ones as fractions, such as 1/6.`,
      };
      yield { code: "stakesExceedWhole", message, field: "stake" };
    }
    if (
      withAllBehind(
        holdings,
        own.map(({ holder }) => holder),
        parties,
      ).has(id)
    ) {
      const message = {
        de: `Damit wäre ${name} an sich selbst beteiligt. Lassen Sie eigene Anteile weg und geben Sie die übrigen im Verhältnis zueinander an.`,
        en: `That would make ${name} a holder of itself. Leave its own shares out, and give the others in proportion to each other.`,
      };
      yield { code: "circularHolding", message, field: "holder" };
    }
  }
}

/** After a write, which is rolled back if the result cannot be true. */
export async function requireSound(context: Context): Promise<Ownership> {
  const ownership = await loadOwnership(context);
  const [fault] = faultsOf(ownership);
  if (fault) throw new Refusal([fault]);
  return ownership;
}

/** A stake that comes back has to fit what was entered since, and nobody goes whom a later entry names. */
export const restoreHoldings: Revert = {
  kind: "restore",
  async run(context, changes) {
    await restoreRows.run(context, changes);
    const { parties, holdings } = await requireSound(context);
    const isLost = (id: string): boolean => id.includes("-") && !parties.some((party) => party.id === id);
    if (!holdings.some(({ entity, holder }) => isLost(entity) || isLost(holder))) return;
    refuse("editedSince", {
      de: "Das lässt sich nicht zurücknehmen, weil eine andere Beteiligung davon abhängt oder seither entfernt wurde.",
      en: "This cannot be undone, because another stake depends on it or has been removed since.",
    });
  },
};
