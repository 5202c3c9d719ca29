import type { Weight } from "./fonts";

/** A4, in points, with the side margins of DIN 5008. */
export const page = { left: 71, width: 468, top: 64, bottom: 766, footer: 790 };

export const colours = {
  ink: "#1c1917",
  quiet: "#625c56",
  rule: "#8a847d",
  hairline: "#dedad4",
  card: "#f6f4f0",
};

export interface Style {
  weight: Weight;
  size: number;
  leading: number;
  colour: string;
}

const body: Style = { weight: "Regular", size: 10.5, leading: 15, colour: colours.ink };

export const styles = {
  title: { ...body, weight: "Semibold", size: 22, leading: 27 },
  letterTitle: { ...body, weight: "Semibold", size: 16, leading: 20 },
  subtitle: { ...body, size: 12.5, leading: 18, colour: colours.quiet },
  heading: { ...body, weight: "Semibold", size: 13, leading: 18 },
  body,
  label: { ...body, colour: colours.quiet },
  note: { ...body, size: 9.5, leading: 14 },
  columnTitle: { ...body, weight: "Semibold", size: 9, leading: 12, colour: colours.quiet },
  cell: { ...body, size: 10, leading: 14 },
  total: { ...body, weight: "Semibold", size: 10, leading: 14 },
  smallPrint: { ...body, size: 7.5, leading: 10, colour: colours.quiet },
  small: { ...body, size: 8.5, leading: 11, colour: colours.quiet },
} satisfies Record<string, Style>;
