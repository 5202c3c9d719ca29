import { type TermsInput, typedTerms } from "@prokura/books/terms";
import { useState } from "react";
import { focusPath } from "@/form/focus-field";
import type { Outcome } from "@/form/form-store";
import type { Removed } from "@/form/use-flow-commands";
import type { Problems, Reply } from "@/ui/post";
import { useRequest } from "@/ui/use-request";
import { linePath, updateOf } from "./commands";
import type { Draft } from "./use-draft";
import type { EditorView } from "./view";

interface LineCommands {
  add(): void;
  remove(index: number, title: string): void;
  move(index: number, by: -1 | 1): void;
  problems?: Problems;
  removed?: Removed;
  forgetRemoved(): void;
}

export const moveButtonId = (index: number, by: number): string => `move-${index}-${by < 0 ? "up" : "down"}`;

export function useLineCommands({ store }: Draft): LineCommands {
  const { problems, run } = useRequest();
  const [removed, setRemoved] = useState<Removed>();

  /** Each waits for what is being typed, and works on the lines as they then stand. */
  const change = (
    input: (terms: EditorView["sources"]["terms"]) => TermsInput,
    then: (reply: Reply<Outcome>) => void,
  ): void =>
    void run(async () => {
      const { view } = await store.saveAll();
      const reply = await store.run(updateOf(view, input(view.sources.terms)));
      setRemoved(undefined);
      if (!reply.problems) then(reply);
      return reply;
    });

  return {
    problems,
    removed,
    forgetRemoved: () => setRemoved(undefined),
    add: () =>
      change(
        ({ lines }) => ({ addLines: [{ unit: lines.at(-1)?.unit, rate: lines.at(-1)?.rate }] }),
        () => focusPath(linePath(store.snapshot().view.sources.terms.lines.length - 1, "description")),
      ),
    remove: (index, title) =>
      change(
        () => ({ removeLines: [index + 1] }),
        ({ revision }) => setRemoved(revision ? { revision, item: { section: "lines", title } } : undefined),
      ),
    move: (index, by) =>
      change(
        (terms) => {
          const { lines } = typedTerms(terms);
          const swapped = [
            { ...lines[index], position: index + by + 1 },
            { ...lines[index + by], position: index + 1 },
          ];
          return { changeLines: swapped };
        },
        () => focusPath(moveButtonId(index + by, by)),
      ),
  };
}
