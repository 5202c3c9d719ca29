import { type Gap, type Gaps, gapsIn, makePaper } from "@prokura/books/paper";
import { readTerms } from "@prokura/books/terms";
import type { Localized } from "@prokura/core/pure";
import { useParams } from "next/navigation";
import { useEffect, useState } from "react";
import { type FormState, FormStore } from "@/form/form-store";
import type { ShownField } from "@/form/types";
import { useForm } from "@/form/use-form";
import type { Translate } from "@/server/locale";
import { useText } from "@/ui/locale";
import { inputFor } from "./commands";
import { fieldsIn } from "./fields";
import { useFollowLines } from "./use-follow-lines";
import type { EditorView } from "./view";

export type Paper = ReturnType<typeof makePaper>;

export interface Draft {
  store: FormStore<EditorView>;
  state: FormState<EditorView>;
  /** As stored, by path. */
  fields: ReadonlyMap<string, ShownField>;
  /** With whatever is being typed, as far as it can be read. */
  paper: Paper;
  gaps: Localized<Gaps>;
}

export function typedPaper(
  { view, edits }: FormState<EditorView>,
  t: Translate,
): Pick<Draft, "paper" | "gaps"> {
  const { sources } = view;
  const typed = Object.fromEntries(Object.entries(edits).map(([path, { value }]) => [path, value]));
  const paper = makePaper({ ...sources, terms: readTerms(sources.terms, inputFor(typed)).terms });
  const found = gapsIn(paper, { format: sources.client.format, today: sources.today });
  const all = (level: keyof Gaps): Localized<Gap>[] => [
    ...found[level].map((gap) => ({ ...gap, message: t(gap.message) })),
    ...view.gaps[level],
  ];
  return { paper, gaps: { missing: all("missing"), warnings: all("warnings") } };
}

/** `drawn` is the view with which the page was last drawn, which is how the chat's changes arrive. */
export function useDraft(drawn: EditorView): Draft {
  const t = useText();
  const { companyId } = useParams<{ companyId: string }>();
  const [fieldsOf] = useState(() => fieldsIn(t));
  const [store] = useState(
    () => new FormStore(`/api/companies/${companyId}/editor/${drawn.noun}/${drawn.id}`, drawn, fieldsOf),
  );
  const state = useForm(store);
  useFollowLines(store);
  useEffect(() => store.receive(drawn), [store, drawn]);
  const fields = new Map(fieldsOf(state.view).map((field) => [field.path, field]));
  return { store, state, fields, ...typedPaper(state, t) };
}
