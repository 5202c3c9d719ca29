import type { Choice, Context } from "@prokura/core";
import { purposeKey, purposeTitle } from "../../../categories";
import { loadChart } from "../../../chart/load";
import { type ListWord, leftOut } from "../../../reading/statements/list/mapping";
import { loadBusiness } from "../../categorising/load/business";
import type { ImportFile } from "../find";
import { listPurposes, loadListTerms } from "./parts";
import { proposalsFor } from "./proposals";

/** The step in which a person says what a list's own categories are here. */
export interface WordsView {
  choices: Choice[];
  /** `value` is what was said before, or else a proposal. */
  words: (ListWord & { value?: string })[];
}

const leaveOut = { value: leftOut, label: { de: "Weglassen: keine Ausgabe", en: "Leave out: no expense" } };

/** Undefined for a file that is no expense list. */
export async function viewListWords(
  context: Context,
  { summary, mapping }: ImportFile,
): Promise<WordsView | undefined> {
  const { words, mapping: used } = summary?.layout ?? {};
  if (!words) return undefined;
  const purposes = listPurposes(await loadListTerms(context));
  const choices = [
    ...purposes.map((one) => ({ value: purposeKey(one), label: purposeTitle(one) })),
    leaveOut,
  ];
  const proposed = proposalsFor(words, await loadChart(context), await loadBusiness(context));
  const offered = new Set<string | undefined>(choices.map(({ value }) => value));
  return {
    choices,
    words: words.map((word, at) => {
      const said = [mapping, used].map((one) => one?.list?.categories?.[word.key]);
      return { ...word, value: [...said, proposed[at]].find((value) => offered.has(value)) };
    }),
  };
}
