import type { Cents, Day } from "@prokura/core/pure";
import { ibanOf } from "../identifiers";
import type { StatementAccount, StatementEntry } from "../statement";
import type { Notes } from "./notes";

/**
 * Follows the rows of one account, which may run forwards or backwards in time. Each stated balance implies
 * the one at the top of the file, and in the right direction all imply the same.
 */
export class RunningBalance {
  private moved = 0;
  private stated = 0;
  private days: { first?: Day; last?: Day; earliest?: Day; latest?: Day } = {};
  private readonly forwards = { top: 0, bottom: 0, holds: true };
  private readonly backwards = { top: 0, bottom: 0, holds: true };

  constructor(
    private readonly id: string | undefined,
    private readonly currency: string,
  ) {}

  add({ date, amountCents, feeCents = 0, pending }: StatementEntry, balance: Cents | undefined): void {
    if (pending) return;
    const { days } = this;
    days.first ??= date;
    days.last = date;
    if (!days.earliest || date < days.earliest) days.earliest = date;
    if (!days.latest || date > days.latest) days.latest = date;
    const before = this.moved;
    this.moved += amountCents + feeCents;
    if (balance === undefined) return;
    this.stated++;
    this.imply(this.forwards, balance - this.moved);
    this.imply(this.backwards, balance + before);
  }

  private imply(direction: RunningBalance["forwards"], top: Cents): void {
    if (this.stated === 1) direction.top = top;
    direction.holds &&= direction.top === top;
    direction.bottom = top;
  }

  account({ opening, closing }: Notes): StatementAccount {
    const { id, currency, moved, forwards, backwards } = this;
    const { first = "", last = "", earliest, latest } = this.days;
    const account = { id, iban: ibanOf(id), currency };
    if (this.stated === 0) {
      return {
        ...account,
        opening,
        closing,
        isBalanced: opening && closing && opening.amountCents + moved === closing.amountCents,
      };
    }
    const isBackwards = forwards.holds === backwards.holds ? first > last : backwards.holds;
    const [from, to] = isBackwards
      ? [backwards.bottom - moved, backwards.top]
      : [forwards.top, forwards.bottom + moved];
    const holds = (forwards.holds || backwards.holds) && from === (opening?.amountCents ?? from);
    return {
      ...account,
      opening: opening ?? { date: earliest, amountCents: from },
      closing: { date: latest, amountCents: to },
      isBalanced: this.stated > 1 || opening ? holds : undefined,
    };
  }
}
