import { accidentInsurerDeadline } from "@prokura/accounts/law";
import { type Day, formatDay, type Note } from "@prokura/core";
import type { Trade } from "../sections";

const at = "basics.startsOn";

/** § 14 (1) GewO gives no grace period. § 192 (1) SGB VII takes this form as its notice, within its week. */
export function* deadlineRules({ basics: { startsOn, reason } }: Trade, today: Day): Generator<Note> {
  if (!startsOn) return;
  const lastOfWeek = accidentInsurerDeadline(startsOn);
  const [start, weekEnds] = [formatDay(startsOn), formatDay(lastOfWeek)];
  yield startsOn < today
    ? {
        code: "tradeOverdue",
        level: "warns",
        at,
        message: {
          de: `Die Anmeldung war am ${start} fällig. Geben Sie sie gleich ab, mit dem wahren Datum. Eine Verspätung kann bis zu 1.000 € Bußgeld kosten (§ 146 GewO).`,
          en: `The registration was due on ${start}. Hand it in now, with the true date. Being late can cost a fine of up to 1.000 € (§ 146 GewO).`,
        },
      }
    : {
        code: "tradeDue",
        level: "informs",
        at,
        message: {
          de: `Die Anmeldung ist am ${start} fällig, ohne Schonfrist (§ 14 GewO). Sie können sie vorher abgeben.`,
          en: `The registration is due on ${start}, with no grace period (§ 14 GewO). You can hand it in earlier.`,
        },
      };
  // A business that only moves has its insurer already.
  if (reason === "movedIn") return;
  yield lastOfWeek < today
    ? {
        code: "insurerWeekOver",
        level: "warns",
        at,
        message: {
          de: `Die Woche für die Unfallversicherung endete am ${weekEnds}. Melden Sie den Betrieb selbst bei der Berufsgenossenschaft an, auch ohne Beschäftigte (§ 192 SGB VII).`,
          en: `The week for the accident insurer ended on ${weekEnds}. Report the business to the Berufsgenossenschaft yourself, even without staff (§ 192 SGB VII).`,
        },
      }
    : {
        code: "insurerWeek",
        level: "informs",
        at,
        message: {
          de: `Geht sie bis zum ${weekEnds} ein, gilt sie auch als Meldung an die Unfallversicherung (§ 192 SGB VII).`,
          en: `If it arrives by ${weekEnds}, it also counts as your notice to the accident insurer (§ 192 SGB VII).`,
        },
      };
}
