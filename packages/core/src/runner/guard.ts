import type { Context } from "../action";
import type { Catalog } from "../catalog";
import { type Problem, Refusal } from "../refusal";

/** A rule that a trigger enforces for every writer, and that people are to meet in words. */
export interface Guard {
  /** The SQLSTATE that the trigger raises. */
  sqlState: string;
  /** That of its problem, also where an action sees it coming. */
  code: string;
  /** `detail` is the database error's own. */
  explain(context: Pick<Context, "url">, detail: string): Problem;
  /** The actions that are tried out before their card is drawn, while the guard `isUp`. */
  watches: RegExp;
  isUp(context: Context): Promise<boolean>;
}

export function guardsOf({ rooms }: Catalog): Guard[] {
  return rooms.flatMap(({ guard }) => guard ?? []);
}

/** The refusal that a guard's error stands for. Any other error is returned as it is. */
export function explained(error: unknown, catalog: Catalog, url: Context["url"]): unknown {
  const { code, detail = "" } = (error as { cause?: { code?: string; detail?: string } } | null)?.cause ?? {};
  const guard = guardsOf(catalog).find(({ sqlState }) => sqlState === code);
  return guard ? new Refusal([guard.explain({ url }, detail)]) : error;
}
