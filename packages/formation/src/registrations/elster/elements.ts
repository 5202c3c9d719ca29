import { forElster, refusedByElster } from "@prokura/accounts/filing";
import { type Cents, type Day, type ElsterEntry, type ElsterForm, formatDay } from "@prokura/core";

/** What becomes of an answer: an element, nothing because the document says it already, or no known place. */
export type Placing = ElsterEntry | { implied: string } | { unplaced: string };

export function text(at: string, given: string | number | undefined, path?: string): Placing[] {
  if (given === undefined) return [{ at, path }];
  if (path && refusedByElster(String(given)).length > 0) return unplaced(path);
  return [{ at, value: forElster(String(given)), path }];
}

export const date = (at: string, day: Day | undefined, path: string): Placing[] =>
  text(at, day && formatDay(day), path);

export const euros = (at: string, cents: Cents | undefined, path: string): Placing[] =>
  text(at, cents && Math.round(cents / 100), path);

/** Most flags know only `true`, and are left out for a no. */
export const flag = (at: string, isSet: boolean | undefined, path: string): Placing[] =>
  isSet ? text(at, "true", path) : implied(path);

export const implied = (...paths: string[]): Placing[] => paths.map((path) => ({ implied: path }));

/** An answer that is not mentioned at all is unplaced too. This is for one that is placed only in part. */
export const unplaced = (path: string): Placing[] => [{ unplaced: path }];

/** For an answer that is placed only in its usual case, in which the form says nothing. */
export const impliedIf = (isUsual: boolean, path: string): Placing[] => (isUsual ? implied : unplaced)(path);

export function group(name: string, ...children: Placing[][]): Placing[] {
  return children.flat().map((child) => ("at" in child ? { ...child, at: `${name}/${child.at}` } : child));
}

export function repeated<Item>(
  name: string,
  items: readonly Item[],
  place: (item: Item, position: number) => Placing[][],
): Placing[] {
  return items.flatMap((item, index) =>
    group(index ? `${name}[${index + 1}]` : name, ...place(item, index + 1)),
  );
}

/** Holds the placings against the answers, so that a question which is added later cannot go missing. */
export function formOf(
  answers: object,
  office: string | undefined,
  ...parts: Placing[][]
): Omit<ElsterForm, "schema"> {
  const placings = parts.flat();
  const entries = placings.filter((placing) => "at" in placing);
  const mentioned = new Set(
    placings.map((one) => ("at" in one ? one.path : "implied" in one && one.implied)),
  );
  const forgotten = answeredPaths(answers).filter((path) => !mentioned.has(path));
  const inPart = placings.flatMap((placing) => ("unplaced" in placing ? placing.unplaced : []));
  return { office: office ?? "", entries, unplaced: [...new Set([...inPart, ...forgotten])] };
}

function answeredPaths(answers: object): string[] {
  return Object.entries(answers).flatMap(([key, given]) =>
    [given]
      .flat()
      .flatMap(({ id, ...values }) =>
        Object.keys(values).flatMap((name) =>
          values[name] === undefined ? [] : [key, id, name].filter(Boolean).join("."),
        ),
      ),
  );
}
