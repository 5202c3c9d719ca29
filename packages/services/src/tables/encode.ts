import iconv from "iconv-lite";

const windowsLetters = new Set(
  iconv
    .decode(Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), "win1252")
    .replaceAll("\ufffd", ""),
);

/** Letters with a stroke, which do not come apart into a letter and its accent. */
const stroked: Record<string, string> = { Ł: "L", ł: "l", Đ: "D", đ: "d", ı: "i", ẞ: "SS" };

/** A letter that Windows-1252 lacks loses its accent, or else becomes a question mark. */
export function inWindowsLetters(text: string): string {
  return text.normalize("NFC").replace(/[^ -~]/gu, (letter) => {
    if (windowsLetters.has(letter)) return letter;
    const bare = stroked[letter] ?? letter.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
    return /^[ -~]*$/.test(bare) ? bare : "?";
  });
}

const pieceSize = 65_536;

export async function* inWindows1252(
  lines: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<Uint8Array> {
  let waiting = "";
  for await (const line of lines) {
    waiting += line;
    if (waiting.length < pieceSize) continue;
    yield iconv.encode(waiting, "win1252");
    waiting = "";
  }
  yield iconv.encode(waiting, "win1252");
}
