import { typedText } from "@prokura/core";

const spellings: Record<string, string> = { ä: "(?:ä|ae?)", ö: "(?:ö|oe?)", ü: "(?:ü|ue?)", ß: "(?:ß|ss)" };

/** Latin ones. A pattern that ignores case is slow to compile for all of Unicode. */
const letters = "a-zß-öø-ž";

/** A pattern for whole words in any case, however their umlauts are typed. `~` stands for any further letters. */
export function phrase(source: string): RegExp {
  const spelt = source
    .replace(/\n\s*/g, "")
    .replace(/[äöüß]/g, (letter) => spellings[letter] ?? letter)
    .replaceAll("~", `[${letters}]*`);
  return new RegExp(`(?<![${letters}0-9])(?:${spelt})(?![${letters}0-9])`, "iu");
}

export function isWholly(pattern: RegExp, word: string): boolean {
  return pattern.exec(word)?.[0] === word;
}

/** A sentence from which what has been understood is taken away, so that no figure is read twice. */
export class Scan {
  rest: string;

  constructor(typed: string) {
    this.rest = typedText(typed.replace(/[\s,]*\n\s*/g, "; ")).replace(/[’`´]/g, "'");
  }

  has(pattern: RegExp): boolean {
    return pattern.test(this.rest);
  }

  /** The first group that matched, or else the whole match. */
  take(pattern: RegExp): string | undefined {
    return this.takeAll(pattern)?.[0];
  }

  /** All groups that matched. */
  takeAll(pattern: RegExp): string[] | undefined {
    const match = pattern.exec(this.rest);
    if (!match) return undefined;
    this.cut(match.index, match.index + match[0].length);
    const groups = match.slice(1).filter((group) => group !== undefined);
    return groups.length > 0 ? groups : [match[0]];
  }

  cut(from: number, to: number): void {
    this.rest = `${this.rest.slice(0, from)} ${this.rest.slice(to)}`.replace(/ +/g, " ").trim();
  }
}

const padding = phrase(`
  an?|the|this|that|these|its|one|i'[a-z]+|we'[a-z]+|it's|it|i|we|me|my|our|us|you|your|them|they|their|him|her|his|he|she|
  is|are|was|were|be|been|has|have|had|just|do|does|did|can|could|would|will|should|need|needs|want|wants|like|let's|lets|
  please|pls|thanks|hi|hey|ok|okay|now|also|too|again|then|still|yet|already|finally|quick|quickly|new|another|some|
  to|for|of|on|at|in|with|from|by|and|or|as|up|out|over|about|into|each|all|what|which|who|how|much|when|no|not|there|
  make|create|write|draft|prepare|raise|generate|issue|send|set|put|add|draw|start|get|give|show|open|worked|gets|owes|
  ein(?:e[mnrs]?)?|ne|nen|der|die|das|de[mns]|dies~|es|ich|wir|mir|mich|uns|mein(?:e[mnrs]?)?|unser(?:e[mnrs]?)?|du|sie|
  er|ihm|ihn|ihnen|ihr(?:e[mnrs]?)?|sein(?:e[mnrs]?)?|ist|sind|war|wurde|wird|hat|habe?|haben|soll|sollen|muss|kann|kannst|
  können|will|möchte|brauche?|brauchen|bitte|danke|hallo|mal|noch|nochmal|auch|jetzt|nun|dann|doch|schon|endlich|gerade|eben|
  schnell|neue?[mnrs]?|an|für|über|von|vom|zu|zum|zur|auf|aus|bei|mit|im|am|und|oder|als|je|alle|welche[mnrs]?|wer|wie|viel|wann|nicht|
  mach|mache|machen|erstell~|schreib~|stell|stelle|stellen|leg|lege|anlegen|setz|setze|setzen|füge?|hinzu|hinzufügen|dazu|
  schick~|sende|senden|zeig~|öffne|gib|ab|raus|bekommt|kriegt|fertig|
  invoices?|bill|billed|charge|offers?|quotes?|quotation|estimate|clients?|customers?|
  rechnung(?:en)?|rechnungsentwurf|entwurf|angebote?|kostenvoranschlag|kunden?|kundin|firma|
  berechnen?|berechne|abrechnen|rechne|verrechnen?|fakturier~|anbieten|biete
`);

/** A word that names neither a client nor a piece of work. */
export function isPadding(word: string): boolean {
  const bare = word.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
  return bare === "" || isWholly(padding, bare);
}

/** What stands between the padding at both ends. */
export function trimmed(text: string): string {
  const words = text.split(" ");
  const counts = (word: string): boolean => !isPadding(word) || word === "IT";
  return words
    .slice(words.findIndex(counts), words.findLastIndex(counts) + 1)
    .join(" ")
    .replace(/^[\s,;:.!?"„“'–-]+|[\s,;:.!?"“”'–-]+$/g, "");
}
