/** Exact and in lowest terms, so that a third is never 33.33 %. */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

export function fraction(numerator: bigint | number, denominator: bigint | number): Fraction {
  const [over, under] = [BigInt(numerator), BigInt(denominator)];
  let [divisor, rest] = [under, over < 0n ? -over : over];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return { numerator: over / divisor, denominator: under / divisor };
}

export const nothing = fraction(0, 1);
export const whole = fraction(1, 1);

export function sum(parts: readonly Fraction[]): Fraction {
  return parts.reduce(
    (one, other) =>
      fraction(
        one.numerator * other.denominator + other.numerator * one.denominator,
        one.denominator * other.denominator,
      ),
    nothing,
  );
}

/** What the parts leave of the whole. */
export function remainder(parts: readonly Fraction[]): Fraction {
  const { numerator, denominator } = sum(parts);
  return fraction(denominator - numerator, denominator);
}

export function product(one: Fraction, other: Fraction): Fraction {
  return fraction(one.numerator * other.numerator, one.denominator * other.denominator);
}

export function exceeds(one: Fraction, other: Fraction): boolean {
  return one.numerator * other.denominator > other.numerator * one.denominator;
}
