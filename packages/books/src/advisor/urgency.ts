import type { ClientStanding } from "./standing";

type Pressing = Pick<ClientStanding, "deadlines" | "missingReceipts" | "openMonths">;

const never = "9999-12-31";

/**
 * The earliest deadline first, and so whatever is longest overdue. On the same day, whoever has more left to do.
 * A client without books comes last.
 */
export function byUrgency(one: { standing?: Pressing }, other: { standing?: Pressing }): number {
  const [a, b] = [one.standing, other.standing];
  if (!a || !b) return Number(!a) - Number(!b);
  return (
    (a.deadlines[0]?.day ?? never).localeCompare(b.deadlines[0]?.day ?? never) ||
    b.missingReceipts - a.missingReceipts ||
    b.openMonths.length - a.openMonths.length
  );
}
