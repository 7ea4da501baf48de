// biome-ignore-all lint/style/noNonNullAssertion: every vector has the length of the weights

export interface Sample {
  readonly inputs: readonly number[];
  /** The chance of winning, from 0 to 1. */
  readonly target: number;
}

/** Pulls weights towards zero, which settles terms that say the same thing. */
const RIDGE = 30;
const NEWTON_STEPS = 9;

export function chance(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Logistic regression by Newton's method. */
export function fitLogistic(samples: readonly Sample[], size: number): number[] {
  let weights = Array<number>(size).fill(0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    // The Hessian, with the gradient as a last column.
    const system = weights.map((weight, row) => {
      const line = new Float64Array(size + 1);
      line[row] = RIDGE;
      line[size] = -RIDGE * weight;
      return line;
    });
    for (const sample of samples) addSample(system, weights, sample);
    const change = solve(system);
    weights = weights.map((weight, index) => weight + change[index]!);
  }
  return weights;
}

function addSample(
  system: readonly Float64Array[],
  weights: readonly number[],
  { inputs, target }: Sample,
): void {
  const predicted = chance(inputs.reduce((sum, input, index) => sum + input * weights[index]!, 0));
  for (let row = 0; row < inputs.length; row++) {
    if (inputs[row] === 0) continue;
    const line = system[row]!;
    const curve = inputs[row]! * predicted * (1 - predicted);
    for (let col = 0; col < inputs.length; col++) line[col]! += curve * inputs[col]!;
    line[inputs.length]! += inputs[row]! * (target - predicted);
  }
}

/** Gauss-Jordan. The ridge makes the matrix positive definite, so no pivot is zero. */
function solve(system: readonly Float64Array[]): number[] {
  for (const [pivot, source] of system.entries()) {
    for (const line of system) {
      if (line === source) continue;
      const factor = line[pivot]! / source[pivot]!;
      for (let col = pivot; col < line.length; col++) line[col]! -= factor * source[col]!;
    }
  }
  return system.map((line, row) => line[system.length]! / line[row]!);
}
