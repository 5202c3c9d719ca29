import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Catalog, Intent } from "@prokura/core";
import { type Corpus, type Example, examplesIn, type Pair, readExampleFile } from "@prokura/router";

export const inPackage = (...path: string[]): string =>
  join(dirname(fileURLToPath(import.meta.url)), "..", ...path);

/** Model-labelled messages by a writer who never saw the training examples. */
export function heldOut(name: "calibration" | "test" | "ambiguous"): Example[] {
  return examplesIn(readExampleFile(inPackage("held-out", `${name}.txt`)));
}

/** An action's summary is in its contract. The two ids for navigation are no actions, and have theirs in their file. */
export function corpusOf(catalog: Catalog): Corpus {
  const navigation = readExampleFile(inPackage("navigation.txt"));
  const blocks = [
    ...catalog.rooms.flatMap(({ examples }) => (examples ? readExampleFile(examples) : [])),
    ...navigation,
  ];
  const intents: Intent[] = [
    ...[...catalog.actions].map(([id, { action, room }]) => ({ id, room: room.id, summary: action.summary })),
    ...navigation.flatMap(({ label, summary }) =>
      summary ? [{ id: label, room: "navigation", summary }] : [],
    ),
  ];
  // In an order that does not depend on the rooms', so that moving an action trains nothing anew.
  return {
    intents: intents.sort((one, other) => one.id.localeCompare(other.id, "en")),
    examples: [...examplesIn(blocks), ...fittingBoth()].sort((one, other) =>
      one.label.localeCompare(other.label, "en"),
    ),
    calibration: heldOut("calibration"),
    pairs: declaredPairs(catalog),
  };
}

/** Learnt for each action of a pair, so that such wording leaves the two level and brings their question. */
function fittingBoth(): Example[] {
  return examplesIn(readExampleFile(inPackage("fits-both.txt"))).flatMap(({ label, text }) =>
    label.split(" ").map((id) => ({ label: id, text })),
  );
}

function declaredPairs({ actions }: Catalog): Pair[] {
  return [...actions].flatMap(([id, { action }]) =>
    Object.entries(action.collidesWith ?? {}).map(([other, text]): Pair => ({ between: [id, other], text })),
  );
}
