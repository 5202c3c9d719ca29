import { useEffect } from "react";
import { focusPath } from "@/form/focus-field";
import type { FormState, FormStore } from "@/form/form-store";
import { cellAt, linePath } from "./commands";
import { placeAfter } from "./line-places";
import type { EditorView } from "./view";

type State = FormState<EditorView>;

function follow(store: FormStore<EditorView>, before: State, after: State): void {
  const [was, is] = [before.view.sources.terms.lines, after.view.sources.terms.lines];
  const newPath = (path: string): string | undefined => {
    const at = cellAt(path);
    if (!at) return path;
    const place = placeAfter(was, is, at.index);
    return place === undefined ? undefined : linePath(place, at.cell);
  };
  const moved = Object.entries(before.edits).filter(
    ([path, edit]) => (!edit.isSent || edit.problems) && newPath(path) !== path,
  );
  for (const [path] of moved) store.discard(path);
  for (const [path, { value, problems }] of moved) {
    const next = newPath(path);
    if (next) store.type(next, value);
    if (next && problems) store.save(next);
  }
  const focused = document.activeElement?.id ?? "";
  const next = newPath(focused);
  if (next && next !== focused) focusPath(next);
}

/** When lines change places, here or in the chat, the focus and what is typed but not saved go with their line. */
export function useFollowLines(store: FormStore<EditorView>): void {
  useEffect(() => {
    let last = store.snapshot();
    return store.subscribe(() => {
      const before = last;
      last = store.snapshot();
      if (before.view.revision !== last.view.revision) follow(store, before, last);
    });
  }, [store]);
}
