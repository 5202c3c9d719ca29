// How a memo names a document. Banks break lines in the middle of a number, and people retype it as they like.

const piecesOf = (text: string): string[] => text.toUpperCase().match(/\p{L}+|\d+/gu) ?? [];
const unpadded = (piece: string): string => piece.replace(/^0+(?=\d)/, "");
const hasDigit = (text: string): boolean => /\d/.test(text);

const mostPieces = 12;

export interface Spelling {
  key: string;
  /** Too long to stand in a memo by chance. */
  isTelling: boolean;
}

/** `RE-2027-0004` is also `RE20270004`, `RE 2027/4` and `2027-0004`. */
export function spellingsOf(reference: string): Spelling[] {
  if (!hasDigit(reference)) return [];
  const pieces = piecesOf(reference);
  const whole = pieces.join("");
  const isTelling = whole.length >= 6;
  const tail = whole.replace(/^\D+/, "");
  return [
    { key: whole, isTelling },
    ...(tail === whole ? [] : [{ key: pieces.map(unpadded).join("-"), isTelling }]),
    ...(tail === whole || tail.length < 4 ? [] : [{ key: tail, isTelling: tail.length >= 8 }]),
  ];
}

const daysAndAmounts = /\b\d{1,2}\.\d{1,2}\.(?:\d{4}|\d\d)\b|\b\d[\d.]*,\d\d\b(?![-/])/g;

/** Every key that a text may stand for. One never begins or ends within a run of digits. */
export function keysIn(text: string): string[] {
  if (!hasDigit(text)) return [];
  return text.split(daysAndAmounts).flatMap((stretch) => {
    const pieces = piecesOf(stretch);
    return pieces.flatMap((first, from) => {
      const keys = [first];
      let [whole, short] = [first, unpadded(first)];
      for (const piece of pieces.slice(from + 1, from + mostPieces)) {
        whole += piece;
        short += `-${unpadded(piece)}`;
        keys.push(whole, short);
      }
      return keys;
    });
  });
}
