import { fold } from "@prokura/core/pure";
import { isPadding, isWholly, phrase } from "../sentences/grammar/scan";

interface Named {
  name: string | null;
}

/** Umlauts count alike however they are typed. */
const keyOf = (word: string): string => fold(word).replace(/([aou])e/g, "$1");
const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const keysOf = (text: string | null): string[] => wordsOf(text ?? "").map(keyOf);

/** Those in whose name each typed word occurs. */
export function searchByName<Client extends Named>(clients: readonly Client[], typed: string): Client[] {
  const wanted = keysOf(typed);
  return clients.filter(({ name }) => {
    const held = keysOf(name).join(" ");
    return wanted.every((key) => held.includes(key));
  });
}

/** Who is meant: the whole name counts before whole words of it, and those before parts of words. */
export function meantBy<Client extends Named>(clients: readonly Client[], typed: string): Client[] {
  const wanted = keysOf(typed);
  const found = wanted.length > 0 ? searchByName(clients, typed) : [];
  const closer = [
    found.filter(({ name }) => keysOf(name).join() === wanted.join()),
    found.filter(({ name }) => wanted.every((key) => keysOf(name).includes(key))),
  ];
  return closer.find((some) => some.length > 0) ?? found;
}

const commonplace = phrase(`
  gmbh|ug|haftungsbeschränkt|mbh|co|kg|gbr|e|k|s|mandant~|mandat~|kanzlei|steuer|tax|vat|books|company|companies|
  switch|next|status|compliance|overview|documents?|receipts?|missing|belege?|unterlagen|fristen|deadlines?|bank
`);

/**
 * The words of a sentence that name a client, as they were typed. Nothing of the name itself is returned, so this
 * can be stored in any client's conversation.
 */
export function nameIn(sentence: string, clients: readonly Named[]): string | undefined {
  const said = wordsOf(sentence);
  const candidates = clients.map(({ name }) => {
    const held = keysOf(name);
    return said.filter((word) => held.includes(keyOf(word)));
  });
  const weight = (words: string[]): number =>
    words.filter((word) => !isPadding(word) && !isWholly(commonplace, word)).length;
  const [best = []] = candidates.sort(
    (one, other) => weight(other) - weight(one) || other.length - one.length,
  );
  return weight(best) > 0 ? best.join(" ") : undefined;
}
