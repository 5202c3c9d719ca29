import { type Classifier, multiply, softmax, type Weights } from "./classifier";
import { featuresOf } from "./features";
import { firstWeights } from "./first-weights";
import { type Vector, vectorOf, vocabularyOf } from "./vocabulary";

export interface Example {
  label: string;
  text: string;
}

const passes = 14;
const firstRate = 3;
/** Each step hides this share of the features, so that no label leans on a single word. */
const dropout = 0.5;

/** Softmax regression by stochastic gradient descent. The same examples give the same weights. */
export function train(examples: readonly Example[]): Classifier {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  const read = labels.map((label) =>
    examples.filter((example) => example.label === label).map(({ text }) => featuresOf(text)),
  );
  const vocabulary = vocabularyOf(read);
  const byLabel = read.map((sentences, column) =>
    sentences.map((features) => ({ column, vector: vectorOf(vocabulary, features) })),
  );
  const samples = byLabel.flat();
  const weights = firstWeights(byLabel, vocabulary.hashes.length);
  const random = seeded();
  let step = 0;
  for (let pass = 0; pass < passes; pass++) {
    for (const { column, vector } of shuffled(samples, random)) {
      const kept = thinned(vector, random);
      const errors = softmax(multiply(weights, kept, labels.length));
      errors[column] = (errors[column] ?? 0) - 1;
      descend(weights, kept, errors, firstRate * (1 - step++ / (passes * samples.length)));
    }
  }
  return { labels, vocabulary, weights };
}

function descend(
  { starts, columns, values }: Weights,
  vector: Vector,
  errors: Float64Array,
  rate: number,
): void {
  for (let index = 0; index < vector.rows.length; index++) {
    const row = vector.rows[index] ?? 0;
    const step = rate * (vector.values[index] ?? 0);
    for (let at = starts[row] ?? 0, end = starts[row + 1] ?? 0; at < end; at++) {
      values[at] = (values[at] ?? 0) - step * (errors[columns[at] ?? 0] ?? 0);
    }
  }
}

function thinned({ rows, values }: Vector, random: () => number): Vector {
  const kept: Vector = { rows: [], values: [] };
  for (let index = 0; index < rows.length; index++) {
    if (random() < dropout) continue;
    kept.rows.push(rows[index] ?? 0);
    kept.values.push((values[index] ?? 0) / (1 - dropout));
  }
  return kept;
}

function shuffled<Item>(items: Item[], random: () => number): Item[] {
  const drawn = items.map((item) => ({ item, lot: random() }));
  return drawn.sort((one, other) => one.lot - other.lot).map(({ item }) => item);
}

/** A linear congruential generator, with the constants of Numerical Recipes. */
function seeded(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 0) / 2 ** 32;
  };
}
