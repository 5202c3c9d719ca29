import { formatEuros, type Panel, verbatim } from "@prokura/core";
import { lawfulPercent } from "../law/percentages";
import { nameOf } from "./people";
import { allotted, type Holdings } from "./shares";

export const capTablePanel: Panel<Holdings> = {
  at: "shareholders",
  async report(
    _,
    {
      answers: {
        shareholders,
        capital: { amount },
      },
    },
  ) {
    const total = allotted(shareholders);
    if (!amount || total === 0) return undefined;
    const rows = shareholders.flatMap(({ nominal, ...holder }) =>
      nominal
        ? {
            label: verbatim(nameOf(holder)),
            detail: verbatim(`${lawfulPercent(nominal, amount)} %`),
            value: verbatim(formatEuros(nominal)),
          }
        : [],
    );
    const gap = formatEuros(Math.abs(amount - total));
    const remark =
      total < amount
        ? {
            de: `${gap} des Stammkapitals sind noch nicht verteilt.`,
            en: `${gap} of the capital is not allotted yet.`,
          }
        : { de: `Das sind ${gap} mehr als das Stammkapital.`, en: `That is ${gap} more than the capital.` };
    return {
      title: { de: "Verteilung", en: "Split" },
      rows: [
        ...rows,
        { label: { de: "Zusammen", en: "Together" }, value: verbatim(formatEuros(total)), total: true },
      ],
      remarks: total === amount ? [] : [remark],
    };
  },
};
