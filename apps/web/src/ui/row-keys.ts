const takesKeys = "input:not([type=checkbox]), select, textarea";

/** A single key, pressed outside anything that is typed into. */
export function isShortcut({ ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey || (target as Element).matches(takesKeys));
}

/** Brings the whole row into view, and no further. */
export function focusRow(row?: HTMLElement | null, control = row): void {
  control?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "nearest" });
}
