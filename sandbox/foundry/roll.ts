import { getProperty, type Data } from "../shared/objects";
import { CONFIG, documentClass } from "./config";
import { Die, parseFormula, reviveTerm, totalOf, type EvaluateOptions, type RollTerm, type TermData } from "./dice";
import { getCurrentMode, getModeOption, MODE_KEY } from "./message-modes";

interface RollData {
  class: string;
  formula: string;
  options: Data;
  terms: TermData[];
  total: number | undefined;
  evaluated: boolean;
}

export class Roll {
  terms: RollTerm[];
  #total: number | undefined;

  constructor(
    formula: string,
    readonly data: object = {},
    readonly options: Data = {},
  ) {
    const filled = formula.replace(/@([\w.-]+)/g, (_match, path: string) => {
      const value = getProperty(data, path) ?? 0;
      return typeof value === "string" ? value : JSON.stringify(value);
    });
    this.terms = parseFormula(filled);
  }

  static fromJSON(json: string): Roll {
    const { formula, options, terms, total } = JSON.parse(json) as RollData;
    const roll = new Roll(formula, {}, options);
    roll.terms = terms.map(reviveTerm);
    roll.#total = total;
    return roll;
  }

  get formula(): string {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  get total(): number | undefined {
    return this.#total;
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    await Promise.resolve();
    if (this.#total !== undefined) throw new Error("A roll can be evaluated only once.");
    for (const die of this.dice) die.evaluate(options);
    const total = totalOf(this.terms);
    if (!Number.isFinite(total)) throw new Error(`"${this.formula}" does not come to a number.`);
    this.#total = total;
    return this;
  }

  /** Applies the mode in `options`, or else the user's current one, over any `whisper` in `data`. */
  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    const mode = getModeOption(options) ?? getCurrentMode();
    if (this.#total === undefined) await this.evaluate();
    const message = { content: String(this.#total), sound: CONFIG.sounds.dice, ...data, rolls: [this] };
    return documentClass("ChatMessage").create(message, { [MODE_KEY]: mode });
  }

  toJSON(): RollData {
    const { formula, options, total } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: "Roll", formula, options, terms, total, evaluated: total !== undefined };
  }
}
