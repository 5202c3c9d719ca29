export const recordTitleId = "record-title";

export const quietAction = "link hint inline-flex min-h-11 items-center text-left";

/** What one works on, beside the document. */
export const besideSheet = "grid gap-x-6 @2xl:grid-cols-[minmax(21rem,5fr)_6fr] @4xl:gap-x-8";

/** Level with the page's title, where the document stands beside it. */
export const aboveSheet = "flex flex-wrap items-center justify-end gap-x-5 @4xl:-mt-11";

export const tones = { good: "text-good", warn: "text-warn", bad: "text-bad" };
