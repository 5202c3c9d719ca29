import { phrase, type Scan } from "./grammar/scan";

const percent = String.raw`(\d{1,3}(?:[.,]\d\d?)?) ?(?:%|prozent|per ?cent)`;

/** "zu 60 % betrieblich" and "Betriebsanteil von 60 %". */
const saying = (use: string, share: string): RegExp =>
  phrase(`(?:zu |mit |with )?${percent} (?:for |für |als )?(?:${use}|${share})(?: genutzt| use)?|
    (?:mit |with (?:an? )?)?(?:${share}|(?:${use}) (?:anteil|nutzung|share|use)):? (?:von |ist |beträgt |auf |of |is |to )?${percent}`);

const business = saying(
  "betrieblich~|geschäftlich~|beruflich~|dienstlich~|business|work",
  "betriebsanteil|geschäftsanteil",
);
const personal = saying("privat~|personal~", "privatanteil|privatnutzung");

/** In percent. A private share leaves the rest. */
export function takeBusinessShare(scan: Scan): string | undefined {
  const [own, rest] = [scan.take(business), scan.take(personal)];
  if (own || !rest) return own;
  return String((10_000 - Math.round(Number(rest.replace(",", ".")) * 100)) / 100);
}
