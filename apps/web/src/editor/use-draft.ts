import { type Gaps, gapsIn, makePaper } from "@prokura/books/paper";
import { readTerms } from "@prokura/books/terms";
import { useParams } from "next/navigation";
import { useEffect, useState } from "react";
import { type FormState, FormStore } from "@/form/form-store";
import type { ShownField } from "@/form/types";
import { useForm } from "@/form/use-form";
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
  gaps: Gaps;
}

export function typedPaper({
  view: { sources },
  edits,
}: FormState<EditorView>): Pick<Draft, "paper" | "gaps"> {
  const typed = Object.fromEntries(Object.entries(edits).map(([path, { value }]) => [path, value]));
  const paper = makePaper({ ...sources, terms: readTerms(sources.terms, inputFor(typed)).terms });
  return { paper, gaps: gapsIn(paper, { format: sources.client.format, today: sources.today }) };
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
  return { store, state, fields, ...typedPaper(state) };
}
