/** Links that replace this page, and buttons such as "Sign out". */
const exits = "a[href]:not([target]), form[action] [type=submit]";

interface Saving {
  isPending(): boolean;
  /** False keeps the person on the page. */
  finish(): Promise<boolean>;
}

/** Holds back a click that leaves the page until all is saved. Returns the function that ends this. */
export function holdExits({ isPending, finish }: Saving): () => void {
  let released: HTMLElement | undefined;

  async function hold(event: MouseEvent): Promise<void> {
    const exit = event.target instanceof Element && event.target.closest<HTMLElement>(exits);
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!exit || exit === released || opensElsewhere || !isPending()) return;
    event.preventDefault();
    event.stopPropagation();
    if (!(await finish())) return;
    released = exit;
    exit.click();
    released = undefined;
  }

  window.addEventListener("click", hold, { capture: true });
  return () => window.removeEventListener("click", hold, { capture: true });
}
