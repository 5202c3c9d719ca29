import type { Cents, Day, Text } from "@prokura/core/pure";

/** § 6(2) and (2a) EStG. Each is for one piece without its VAT, whether or not that is deducted (R 9b(2) EStR). */
export interface Limits {
  since: Day;
  /** Above it, a low-value asset is listed, and the pool begins. */
  listed: Cents;
  lowValue: Cents;
  pool: Cents;
}

export const currentLimits: Limits = { since: "2018-01-01", listed: 250_00, lowValue: 800_00, pool: 1000_00 };
const earliestLimits: Limits = { since: "2010-01-01", listed: 150_00, lowValue: 410_00, pool: 1000_00 };

export function limitsOn(day: Day): Limits {
  return day >= currentLimits.since ? currentLimits : earliestLimits;
}

export const poolYears = 5;

export interface UsualLife {
  label: Text;
  years: number;
  cues?: string[];
  /** It may be written off in full in its first year (BMF of 22 February 2022, no. 1.4). */
  isDigital?: true;
}

// biome-ignore format: a table
/** From the ministry's AfA table for general assets, and its letter of 22 February 2022 for the first two. */
export const usualLives = {
  computer: { label: { de: "Computer und Zubehör", en: "Computer" }, years: 1, isDigital: true, cues: ["Laptop", "Notebook", "MacBook", "PC", "Tablet", "iPad", "Monitor", "Drucker", "printer"] },
  software: { label: { de: "Software", en: "Software" }, years: 1, isDigital: true },
  phone: { label: { de: "Mobiltelefon", en: "Phone" }, years: 5, cues: ["Handy", "Smartphone", "iPhone"] },
  camera: { label: { de: "Foto-, Video- und Audiogerät", en: "Camera" }, years: 7, cues: ["Kamera", "Objektiv", "lens"] },
  furniture: { label: { de: "Büromöbel", en: "Furniture" }, years: 13, cues: ["Möbel", "Schreibtisch", "Konferenztisch", "Bürostuhl", "desk", "chair"] },
  shopFittings: { label: { de: "Ladeneinrichtung", en: "Shop fittings" }, years: 8 },
  car: { label: { de: "Pkw", en: "Car" }, years: 6, cues: ["Auto", "Firmenwagen"] },
  lorry: { label: { de: "Lkw", en: "Lorry" }, years: 9, cues: ["truck"] },
  bicycle: { label: { de: "Fahrrad", en: "Bicycle" }, years: 7, cues: ["E-Bike", "Lastenrad", "bike"] },
} satisfies Record<string, UsualLife>;

export type AssetKind = keyof typeof usualLives;
