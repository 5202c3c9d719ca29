/** Moves to the field, item or section at `path`, once it has been drawn, unless the person has moved on `from` there. */
export function focusPath(path: string, from?: Element | null): void {
  requestAnimationFrame(() => {
    if (from && document.activeElement !== from && document.activeElement !== document.body) return;
    const element = document.getElementById(path) ?? document.getElementById(path.split(".")[0] ?? "");
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: element.matches("h2, h3") ? "start" : "center" });
  });
}

/** What Tab would do from the end of `frame`, once whatever follows it has been drawn. */
export function focusAfter(frame: Element): void {
  requestAnimationFrame(() => {
    const following = [
      ...document.querySelectorAll<HTMLElement>("main :is(input, select, textarea, button, a, summary)"),
    ].filter(
      (one) =>
        frame.compareDocumentPosition(one) === Node.DOCUMENT_POSITION_FOLLOWING && one.checkVisibility(),
    );
    const [next] = following;
    const chosen =
      next?.matches("[type=radio]") &&
      following.find((one) => one.matches(`[name="${next.getAttribute("name")}"]:checked`));
    (chosen || next)?.focus();
  });
}
