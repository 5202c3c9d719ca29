import { type Cents, isRefusal, parseAmount } from "@prokura/core/pure";

/** NaN while it cannot be read. The server then says why. */
export function centsOf(typed: string): Cents {
  const [, minus, figure = ""] = /^\s*([-−–])?(.*)$/.exec(typed) ?? [];
  try {
    return figure.trim() ? parseAmount(figure) * (minus ? -1 : 1) : 0;
  } catch (error) {
    if (isRefusal(error)) return Number.NaN;
    throw error;
  }
}
