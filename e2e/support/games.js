// Set-ups that need no timing, and reading what they leave in a save.

/** Straight on, the snake eats one food and hits the right wall. Any other way it eats none. */
export const ONE_FOOD = { board: "small", seed: 59 };
/** The same with two foods. */
export const TWO_FOODS = { board: "small", seed: 3599 };
/** Straight on, the snake eats one food and then goes round for ever. */
export const ENDLESS = { ...ONE_FOOD, mode: "wrap" };

export const asFlags = (game) => Object.entries(game).map(([name, value]) => `--${name}=${value}`);
export const asQuery = (game) => `?${new URLSearchParams(game)}`;

/** The runs in a saved text, as docs/saved-data.md describes it. */
export function savedRuns(text) {
  return (text ?? "").split("\n").filter((line) => line.startsWith("run ")).map((line) => {
    const [score, , steps, , code] = line.split(" ").slice(-6);
    return { score: Number(score), steps: Number(steps), code };
  });
}

/** The columns that the snake of ENDLESS covers once it has eaten. */
export const columnsAfter = (steps) => [3, 4, 5, 6].map((column) => (column + steps) % 12).toSorted((a, b) => a - b);
