import { everyLand, landOfOffice, steuernummerIn } from "./steuernummer";
import { isSteuernummer } from "./steuernummer-check";
import type { TypedNumber } from "./typed-number";

/** Of the two layouts with eleven digits, one is North Rhine-Westphalia's alone. */
const [westphalian, usual] = ["3-4-4", "3-3-5"];

export function isGroupedLikeSteuernummer({ grouping }: TypedNumber): boolean {
  return [westphalian, usual, "2-3-5", "5-5", "2-3-4-1", "3-3-4-1"].includes(grouping);
}

/** Every valid 13-digit Steuernummer that this can stand for. */
export function readingsOf({ compact, grouping }: TypedNumber): string[] {
  if (!/^\d{10,13}$/.test(compact)) return [];
  // The federal form with twelve digits lacks only the 0 after the office.
  if (compact.length >= 12) return [compact.replace(/^\d{4}(?=\d{8}$)/, "$&0")].filter(isSteuernummer);
  const readings = everyLand.flatMap((land) => steuernummerIn(land, compact) ?? []).filter(isSteuernummer);
  const asGrouped = readings.filter(
    (number) => grouping !== (landOfOffice(number) === "NW" ? usual : westphalian),
  );
  return asGrouped.length > 0 ? asGrouped : readings;
}
